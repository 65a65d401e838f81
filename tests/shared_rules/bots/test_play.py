"""That the bots bluff, doubt, vary, read their opponents and win."""

from collections import Counter
from itertools import product

import pytest

from device.tools import cli
from device.tools.bots import cost, tables, tournament
from shared_rules import bots, games
from tests.shared_rules.bots.mixed_table import spoken
from tests.shared_rules.kit import Chance, move, setup


def choices(name, script, hand=(), level=3, rules=None, players=4, entropies=None):
    """What a bot of this level does in 200 tries, at a table where people have played the script."""
    game = setup(name, players, rules).start()
    all_bots, chance = bots.create(game, tables.read), Chance(1)
    for text in filter(str.strip, script.split(",")):
        game.play(move(text))
        all_bots.watch(game, move(text))
    game.bots[game.turn] = level
    entropies = entropies or [chance.bytes(8) for _ in range(200)]
    made = (all_bots.decide(game, bytes(hand), entropy) for entropy in entropies)
    return Counter(marks or spoken(one) for one, marks in made)


@pytest.mark.parametrize("level", [1, 2, 3])
def test_every_level_bluffs_and_varies(level):
    claims = choices("mia", "0 roll", (3, 1), level)
    assert len(claims) > 1 and claims[31] < 100
    assert len(choices("liars-dice", "0 roll", (2, 3, 4, 5, 6), level)) > 3


@pytest.mark.parametrize("level", [1, 2, 3])
def test_every_level_doubts_a_bold_claim_more_than_a_safe_one(level):
    for name, safe, middling, believing, bold, hand in [
        ("mia", 41, 54, "1 roll,", 66, ()),
        ("liars-dice", 34, 54, "", 124, (2, 2, 3, 5, 6)),
        ("common-hand", 100, 400, "1 believe, 1 reroll 2,", 900, ()),
    ]:
        script = f"0 roll, 0 claim {safe}"
        assert choices(name, script, hand, level)["lift"] < 40
        assert (
            choices(name, f"0 roll, 0 claim {middling}, {believing} 1 claim {bold}", hand, level)["lift"]
            > 100
        )


@pytest.mark.parametrize("level", [1, 2, 3])
def test_no_bot_lifts_a_bid_that_its_own_hand_makes_true(level):
    assert not choices("liars-dice", "0 roll, 0 claim 54", (4, 1, 4, 4, 1), level, players=2)["lift"]
    for die, total in product(range(1, 7), range(2, 8)):
        made = choices("liars-dice", f"0 roll, 0 claim {total}0", (die,), level, {"dice": 1}, 2)
        assert total > die + 1 or not made["lift"]


def test_sharp_lifts_a_caught_liar_and_believes_a_proven_friend():
    liar = "0 roll, 0 claim 61, 1 lift 31," * 3 + "0 roll, 0 claim 61"
    honest = "0 roll, 0 claim 61, 1 lift 61, void," * 3 + "0 roll, 0 claim 61"
    assert choices("mia", liar)["lift"] > 150
    assert choices("mia", honest)["lift"] < 10
    assert choices("mia", liar, level=2) == choices("mia", honest, level=2)


def test_sharp_stops_bluffing_at_a_doubter():
    script = "0 roll, 0 claim 41, 1 lift 41, void," * 5 + "0 roll"
    assert set(choices("mia", script, (4, 2))) <= {31, 32, 41, 42}
    assert sum(times for claim, times in choices("mia", "0 roll", (4, 2)).items() if claim > 42) > 150


def test_a_claim_after_a_blind_roll_or_a_pass_is_trusted_less():
    rules, opening = {"blind-roll": True, "pass": True}, "0 roll, 0 claim 41,"
    seen, blind, passed = (
        choices("mia", opening + "1 roll," * rolls + "1 claim 63", level=2, rules=rules)["lift"]
        for rolls in (1, 2, 0)
    )
    assert seen < blind <= passed


def test_sharp_takes_a_blind_roll_over_a_hopeless_bluff():
    script, rules = "0 roll, 0 claim 11, 1 roll", {"blind-roll": True}
    assert choices("mia", script, (3, 1), rules=rules)["roll"] > 100
    assert not choices("mia", script, (5, 5), rules=rules)["roll"]


def test_bidding_on_fifty_dice_does_not_start_at_one():
    assert min(choices("liars-dice", "0 roll", (2, 3, 4, 5, 6), players=10)) >= 41


def test_a_last_life_is_never_given_up():
    assert choices("mia", "0 roll, 0 claim 21", level=1, rules={"lives": 1}) == {"lift": 200}


@pytest.mark.parametrize(
    ("claims", "standing", "hand", "marks"),
    [
        ("ranks", 400, (2, 5, 5, 1, 5), 0b01001),
        ("ranks", 300, (6, 3, 1, 6, 3), 0b10110),  # 36% from one pair, a third from two
        ("faces", 860, (6, 6, 2, 6, 6), 0b00100),
        ("faces", 500, (5, 4, 1, 3, 2), 0b00100),
    ],
)
def test_common_hand_rerolls_the_dice_that_help_least(claims, standing, hand, marks):
    script = f"0 roll, 0 claim {standing}, 1 believe"
    made = choices("common-hand", script, hand, rules={"claims": claims})
    assert [option for option in made if option < 1 << 5] == [marks]
    assert made[marks] > 180  # or else it keeps all, and bluffs


def test_common_hand_keeps_a_straight_that_beats_the_claim():
    made = choices("common-hand", "0 roll, 0 claim 400, 1 believe", (3, 2, 1, 5, 4))
    assert min(made) == 500 and made[500] > 180


@pytest.mark.parametrize("name", games.GAMES)
def test_the_levels_come_out_in_order_against_the_baseline(name):
    count = 400 if name == "mia" else 120
    easy, steady, sharp = (
        tournament.wins(name, level, "baseline", 2, range(count)) for level in tournament.LEVELS
    )
    assert easy < steady < sharp
    assert sharp >= 0.35 * count


def test_the_tournament_is_seeded(capsys):
    def printed(seed):
        assert cli.main(["bots", "--games", "4", "--level", "easy", "--seed", seed]) == 0
        return capsys.readouterr().out

    first = printed("5")
    assert first == printed("5") != printed("6")
    assert [line.split()[:3] for line in first.splitlines()[3:]] == [
        [game, against, "4"]
        for against in ("baseline", "bluffer", "doubter", "learner")
        for game in games.GAMES
    ]


@pytest.mark.parametrize("count", ["0", "-3", "many", "1000001"])
def test_a_bad_number_of_games_is_refused(count, capsys):
    assert cli.main(["bots", "--games", count]) == 2
    assert "a whole number from 1 to 1,000,000" in capsys.readouterr().err


def test_intervals_are_wilsons():
    assert tournament.interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert tournament.interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)


@pytest.mark.parametrize("name", games.GAMES)
def test_the_bundled_bots_play_and_a_decision_reads_little(name):
    measured = cost.measure(name)
    assert 0 < measured["most reads"] <= 40


def test_bots_with_no_sparring_partners_still_play_each_other(monkeypatch, capsys):
    monkeypatch.delitem(tournament.GAME_FILES, "mia")
    words = "bots --game mia --games 4 --level easy --against baseline --against steady"
    assert cli.main(words.split()) == 0
    lines = capsys.readouterr().out.splitlines()
    assert lines[0].startswith("mia has no baseline")
    assert [line.split()[:2] for line in lines[4:]] == [["mia", "steady"]]
