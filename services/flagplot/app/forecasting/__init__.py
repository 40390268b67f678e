"""The playing of forecasts: the worker, and the two ways of reaching it."""
