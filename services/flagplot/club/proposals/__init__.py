"""Rules are frozen when play starts, and change only if every player agrees (NCC 7.11)."""
