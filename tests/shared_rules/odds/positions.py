"""Runs on both Pythons, which must print the same."""

from shared_rules import odds
from tests.shared_rules.kit import table

TABLES = (
    ("mia", 3, {}),
    ("mia", 3, {"order": "danish", "equal-claims": True}),
    ("common-hand", 2, {}),
    ("common-hand", 2, {"claims": "faces"}),
    ("liars-dice", 10, {"exact": True}),
    ("liars-dice", 4, {"wild-ones": False}),
    ("liars-dice", 2, {"dice": 1}),
)


def say(key, *blanks):
    return key + "(" + ",".join([str(blank) for blank in blanks]) + ")"


def every_chance():
    for kind, players, rules in TABLES:
        ladder = list(table(kind, players, rules).ladder())
        for claim in ladder[:: 1 + len(ladder) // 12] + ladder[-1:]:
            game = table(kind, players, rules, "0 roll, 0 claim " + str(claim))
            yield str(odds.holds(game, claim)) + odds.sentence(game, say)
