import subprocess
from collections import Counter
from fractions import Fraction
from itertools import product
from math import comb

import pytest

from companion import words
from device.simulator import micropython
from shared_rules import cup_odds, games, odds
from tests.shared_rules.kit import table
from tests.shared_rules.odds.positions import every_chance
from tests.shared_rules.random_games import any_record
from tests.support.paths import ROOT

say = words.speaker("en")

PALIFICO = "0 roll, 0 claim 66, 1 lift 22/22/22, 0 roll"
SMALL_TABLES = [
    ("mia", 2, {}, ""),
    ("mia", 2, {"order": "danish"}, ""),
    ("common-hand", 2, {}, ""),
    ("common-hand", 2, {"claims": "faces"}, ""),
    ("liars-dice", 2, {"dice": 2}, ""),
    ("liars-dice", 3, {"dice": 1, "wild-ones": False}, ""),
    ("liars-dice", 2, {"dice": 2, "raise": "perudo"}, ""),
    ("liars-dice", 2, {"dice": 1}, ""),
    ("liars-dice", 2, {"dice": 1, "sum-finish": False}, ""),
    ("liars-dice", 3, {"dice": 2}, "2 sit-out"),
    ("liars-dice", 3, {"dice": 2, "palifico": True}, PALIFICO),
]


@pytest.mark.parametrize("position", SMALL_TABLES, ids=str)
def test_every_claim_agrees_with_the_referee_over_every_roll(position):
    game = table(*position)
    rolls = [bytes(dice) for dice in product(range(1, 7), repeat=sum(game.hands()))]
    found = None
    for claim in game.ladder():
        game.standing = claim
        if len(game.hands()) > 1 or not found:
            found = Counter(map(game.score, rolls))
        held = sum(ways for score, ways in found.items() if game.holds(claim, score))
        assert odds.holds(game, claim) == (held, len(rolls))
        assert games.part(game.setup.game, "odds").count_rolls(game, claim) == (
            found[claim],
            held,
            len(rolls),
        )


def test_the_well_known_counts():
    mia, common = table("mia"), table("common-hand")
    reach = [36, 34, 32, 30, 28, 26, 24, 22, 20, 18, 16, 14, 12, 10, 8, 7, 6, 5, 4, 3, 2]
    assert [odds.holds(mia, claim)[0] for claim in mia.ladder()] == reach
    hands = [480, 3600, 1800, 1200, 120, 120, 300, 150, 6]
    assert [cup_odds.count_rolls(common, claim)[0] for claim in common.ladder()] == hands


@pytest.mark.parametrize(("face", "chance"), [(4, Fraction(1, 3)), (1, Fraction(1, 6))])
def test_fifty_dice_follow_the_binomial_law(face, chance):
    game = table("liars-dice", 10)
    for count in (1, 17, 50):
        tail = sum(comb(50, n) * chance**n * (1 - chance) ** (50 - n) for n in range(count, 51))
        assert Fraction(*odds.holds(game, count * 10 + face)) == tail


@pytest.mark.parametrize(
    ("kind", "rules", "claim", "sentence"),
    [
        ("mia", {}, 54, "A fresh roll beats 54 in 50% of cases."),
        ("mia", {}, 61, "A fresh roll beats 61 in 44% of cases."),
        ("mia", {"order": "danish"}, 54, "A fresh roll beats 54 in 56% of cases."),
        ("mia", {"equal-claims": True}, 54, "A fresh roll is 54 or better in 56% of cases."),
        ("mia", {"equal-claims": True}, 21, "A fresh roll is Mia in 6% of cases."),
        ("common-hand", {}, 300, "A fresh roll is Two pair or better in 48% of cases."),
        ("common-hand", {}, 100, "A fresh roll is High die or better in 100% of cases."),
        ("common-hand", {}, 900, "A fresh roll is Five of a kind in under 1% of cases."),
        ("liars-dice", {}, 54, "With 15 dice, 5 × 4s holds in 60% of cases."),
        ("liars-dice", {}, 12, "With 15 dice, 1 × 2s holds in over 99% of cases."),
        ("liars-dice", {"exact": True}, 54, "With 15 dice, 5 × 4s holds in 60%, exactly in 21%."),
    ],
)
def test_the_line(kind, rules, claim, sentence):
    assert odds.sentence(table(kind, 3, rules, "0 roll"), say) == ""
    assert odds.sentence(table(kind, 3, rules, f"0 roll, 0 claim {claim}"), say) == sentence


@pytest.mark.parametrize("kind", games.GAMES)
def test_there_is_a_line_for_every_standing_claim_in_every_language(kind):
    speakers = [words.speaker(language) for language in words.LANGUAGES]
    for seed in range(12):
        for _, game in any_record(seed, 25, kind).steps():
            speak = speakers[seed % 3]
            assert ("%" in odds.sentence(game, speak)) == bool(game.standing)


def test_micropython_gives_the_same_numbers():
    code = (
        "from tests.shared_rules.odds.positions import every_chance\nfor line in every_chance(): print(line)"
    )
    done = subprocess.run(
        [micropython.find(), "-X", "heapsize=1500K", "-c", code],
        env={"MICROPYPATH": str(ROOT)},
        capture_output=True,
        encoding="utf-8",
        timeout=300,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert done.stdout.splitlines() == list(every_chance())


def test_the_examples_in_the_docs():
    manual = (ROOT / "docs" / "app.md").read_text("utf-8")
    examples = [
        ("mia", {}, 54),
        ("mia", {"equal-claims": True}, 54),
        ("liars-dice", {}, 54),
        ("common-hand", {}, 300),
    ]
    for kind, rules, claim in examples:
        assert f"| {odds.sentence(table(kind, 3, rules, f'0 roll, 0 claim {claim}'), say)} |" in manual
