"""A claim's hundreds are its rank: 200 is a pair, and with faces 240 is a pair of 4s."""

from shared_rules.games.common_hand.rules import RANKS
from tests.shared_rules.kit import play, refused, table

FACES = {"claims": "faces"}


def common(script="", rules=None):
    return table("common-hand", 2, rules, script)


def counts(game):
    found = {}
    for number in range(6**5):
        claim = game.score(bytes(number // 6**place % 6 + 1 for place in range(5)))
        found[claim] = found.get(claim, 0) + 1
    return found


def test_all_7776_rolls_by_rank():
    game = common()
    found = counts(game)
    assert [(game.claim_to_json(claim), found[claim]) for claim in game.ladder()] == [
        ("high-die", 480),
        ("pair", 3600),
        ("two-pair", 1800),
        ("three-of-a-kind", 1200),
        ("low-straight", 120),
        ("high-straight", 120),
        ("full-house", 300),
        ("four-of-a-kind", 150),
        ("five-of-a-kind", 6),
    ]


def test_all_7776_rolls_fall_evenly_on_the_72_steps():
    game = common("", FACES)
    found, ladder = counts(game), list(game.ladder())
    assert len(ladder) == 72 and ladder == sorted(found)
    each = (480, 600, 120, 200, 120, 120, 10, 25, 1)
    for claim in ladder:
        assert found[claim] == each[[name for name, _ in RANKS].index(game.claim_to_json(claim)[0])]


def test_faces_name_the_higher_pair_and_the_three_first():
    game = common("", FACES)
    for dice, hand in (
        ("25256", ["two-pair", 5, 2]),
        ("62262", ["full-house", 2, 6]),
        ("11116", ["four-of-a-kind", 1]),
        ("53142", ["low-straight"]),
        ("63542", ["high-straight"]),
        ("13456", ["high-die"]),
    ):
        assert game.claim_to_json(game.score(bytes(int(die) for die in dice))) == hand


def test_whoever_was_wrong_pays_into_the_pot():
    for rules, claim, dice, lives in (
        (None, 700, "23456", [2, 3]),  # rarer than a full house, yet lower
        (None, 600, "12345", [2, 3]),
        (None, 500, "33663", [3, 2]),
        (None, 200, "12346", [2, 3]),  # nothing is wild
        (FACES, 240, "44123", [3, 2]),
        (FACES, 240, "33456", [2, 3]),
        (FACES, 353, "55226", [2, 3]),  # no kickers
        (FACES, 731, "22266", [2, 3]),
    ):
        game = common(f"0 roll, 0 claim {claim}, 1 lift {dice}", rules)
        assert (game.lives, game.turn, game.pot) == (lives, lives.index(2), 1), (claim, dice)


def test_believing_comes_first_and_is_final():
    game = common("0 roll, 0 claim 200")
    for text in ("1 look", "1 reroll 2", "1 claim 300", "1 roll"):
        assert refused(game, text) == "believe-first"
    play(game, "1 believe")
    assert refused(game, "1 lift 11234") == refused(game, "1 believe") == "believed"
    assert refused(game, "0 correct 300") == "late-correction"
    assert refused(game, "1 claim 200") == "too-low"
    assert play(game, "1 claim 300").claimer_rolls == 0


def test_one_reroll_of_one_to_five_dice():
    assert refused(common("0 roll"), "0 reroll 2") == "nothing-claimed"
    game = common("0 roll, 0 claim 200, 1 believe")
    assert refused(game, "1 reroll 0") == refused(game, "1 reroll 6") == "bad-count"
    assert refused(game, "1 roll") == "rolled"
    assert play(game, "1 reroll 3").rerolled == 3
    assert refused(game, "1 reroll 1") == "rolled"
    assert not play(game, "1 look").again


def test_the_top_claim_must_be_lifted():
    assert refused(common("0 roll, 0 claim 900"), "1 believe") == "top-claim"
    assert refused(common("0 roll, 0 claim 960", FACES), "1 believe") == "top-claim"
    assert list(common("0 roll, 0 claim 950, 1 believe", FACES).claims()) == [960]


def test_claims_fit_the_kind_in_play():
    assert refused(common("0 roll"), "0 claim 240") == "such-claim"
    for claim in (200, 325, 333, 744, 510, 270):
        assert refused(common("0 roll", FACES), "0 claim " + str(claim)) == "such-claim"


def test_the_last_chip_ends_it_and_a_void_takes_it_from_the_pot():
    game = common("0 roll, 0 claim 900, 1 lift 12345", {"chips": 1})
    assert (game.winner, game.pot) == (1, 1)
    assert (play(game, "void").winner, game.pot) == (None, 0)
    assert common("0 roll, 0 claim 900, 1 lift 12345, 0 leave, void").pot == 1
