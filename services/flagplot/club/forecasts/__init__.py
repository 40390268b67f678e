"""Forecasts: many automatic games of a scenario, so that its framer can try it first (WO ch. I)."""
