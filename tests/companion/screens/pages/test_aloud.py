"""Spoken claims, verdicts and slips on the phone, with the taps that each takes."""

import pytest

from tests.companion.screens import scenes, scenes_aloud
from tests.companion.screens.scenes_aloud import SIX, THIRTY

# isort: split
from companion.link import State
from companion.screens.games.default.claim import ClaimPicture
from companion.screens.kit import motion
from companion.screens.pages.reveal.board import BoardHand
from companion.screens.pages.table.banner import Banner
from shared_rules import moves


def game_of(rig):
    return rig.link.record.game


async def taps(rig, *names):
    before = rig.taps
    await rig.tap(*names)
    return rig.taps - before


async def test_after_a_spoken_claim_the_news_is_whose_turn_it_is(rig):
    await scenes_aloud.aloud_mia(rig)
    [banner] = rig.widgets(Banner)
    assert (banner.title.text, banner.hint.text) == ("Jürgen", "Shake to believe, or lift")
    assert "Jonas: 42" in rig.texts() and not rig.widgets(ClaimPicture)
    await rig.tap("more", "enter", "claim-54")
    assert (game_of(rig).standing, game_of(rig).claimer) == (54, 1)


async def test_a_claim_that_a_bot_must_answer_is_entered(rig):
    await scenes_aloud.before_a_bot(rig)
    assert not {"speak", "lift"} & rig.offers()
    assert "A bot is next: tap your claim" in rig.texts()
    assert await taps(rig, "claim-54") == 1
    assert game_of(rig).standing == 54


async def test_a_claim_that_the_box_never_heard_of_is_lifted_with_one_key(rig):
    rig.link.begin("mia", SIX, script="0 roll, 0 look")
    assert "Hold: Julia lifts" in rig.texts()
    await rig.hold("lift")
    assert (rig.page, game_of(rig).claimer, game_of(rig).turn) == ("ShownPage", 0, 1)


@pytest.mark.parametrize(
    ("scene", "key", "lives"),
    [
        (scenes_aloud.shown_mia, "verdict-2", [6, 6, 4, 6, 6, 6]),  # a real Mia
        (scenes_aloud.shown_hand, "verdict-1", [3, 2]),
        (scenes_aloud.shown_thirty, "verdict-4", [5, 5, 5, 5, 4, 5]),
    ],
)
async def test_the_dice_come_first_and_then_one_tap_settles(rig, scene, key, lives):
    await scene(rig)
    shown = [face for hand in rig.widgets(BoardHand) for face in hand.dice[: hand.turned]]
    assert sorted(shown) == sorted(filter(None, game_of(rig).shown))
    assert await taps(rig, key) == 1
    assert (rig.page, game_of(rig).lives) == ("RevealPage", lives)


async def test_another_cost_is_one_tap_more_and_the_loser_is_the_headline(rig):
    await scenes_aloud.shown_mia(rig)
    assert await taps(rig, "cost-1", "verdict-2") == 2
    rig.phone.settle()
    assert game_of(rig).lives == [6, 6, 5, 6, 6, 6]
    assert "Jürgen loses a life" in rig.texts() and "The table rules." not in rig.texts()


async def test_a_right_exact_call_is_another_cost(rig):
    rig.link.begin("liars-dice", SIX[:2], scenes.PERUDO, "1 take-life, 0 roll, show 41426/3551")
    assert await taps(rig, "cost--1", "verdict-1") == 2
    assert game_of(rig).lives == [5, 5]


@pytest.mark.parametrize("wild", [True, False])
async def test_every_face_is_totalled(rig, wild):
    rig.link.begin("liars-dice", SIX, {"wild-ones": wild}, "0 roll, show " + THIRTY)
    totals = [THIRTY.count(face) + (THIRTY.count("1") if wild and face != "1" else 0) for face in "123456"]
    assert [text for text in rig.texts() if text.endswith("×")] == [f"{total}×" for total in totals]
    assert ("with 5 wild ones in each" if wild else "nothing is wild") in rig.texts()


async def test_no_verdict_is_given_by_a_late_tap_or_while_away(rig):
    await scenes_aloud.shown_thirty(rig)
    rig.press("verdict-0").lift()
    await rig.breathe()
    rig.link.become(State.SEARCHING, "asleep")
    assert game_of(rig).shown
    assert "away" in rig.offers() and "verdict-0" not in rig.offers()


@pytest.mark.parametrize(("lives", "page"), [(6, "RevealPage"), (6, "TablePage"), (1, "GameOverPage")])
async def test_overruling_takes_two_taps_from_any_page(rig, lives, page):
    rig.link.begin("mia", SIX[:2], {"lives": lives}, "0 roll, 0 claim 54, 1 lift 43")
    if page != "RevealPage":
        rig.phone.back()
    assert rig.page == page
    assert await taps(rig, "overrule", "verdict-1") == 2
    assert game_of(rig).lives == [lives, lives - 1]
    motion.advance(0.3)
    assert "Overruled!" in rig.texts()


@pytest.mark.parametrize("rules", [{}, scenes.PERUDO, {"wild-ones": False}])
async def test_an_opening_eight_4s_of_30_dice_takes_three_taps(rig, rules):
    rig.link.begin("liars-dice", SIX, rules, "0 roll, ready")
    assert await taps(rig, "claim", "count-8", "claim-84") == 3
    assert game_of(rig).standing == 84


async def test_a_half_entered_bid_is_asked_about_before_the_one_before_it_is_judged(rig):
    await scenes_aloud.half_entered(rig)
    assert "Cancel, and tap its count and its face. Or Julia lifts on 8 × 4s, said by Jonas." in rig.texts()
    await rig.tap("cancel", "count-10", "claim-104")
    await rig.tap("count-11")
    await rig.hold("exact")
    assert not game_of(rig).result
    await rig.tap("confirm")
    result = game_of(rig).result
    assert (result.kind, result.claim, result.caller) == (moves.EXACT, 104, 2)


async def test_a_stale_claim_is_waved_off(rig):
    rig.link.begin("mia", SIX, script="0 roll, 0 look, 0 claim 54")
    await rig.tap("more", "wave-off")
    assert game_of(rig).spoken() and not rig.widgets(ClaimPicture)
    assert rig.phone.stage.notice.text
    rig.link.begin("liars-dice", SIX, script="0 roll, ready, 0 claim 84")
    await rig.tap("more", "show")
    assert (rig.page, game_of(rig).lives) == ("ShownPage", [5] * 6)


@pytest.mark.parametrize("middle", [False, True])
@pytest.mark.parametrize(
    ("before", "slip", "words"),
    [
        ("", "0 roll", "Undo shake"),
        ("0 roll, 0 look,", "0 claim 54", "Undo claim"),
        ("0 roll, 0 look, 0 claim 54,", "1 claim 61", "Undo pass"),
        ("0 roll, 0 speak, show 43,", "1 verdict 1", "Undo verdict"),
        ("", "2 leave", "Undo leaving"),
    ],
)
async def test_undo_names_what_it_takes_back(rig, middle, before, slip, words):
    def state():
        game = game_of(rig)
        return rig.page, game.turn, game.standing, game.rolls, list(game.lives)

    rig.phone.settings.change(middle=middle)
    rig.link.begin("mia", SIX, {"pass": True}, before.rstrip(","))
    was = state()
    rig.link.play(slip)
    assert words in rig.texts()
    assert await taps(rig, "take-back") == 1
    assert state() == was
    assert rig.phone.stage.notice.text


async def test_a_restart_is_asked_about_loud_and_marked(rig):
    await scenes_aloud.restart(rig)
    assert game_of(rig).under_way()
    buzzes = len(rig.device.buzzes)
    await rig.tap("confirm")
    assert (rig.phone.stage.notice.text, len(rig.device.buzzes)) == ("The round is restarted!", buzzes + 1)
    rig.link.play("0 roll, 0 look, 0 claim 54")
    assert "restarted 1×" in rig.texts()


@pytest.mark.parametrize("middle", [False, True])
async def test_every_mark_is_shown_beside_the_facts_of_the_round(rig, middle):
    rig.phone.settings.change(middle=middle)
    await scenes_aloud.every_mark(rig)
    [marks] = [text.split(" · ") for text in rig.texts() if "restarted" in text]
    assert len(marks) == len(game_of(rig).marks()) == 3
    assert "50 dice · ones wild" in rig.texts()


async def test_a_reroll_is_told_of_the_claim_that_followed_it(rig):
    script = "0 roll, 0 claim 200, 1 believe, 1 reroll 1, 1 claim 300, 2 reroll-unseen, 2 take-back"
    rig.link.begin("common-hand", SIX, script=script)
    assert {"Julia rerolled 1", "Two pair"} <= set(rig.texts())


async def test_comings_and_goings_wait_for_the_rounds_end(rig):
    rig.link.begin("liars-dice", SIX, script="0 roll, ready, 0 claim 84")
    await rig.tap("seat-3", "leave", "confirm", "seat-4", "sit-out", "seat-5", "reseat", "after-0")
    await rig.tap("menu", "business", "join")
    await rig.type("Åse")
    await rig.tap("done")
    game = game_of(rig)
    assert (game.standing, len(game.playing())) == (84, 6)
    assert "After this round: Mia leaves. +3" in rig.texts()
    await rig.hold("lift")
    assert len(rig.widgets(BoardHand)) == 6
    await rig.tap("go-on")
    assert game.playing() == [0, 5, 1, 2, 6]
    assert "Mia leaves. Maximilian sits out. Anna now sits after Jonas. Åse joins." in rig.texts()


async def test_leaving_at_once_has_to_be_asked_for(rig):
    await scenes_aloud.leave_in_a_round(rig)
    await rig.tap("now")
    assert not game_of(rig).under_way()
    assert rig.device.buzzes and "restarted 1×" in rig.texts()
    assert game_of(rig).lives[1] == 0


async def test_an_undone_joining_closes_that_seats_sheet(rig):
    rig.link.begin("mia", SIX, script="join Åse")
    await rig.tap("seat-6", "rename")
    rig.link.play("take-back")
    assert rig.page == "TablePage"
    assert "seat-6" not in rig.offers()


async def test_a_player_is_renamed_in_mid_round_but_not_to_a_neighbours_name(rig):
    rig.link.begin("mia", ("Anna", "", "Cleo"), script=scenes.ROUND)
    await rig.tap("seat-1", "rename")
    await rig.type("Cleo")
    await rig.tap("done")
    assert rig.page == "RenameSheet"
    await rig.tap("back", "rename")
    await rig.type("Åse")
    await rig.tap("done")
    assert (game_of(rig).names, game_of(rig).standing) == (["Anna", "Åse", "Cleo"], 62)
    assert "Åse" in rig.texts()


async def test_the_next_dice_cut_a_reveal_short(rig):
    await scenes_aloud.verdict_mia(rig)
    motion.advance(0.5)
    rig.link.play("2 roll, 2 speak")
    assert (rig.page, rig.offers()) == ("RevealPage", {"go-on"})
    rig.link.play("show 43")
    assert rig.page == "ShownPage"
