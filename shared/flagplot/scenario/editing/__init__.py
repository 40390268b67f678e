"""Changes to a scenario's text, for an author who works through forms and files."""
