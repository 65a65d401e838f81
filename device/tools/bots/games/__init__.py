"""What the tools know of each game's bots, in a file that is named as the game's folder is.

Each has `Partner`, a `sparring.Sparring`; `STRATEGIES`, the functions that spell out its solved tables, by
name; and `COSTLIEST_RULES`, under which its bots have most to do. A game's bots need no such file to play.
"""
