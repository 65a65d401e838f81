import pytest

from companion import words
from shared_rules import games, moves, offers, phrases, prompts, reveal
from shared_rules.record import Record
from tests.shared_rules.kit import Chance, play, refused, table
from tests.shared_rules.random_games import any_setup, complete, steps

say = words.speaker()
name_of = ["Anna", "Ben", "Cara", *"DEFGHIJ"].__getitem__
TELL_ALL = {"tell-all": True}


def test_the_headline_is_who_loses_and_at_the_end_who_pays():
    game = table("mia", rules={"lives": 1, "ends": "first-out"}, script="0 roll, 0 speak, show 31")
    assert reveal.of(game).headline(say, name_of) == "Who loses?"
    shown = reveal.of(play(game, "1 verdict 1"))
    assert (shown.headline(say, name_of), shown.reason(say)) == ("Ben loses a life and is out", "")
    assert reveal.ending(game, say, name_of) == ["Ben pays", "A tie"]


def test_totals_say_that_wild_ones_are_in_them():
    shown = reveal.of(table("liars-dice", 2, {"dice": 2}, "0 roll, show 14/41"))
    assert shown.totals() == [2, 2, 2, 4, 2, 2]
    assert shown.about_totals(say) == "with 2 wild ones in each"
    assert shown.hands() == [(0, b"\4\1"), (1, b"\4\1")]
    assert reveal.of(table("liars-dice", 2, {"dice": 1}, "0 roll, show 1/4")).totals() == []


def test_tell_all_picks_out_the_bluffs_that_got_through_and_outlasts_an_overruling():
    claims = "0 roll, 0 claim 54, 1 roll, 1 speak, 2 roll, 2 claim 61, 2 correct 66"
    game = table("mia", rules=TELL_ALL, script=claims + ", 0 lift 41, tell 31/32/14")
    told = [(0, 31, 54, True, True), (1, 32, 0, False, False), (2, 41, 66, True, False)]
    for script in ("", "0 verdict 1", "0 take-back"):
        turns = reveal.of(play(game, script)).told()
        assert [(turn.seat, *turn[2:]) for turn in turns] == told


def test_with_tell_all_giving_up_is_final_and_shows_the_dice():
    game = table("mia", rules=TELL_ALL, script="0 roll, 0 claim 21, 1 give-up")
    assert refused(game, "1 take-back") == "late-take-back"
    shown = reveal.of(play(game, "tell 43"))
    assert (shown.dice, shown.found, shown.told()[0].got_through) == (b"\4\3", 43, True)


def test_only_a_revealed_round_tells_and_only_its_last_hands():
    assert refused(table("mia", script="0 roll, 0 speak, show 31"), "tell 31") == "nothing-to-tell"
    game = table("mia", 2, TELL_ALL, "0 roll, 0 speak, restart")
    assert refused(game, "tell 31") == "nothing-to-tell"
    play(game, "0 roll, 0 speak, 1 roll, 1 speak," * 15 + "show 31")
    assert refused(game, "tell " + "/".join(["31"] * 22)) == "bad-dice"
    assert refused(game, "tell " + "/".join(["32"] * 21)) == "bad-dice"
    assert len(reveal.of(play(game, "tell " + "/".join(["31"] * 21))).told()) == 21
    assert refused(game, "tell " + "/".join(["31"] * 21)) == "nothing-to-tell"


@pytest.mark.parametrize("name", games.GAMES)
def test_every_offer_is_accepted_and_everything_has_its_words(name):
    for seed in range(12):
        chance = Chance(seed)
        played = Record(any_setup(chance, name, players=2 + seed % 4))
        game = played.game
        for _ in steps(chance, played, 40):
            offered = offers.offers(game)
            assert len({offer.name for offer in offered}) == len(offered)
            assert offered or game.over or game.bots[game.turn]
            for offer in offered:
                assert offer.words(say, name_of) and (offer.needs_the_box() or prompts.about(offer, say))
                _try(offer, played, chance)
            assert all(phrases.mark(game, mark, say, name_of) for mark in game.marks())
            assert prompts.prompts(game, say, name_of) or game.over or game.shown


def _try(offer, played, chance):
    trial = Record(played.setup)
    for move in played.moves:
        trial.play(move)
    seat = chance.pick(offer.seats() or [None])
    *first, last = offer.moves(chance.pick(offer.values() or [b""]), seat)
    if offer.kind in (*moves.REVEALS, moves.REROLL):
        last = complete(chance, trial.game, offer.kind, offer.seat)
    for move in (*first, last):
        trial.game.check(move)
        trial.play(move)
