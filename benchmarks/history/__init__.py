"""The battle setting against history. `python -m benchmarks.history` rewrites docs/reference/history.md."""
