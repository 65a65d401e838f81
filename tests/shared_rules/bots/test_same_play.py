"""The bots' play is pinned: docs/budgets.md gives their strength, so any change to it must be meant."""

from hashlib import sha256

import pytest

from device.tools.bots import tables
from device.tools.bots.cup import Cup
from shared_rules import bots, games
from shared_rules.game_setup import Setup
from tests.shared_rules.bots.mixed_table import dice
from tests.shared_rules.kit import Chance

GAMES_EACH = 300
TABLE_SIZES = (2, 3, 4, 2, 3, 5, 2, 3, 4, 6, 2, 10)
# The presets, and the house rules that none of them has.
RULES = {preset: (game, dict(rules)) for preset, game, rules in games.presets()} | {
    "faces": ("common-hand", {"claims": "faces"}),
    "never-lower": ("liars-dice", {"raise": "never-lower", "wild-ones": False, "dice": 3}),
}
# The number of decisions, and their digest.
DIGESTS = {
    "mia": (34005, "0c6f779e5a059635"),
    "maexchen": (37965, "3d0e13097e94033c"),
    "meyer": (43072, "40a5a7dac25320fc"),
    "liars-dice": (40104, "b0c600bcdbfa9fdc"),
    "perudo": (38926, "da3917a7744e660f"),
    "common-hand": (23488, "bf38dc6d67cdf360"),
    "faces": (36077, "9ebbcaab9991fdc4"),
    "never-lower": (15570, "0d236e69b9ba5108"),
}


def decisions(name, rules, seed):
    """Every move of one game among bots of all levels, each with the marks of its reroll."""
    chance = Chance(seed)
    seats = TABLE_SIZES[seed % len(TABLE_SIZES)]
    levels = bytes(chance.pick((1, 2, 3)) for _ in range(seats))
    game = Setup(name, [""] * seats, rules, chance.below(seats), levels).start()
    all_bots, cup = bots.create(game, tables.read), Cup(lambda count: dice(chance, count))
    while not game.over:
        move, marks = all_bots.decide(game, cup.hand(game), chance.bytes(8), cup.believed(game))
        yield move + bytes((marks,))
        all_bots.watch(game, cup.play(game, move, marks))


def digest(name, rules):
    made = [move for seed in range(GAMES_EACH) for move in decisions(name, rules, seed)]
    return len(made), sha256(b"".join(made)).hexdigest()[:16]


@pytest.mark.parametrize("preset", DIGESTS)
def test_every_decision_is_the_recorded_one(preset):
    assert digest(*RULES[preset]) == DIGESTS[preset]
