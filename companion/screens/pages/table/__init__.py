"""The page for a game in play, and what is done from it."""
