from shared_rules import moves, offers
from tests.shared_rules.kit import move, play, refused, table

BLIND = {"blind-roll": True}


def named(offered):
    return [offer.name for offer in offered]


def written(offer, *picked):
    return [(moves.name(each[0]), each[1]) for each in offer.moves(*picked)]


def test_after_a_spoken_claim_the_next_guest_may_lift_or_give_up():
    game = table("mia", script="0 roll, 0 look")
    assert named(offers.for_phone(game, 0)) == ["claim", "speak"]
    assert named(offers.for_phone(game, 1)) == ["give-up", "lift"]
    assert offers.for_phone(game, 2) == []
    assert written(offers.lift(game)) == [("speak", 0), ("show", 0)]
    assert written(offers.give_up(game)) == [("speak", 0), ("give-up", 1)]
    picked, main, more = offers.lay_out(offers.for_phone(game))
    assert (picked.name, named(main), named(more)) == ("claim", ["lift", "give-up"], ["speak", "restart"])


def test_a_second_shake_is_the_next_players_only_once_a_peek_follows():
    game = table("mia", rules=BLIND, script="0 roll, 0 look")
    assert written(offers.shake(game)) == [("speak", 0), ("roll", 1)]
    play(game, "0 speak, 1 roll")
    assert written(offers.shake(game)) == [("was-blind", 0), ("roll", 1)]
    assert written(offers.lift(game)) == [("was-blind", 0), ("show", 0)]
    assert written(offers.claim(game), 66) == [("was-blind", 0), ("correct", 0)]
    play(game, "1 look")
    assert written(offers.lift(game)) == [("speak", 1), ("show", 0)]
    assert refused(game, "0 was-blind") == "not-blind"


def test_a_mark_names_whose_it_is():
    game = table("mia", rules=BLIND, script="0 roll, 0 look, 0 look")
    assert game.marks() == [("looked", 0, 2)]
    play(game, "0 speak, 1 roll, 0 was-blind")
    assert game.turn == 1 and game.marks() == [("blind", 0, 0), ("looked", 0, 2)]


def test_a_hand_that_was_seen_on_the_box_and_is_then_dealt_is_marked():
    game = table("liars-dice", script="0 roll, 0 look, 1 hand-over, 1 look, deal 012")
    assert game.marks() == [("seen-twice", 0, 2), ("seen-twice", 1, 2)] and game.again
    assert table("liars-dice", script="0 roll, deal 012, deal 012").marks() == []


def test_open_dice_are_judged_first_but_a_record_that_dodged_them_opens():
    for dodge in ("stop", "restart"):
        game = table("mia", script="0 roll, 0 speak, show 31")
        assert refused(game, dodge) == "verdict-first"
        assert named(offers.offers(game)) == ["verdict"]
        game.play(move(dodge))
        assert not game.shown


def test_what_is_beside_the_play_takes_no_undo_or_overrule_away():
    game = table("mia", script="0 roll, 0 claim 54, 2 rename Cara, later 1 leave")
    undo, cancel = offers.offers(game)[:2]
    assert (undo.name, cancel.name) == ("take-back", "call-off")
    game.play(undo.moves()[0])
    assert (game.turn, game.standing, game.names[2], len(game.postponed)) == (0, 0, "Cara", 1)

    game = table("mia", script="0 roll, later join Dan, 0 speak, show 31, 1 verdict 1, 2 rename Cara")
    play(game, "1 take-seat, 0 verdict 1")
    assert game.lives[:2] == [5, 6] and game.names[2:] == ["Cara", "Dan"]


def test_no_undo_hands_a_new_phone_dice_that_are_not_its_own():
    for script in ("0 roll, restart, 1 take-seat", "join Dev, 3 take-seat"):
        assert refused(table("liars-dice", script=script), "0 take-back") == "late-take-back"


def test_a_plain_take_back_straight_after_a_rename_undoes_that():
    game = table("mia", script="0 roll, 0 rename Anna, 0 take-back")
    assert game.names[0] == "" and game.rolls == 1 and game.shake_unseen()
