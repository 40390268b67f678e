"""The journal and the critique, read from stored outcomes. No rule is run again."""
