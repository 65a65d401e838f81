"""Measures the bots: a tournament, and what a decision costs."""
