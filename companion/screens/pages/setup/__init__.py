"""Choosing a game, its players and its rules."""
