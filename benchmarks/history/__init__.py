"""The battle setting against history. `python -m benchmarks.history` writes the tables and plots of docs/history.md."""
