"""The forms through which a scenario is written."""
