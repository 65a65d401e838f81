"""One view for each game, named as its folder in the rules is."""
