"""Who plays what in the measurements."""

from typing import Any

from companion import words
from device.simulator.harness import PERSON, SHARP
from shared_rules import games
from shared_rules.game_setup import MAX_NAME_BYTES

TITLES = {game: words.speaker("en")(f"game-{game}") for game in games.GAMES}
FOUR = ["Anna", "Ben", "Jürgen", "Søren"]
SIX = [*FOUR, "Charlotte", "Mohammed"]
# Each letter takes two bytes.
LONG_NAMES = [letter * (MAX_NAME_BYTES // 2) for letter in "ÄÖÜÆØÅäöüø"]
SEED = 1  # of the players' choices


def levels(people: int, sharp_bots: int) -> bytes:
    return bytes([PERSON] * people + [SHARP] * sharp_bots)


def widest_rules(game: str) -> dict[str, Any]:
    """Those with the most screens and the longest lists."""
    return _WIDEST_RULES.get(game, {})


_WIDEST_RULES: dict[str, dict[str, Any]] = {
    "mia": {"blind-roll": True, "pass": True},
    "liars-dice": {"raise": "perudo", "exact": True, "palifico": True},
    "common-hand": {"claims": "faces"},
}
