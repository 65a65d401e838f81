"""The shipped tables against best responses worked out here, with nothing of the solver's."""

import json
from functools import cache
from itertools import product

import pytest

from device.tools import cli
from device.tools.bots import tables
from device.tools.bots.games import liars_dice, mia
from device.tools.solver.games.common_hand.rerolls import Rerolls
from device.tools.solver.games.liars_dice import count_odds
from device.tools.solver.games.liars_dice.sum_finish import solve_sum_finish
from device.tools.solver.games.mia.duel import Duel
from shared_rules import bots
from shared_rules.bots.tables import SURE, VERSION
from tests.shared_rules.bots.mixed_table import spoken
from tests.shared_rules.kit import move, setup

SCORES = "31 32 41 42 43 51 52 53 54 61 62 63 64 65 11 22 33 44 55 66 21".split()  # noqa: SIM905
CHANCE = {score: (1 if score[0] == score[1] else 2) / 36 for score in SCORES}
FACES = range(1, 7)


def above(standing):
    return SCORES[(["0", *SCORES]).index(standing) :]


def shown(roll, claim):
    return -1 if SCORES.index(roll) < SCORES.index(claim) else 2 if claim == "21" else 1


def mia_best_response(table):
    """What it wins a round, as the opener and as the other player."""

    @cache
    def rolling(standing):
        def worth(roll, claim):
            lifts = table["lift"][standing][claim]
            return lifts * shown(roll, claim) + (1 - lifts) * (1 if claim == "21" else listening(claim))

        return sum(CHANCE[roll] * max(worth(roll, claim) for claim in above(standing)) for roll in SCORES)

    @cache
    def listening(standing):
        total = 0
        for claim in above(standing):
            said = {roll: CHANCE[roll] * table["claim"][standing][roll].get(claim, 0) for roll in SCORES}
            lifting = -sum(chance * shown(roll, claim) for roll, chance in said.items())
            total += max(lifting, sum(said.values()) * (-1 if claim == "21" else rolling(claim)))
        return total

    return rolling("0"), listening("0")


def sum_best_response(table):
    def choosing(bids, mine, theirs):
        options = [waiting((*bids, bid), mine, theirs) for bid in range(max(bids, default=1) + 1, 13)]
        if bids:
            options.append(sum(p * (-1 if mine + die >= bids[-1] else 1) for die, p in theirs.items()))
        return max(options)

    def waiting(bids, mine, theirs):
        block = table.get(" ".join(map(str, bids)), {str(die): {"lift": 1} for die in FACES})
        total = 0
        for option in {option for die in theirs for option in block[str(die)]}:
            so = {die: p * block[str(die)][option] for die, p in theirs.items() if option in block[str(die)]}
            if option == "lift":
                total += sum(p * (1 if mine + die >= bids[-1] else -1) for die, p in so.items())
            else:
                assert int(option) > max(bids, default=1)
                total += choosing((*bids, int(option)), mine, so)
        return total

    return [
        sum(seat((), mine, dict.fromkeys(FACES, 1 / 36)) for mine in FACES) for seat in (choosing, waiting)
    ]


@pytest.fixture
def printed(capsys):
    def strategy(name):
        assert cli.main(["bots", "--strategy", name]) == 0
        return json.loads(capsys.readouterr().out)

    return strategy


def test_the_printed_mia_table_is_whole(printed):
    table = printed("mia")
    assert list(table) == ["claim", "lift"]
    assert list(table["claim"]) == list(table["lift"]) == ["0", *SCORES[:-1]]
    for standing, rolls in table["claim"].items():
        assert list(rolls) == SCORES
        assert list(table["lift"][standing]) == above(standing)
        for claims in rolls.values():
            assert set(claims) <= set(above(standing))
            assert sum(claims.values()) == pytest.approx(1)


def test_a_best_response_gains_next_to_nothing_in_mia(printed):
    opening, answering = mia_best_response(printed("mia"))
    assert opening == pytest.approx(0.29714, abs=0.005)
    assert answering == pytest.approx(-0.29714, abs=0.005)
    assert 0 <= (opening + answering) / 2 <= 0.002


def test_a_best_response_gains_next_to_nothing_in_the_sum_finish(printed):
    assert sum_best_response(printed("sum")) == pytest.approx([0, 0], abs=0.002)


def test_the_best_responses_do_punish_a_poor_table():
    claims, sums = mia.strategy(), liars_dice.sum_strategy()
    claims["lift"]["0"] = dict.fromkeys(SCORES, 0)
    sums[""] = {str(die): {str(die + 3): 1} for die in FACES}
    assert sum(mia_best_response(claims)) / 2 > 0.02
    assert sum(sum_best_response(sums)) / 2 > 0.02


def test_the_solver_finds_the_known_values():
    worths = Duel({}).worths
    assert (worths[0], worths[66]) == pytest.approx((0.29714, -0.83333), abs=1e-5)
    assert solve_sum_finish()[0] == pytest.approx([0, 0], abs=1e-7)


def test_the_counted_tables_are_the_shipped_ones():
    counted = {"counts": count_odds(), "ranks": Rerolls("ranks").table(), "faces": Rerolls("faces").table()}
    for name, content in counted.items():
        assert tables.paths()[name].read_bytes() == bytes([VERSION]) + content


def test_all_the_tables_take_at_most_400_kb():
    assert sum(path.stat().st_size for path in tables.paths().values()) <= 400_000


def decisions(name, rules, script, hand, players=2):
    """How often sharp makes each move, over one of every draw from a table."""
    game = setup(name, players, rules, bots=b"\3" * players).start()
    game.bots = [0] * players  # so that the script may correct a claim
    all_bots = bots.create(game, tables.read)
    for text in script:
        game.play(move(text))
        all_bots.watch(game, move(text))
    game.bots[game.turn] = 3
    made = [all_bots.decide(game, hand, bytes((0, 0, draw, 1, 2, 3, 4, 5)))[0] for draw in range(SURE)]
    return {str(spoken(one)): made.count(one) / SURE for one in set(made)}


@pytest.mark.parametrize("players", [2, 3])
def test_sharp_plays_the_printed_mia_table_against_one_opponent(printed, players):
    table = printed("mia")
    for standing in table["claim"] if players == 2 else ("0", "54"):
        script = ["2 leave"] * (players - 2) + ["0 roll", f"0 claim {standing}"] * (standing != "0")
        seat = int(standing != "0")
        script.append(f"{seat} roll")
        for roll in SCORES:
            hand = bytes(map(int, roll[::-1]))
            assert (
                decisions("mia", {"lives": 1, "ends": "first-out"}, script, hand, players)
                == table["claim"][standing][roll]
            )
        for claim, chance in table["lift"][standing].items():
            made = decisions("mia", {"sips": True}, [*script, f"{seat} claim {claim}"], b"", players)
            assert made.get("lift", 0) == chance


def test_sharp_plays_the_printed_sum_table(printed):
    table = printed("sum")
    assert "" in table
    for (bids, block), die in product(table.items(), FACES):
        script = ["0 roll"] + [f"{nth % 2} claim {bid}0" for nth, bid in enumerate(bids.split())]
        made = decisions("liars-dice", {"dice": 1, "ends": "first-out", "sips": True}, script, bytes((die,)))
        assert made == {option + "0" * (option != "lift"): p for option, p in block[str(die)].items()}


@pytest.mark.parametrize(
    "script",
    [
        "0 roll, 0 claim 30, 0 correct 70",
        "0 roll, 0 claim 110, 0 correct 70",
        "0 roll, 0 claim 40, 1 claim 50, 0 lift 1/1, void, 0 roll, 0 claim 70",
    ],
)
def test_the_sum_finish_forgets_corrected_and_earlier_bids(script):
    for die in FACES:
        made = decisions("liars-dice", {"dice": 1}, script.split(","), bytes((die,)))
        assert made == decisions("liars-dice", {"dice": 1}, ["0 roll", "0 claim 70"], bytes((die,)))
