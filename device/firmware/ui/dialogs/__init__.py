"""Small screens that ask one thing, and know nothing of any game."""
