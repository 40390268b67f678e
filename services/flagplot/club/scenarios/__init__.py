"""Scenarios that hosts and umpires write and keep in the club."""
