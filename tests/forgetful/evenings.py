"""One seeded evening of a game, with each of its presets in turn."""

from companion import words
from shared_rules import games
from tests.forgetful.liars_dice import LiarsDice
from tests.forgetful.one_cup import CommonHand, Mia
from tests.support.boxes import new_table

TABLES = {"mia": Mia, "liars-dice": LiarsDice, "common-hand": CommonHand}


async def play(game, seed, rounds, flash=None):
    """Returns what was counted."""
    presets = [rules for _, its_game, rules in games.presets() if its_game == game]
    async with new_table(flash, seed=seed) as harness:
        table = TABLES[game](harness, seed)
        await table.play(game, presets[seed % len(presets)], rounds, words.speaker())
        harness.check_health()
    return table.counts
