"""Mail to members. It is written to an outbox, and sent from there, so that no turn ever waits for it."""
