"""What the table offers, and what it guards against."""

import asyncio

import pytest

from tests.companion.screens.rig import Finger

# isort: split
from kivy.clock import Clock

from companion.link import State
from companion.screens.games.default.view import Mark
from companion.screens.kit import Text, Tile, motion
from companion.screens.pages.reveal.board import BoardHand
from shared_rules import games, moves, offers, wire
from shared_rules.record import Record
from tests.companion.screens import scenes
from tests.shared_rules import random_games
from tests.shared_rules.kit import Chance

THREE = ("Anna", "Ben", "Cleo")
BAR = {"connection", "rules", "middle", "menu", "invite"}
CLAIM_KEYS = ("claim-", "hand-", "count-")


def sent(rig):
    return [command[1] for command in rig.link.sent if command[0] == "move"]


async def claims_on_offer(rig):
    """Every claim that some touches on the picker can reach."""

    def here():
        return {int(name[6:]) for name in rig.offers() if name.startswith("claim-")}

    def steps():
        return [name for name in rig.offers() if name.startswith("hand-")]

    async def of_the_counts_in_view():
        claims = here()
        for name in rig.offers():
            if name.startswith("count-") and name[6:].isdigit():
                await rig.tap(name)
                claims |= here()
        return claims

    while "count-less" in rig.offers():
        await rig.tap("count-less")
    found = await of_the_counts_in_view()
    while "count-more" in rig.offers():
        await rig.tap("count-more")
        found |= await of_the_counts_in_view()
    for rank in steps():
        await rig.tap(rank)
        found |= here()
        for face in steps():
            await rig.tap(face)
            found |= here()
            await rig.tap("hands", rank)
        await rig.tap("hands")
    return found


@pytest.mark.seeds(1, long=6)
@pytest.mark.parametrize("game_name", games.GAMES)
async def test_each_move_that_the_rules_offer_has_one_key_and_three_at_most_are_on_the_table(
    rig, game_name, seed
):
    chance, link = Chance(seed), rig.link
    link.record = record = Record(random_games.any_setup(chance, game_name, players=3))
    link.connect(game_id=record.setup.id)
    game, has_tried_the_claims = record.game, False
    for _ in random_games.steps(chance, record, 25):
        link.connect()
        if game.over:
            continue
        if game.shown:
            assert {f"verdict-{seat}" for seat in game.playing()} <= rig.offers()
            continue
        keys = [name for name in rig.offers() - BAR if not name.startswith(("seat-", *CLAIM_KEYS))]
        assert len(set(keys) - {"more"}) <= 3
        keys += ["claim"] * any(name.startswith(CLAIM_KEYS) for name in rig.offers())
        if "more" in keys:
            await rig.tap("more")
            keys += rig.offers()
            await rig.tap("back")
        wanted = {offer.name: offer for offer in offers.for_phone(game)}
        assert sorted(name for name in keys if name not in ("more", "back")) == sorted(wanted)
        if "claim" in wanted and not has_tried_the_claims:
            has_tried_the_claims = True
            await rig.enter()
            assert await claims_on_offer(rig) == set(wanted["claim"].values())
            rig.phone.back()
    assert not sent(rig)


async def test_the_claim_keys_are_on_the_table_only_while_claims_are_entered(rig):
    rig.link.begin("mia", THREE, script="0 roll, 0 look")
    assert "claim-54" not in rig.offers()
    await rig.tap("claim", "claim-54")
    rig.link.play("1 roll, 1 look")
    assert "claim-61" in rig.offers()
    rig.link.play("1 speak, 2 roll")
    assert "claim-61" not in rig.offers()


@pytest.mark.parametrize("players", [2, 6, 10])
async def test_in_spoken_play_the_turn_is_largest_and_then_the_lives(rig, players):
    names = (*THREE, "Dag", "Eva", "Finn", "Gus", "Hanne", "Ida", "Jens")[:players]
    rig.link.begin("mia", names, script="0 roll, 0 look, 0 speak")
    rig.phone.settle()
    texts = sorted(
        rig.widgets(Text), key=lambda text: text._label.options["font_size"] if text.text else 0, reverse=True
    )
    assert [text.text for text in texts[: players + 1]] == ["Ben", *"6" * players]


async def test_all_72_steps_can_be_claimed(rig):
    rig.link.begin("common-hand", THREE, {"claims": "faces"}, "0 roll")
    await rig.enter()
    assert len(await claims_on_offer(rig)) == 72


async def test_a_tap_just_after_the_turn_changes_does_nothing(rig):
    rig.link.begin("liars-dice", THREE, script="0 roll, ready")
    await rig.enter("claim-22")
    motion.advance(0.69)
    early = rig.press("claim-23")
    motion.advance(0.02)
    early.lift()
    await rig.breathe()
    assert rig.link.record.game.standing == 22
    rig.press("claim-23").lift()
    await rig.breathe()
    assert rig.link.record.round_claims == [(0, 22), (1, 23)]


async def test_a_second_score_is_not_the_next_players_pass(rig):
    rig.link.begin("mia", THREE, {"pass": True}, "0 roll")
    await rig.enter("claim-61")
    assert "claim-62" not in rig.offers()
    await rig.tap("pass")
    assert {"Ben passes on …", "To beat: 61"} <= set(rig.texts())
    await rig.tap("claim-62")
    assert "Ben passed it on" in rig.texts()


async def test_only_its_own_key_ends_the_look_round(rig):
    rig.link.begin("liars-dice", THREE, script="0 roll, 0 look")
    assert not [name for name in rig.offers() if name.startswith("claim-")]
    await rig.tap("more", "ready", "claim", "claim-22")
    assert rig.link.record.game.standing == 22


async def test_a_double_tap_is_one_move(rig):
    rig.link.begin("mia", THREE, {"pass": True}, "0 roll, 0 claim 31, 1 roll")
    rig.phone.settle()
    rig.press("claim-42").lift()
    rig.press("claim-43").lift()
    await rig.breathe()
    assert sent(rig) == [moves.make(moves.CLAIM, 1, 42)]


async def test_a_finger_that_was_down_before_the_box_moved_makes_no_move(rig):
    rig.link.begin("liars-dice", THREE, script="0 roll, ready, 0 claim 22")
    rig.phone.settle()
    on_ladder, on_lift = rig.press("claim-26"), rig.press("lift")
    rig.link.play("1 claim 23")
    rig.phone.settle()
    on_ladder.lift()
    on_lift.lift()
    await rig.breathe()
    assert not sent(rig)


async def test_a_peek_or_a_new_battery_level_doesnt_disturb_a_finger(rig):
    rig.link.begin("mia", THREE, script="0 roll, 0 claim 31, 1 roll")
    rig.phone.settle()
    finger = rig.press("claim-65")
    rig.link.play("1 look")
    rig.link.connect(battery=81)
    await rig.breathe()
    finger.lift()
    await rig.breathe()
    assert rig.link.record.game.standing == 65


async def double_tap(rig, name):
    """The second tap comes after half a second, wherever the first has led."""
    rig.phone.settle()
    key = rig.find(name)
    place = key.to_window(*key.center)
    Finger(*place).lift()
    await rig.breathe()
    motion.advance(0.5)
    await rig.breathe()
    page, under = (
        rig.page,
        [each for each in rig.widgets(Tile) if each.collide_point(*each.to_widget(*place))],
    )
    assert any(each.action for each in under), "nothing has appeared under the finger"
    Finger(*place).lift()
    await rig.breathe()
    return page


@pytest.mark.parametrize(
    ("script", "key"),
    [("0 roll, 0 claim 54, 1 lift 43", "overrule"), ("0 roll, 0 claim 54", "more"), ("0 roll", "claim")],
)
async def test_a_double_tap_presses_no_key_of_the_sheet_that_it_opens(rig, script, key):
    rig.link.begin("mia", THREE, script=script)
    assert await double_tap(rig, key) == rig.page
    assert not sent(rig)


async def test_a_tap_meant_for_the_last_reveal_starts_no_rematch(rig):
    rig.link.begin("mia", THREE[:2], {"lives": 1}, "0 roll, 0 claim 54, 1 lift 43")
    motion.advance(10)
    rig.press("rematch").lift()
    await rig.breathe()
    assert rig.page == "GameOverPage"


async def test_only_a_full_hold_lifts(rig):
    rig.link.begin("mia", THREE, script="0 roll, 0 claim 54")
    await rig.tap("lift")
    rig.phone.settle()
    finger = rig.press("lift")
    motion.advance(0.5)
    finger.slide(200, 400)
    rig.phone.settle()
    finger.lift()
    await rig.breathe()
    assert not sent(rig)
    await rig.hold("lift")
    assert sent(rig) == [moves.make(moves.LIFT, 1)]


async def test_a_hold_fills_by_kivys_own_clock(rig):
    rig.link.begin("mia", THREE, script="0 roll, 0 claim 54")
    rig.phone.settle()
    finger = rig.press("lift")
    async with asyncio.timeout(30):
        while not sent(rig):
            Clock.tick()
            await asyncio.sleep(0)
    finger.lift()
    assert rig.page == "RevealPage"


async def test_a_refusal_is_shown_with_its_reason(rig):
    await scenes.refusal(rig)
    assert rig.phone.stage.notice.text == "The claim was just corrected. Read it first."


async def test_a_correction_sheet_closes_when_it_is_too_late(rig):
    await scenes.correct(rig)
    assert await claims_on_offer(rig) == set(rig.link.record.game.claims(moves.CORRECT))
    rig.link.play("3 roll")
    assert rig.page == "TablePage"


async def test_repeat_looks_and_corrections_are_loud(rig):
    rig.link.begin("mia", THREE, script="0 roll, 0 look")
    assert (rig.phone.stage.notice.text, rig.device.buzzes) == ("", [])
    rig.link.play("0 look")
    assert (rig.phone.stage.notice.text, len(rig.device.buzzes)) == ("Anna peeks again!", 1)
    rig.link.play("0 claim 54")
    assert "Anna looked 2×" in rig.texts()
    rig.link.play("0 correct 53")
    assert rig.phone.stage.notice.text == "Anna corrects it to 53."
    assert "Anna first said 54 · Anna looked 2×" in rig.texts()


def moments(rig, seconds):
    """When the dice that are up or the verdict's being there change, in tenths of a second."""
    found = {}
    for tenth in range(seconds * 10):
        turned = sum(hand.turned for hand in rig.widgets(BoardHand))
        found.setdefault((turned, rig.phone.stage.page.children[0].verdict.opacity > 0), tenth)
        motion.advance(0.101)
    return found


async def test_the_count_of_fifty_dice_is_there_at_once(rig):
    await scenes.reveal_fifty(rig)
    assert {"18 × 4s", "11 + 7 wild"} <= set(rig.texts())
    assert moments(rig, 1) == {(0, False): 0, (30, False): 1, (50, False): 2}


async def test_the_dice_show_at_once_and_the_verdict_when_the_box_gives_it(rig):
    await scenes.reveal_mia(rig)
    verdict = rig.link.record.game.result.dice_ms() // 100
    assert moments(rig, 3) == {(0, False): 0, (2, False): 1, (2, True): verdict}
    assert "43" in rig.texts()
    assert {"65", "was 62", "Søren loses a life", "Bluff! Søren takes a drink."} <= set(rig.texts())


async def test_fifty_dice_are_shown_and_counted(rig):
    await scenes.reveal_fifty(rig)
    rig.phone.settle()
    hands = rig.widgets(BoardHand)
    assert [sorted(hand.dice) for hand in hands] == [
        sorted(map(int, hand)) for hand in scenes.FIFTY.split("/")
    ]
    marks = [hand.mark(face) for hand in hands for face in hand.dice]
    assert (marks.count(Mark.MATCH), marks.count(Mark.WILD)) == (
        scenes.FIFTY.count("4"),
        scenes.FIFTY.count("1"),
    )
    assert {"18 × 4s", "11 + 7 wild"} <= set(rig.texts())
    assert min(hand.side for hand in hands) > 22


async def test_the_reveal_is_seen_out_when_play_goes_on_and_else_waits(rig):
    rig.link.begin("mia", THREE, script="0 roll, 0 claim 54, 1 lift 43")
    rig.link.play("0 roll")
    assert rig.page == "RevealPage"
    rig.phone.settle()
    assert rig.page == "TablePage"
    rig.link.play("0 claim 54, 1 lift 65")
    rig.phone.settle()
    assert rig.page == "RevealPage"
    rig.link.play("1 roll")
    assert rig.page == "TablePage"


async def test_a_look_round_follows_the_box_even_when_a_bot_has_rolled(rig):
    rig.link.begin("liars-dice", ("", "Ben", "Cleo"), script="0 roll", bots=bytes((2, 0, 0)))
    assert rig.find("seat-1").lit
    assert "Hold PEEK, then pass to Cleo" in rig.texts()
    rig.link.play("1 hand-over, 1 look, 2 hand-over")
    assert rig.find("seat-2").lit
    assert "Hold PEEK, then Bot 1 opens" in rig.texts()


async def test_a_win_can_be_voided(rig):
    await scenes.winner(rig)
    await rig.tap("menu", "business", "void", "confirm")
    assert (rig.page, rig.link.record.game.lives) == ("TablePage", [0, 2, 1])


async def test_a_rematch_keeps_the_seats_and_drops_who_left(rig):
    rig.link.begin("mia", THREE, {"lives": 1}, "join Dag, 3 reseat 0, 1 leave, 2 take-life, 3 take-life")
    await rig.tap("rematch")
    assert rig.link.record.setup.names == ["Anna", "Dag", "Cleo"]


async def test_no_move_is_offered_while_away(rig):
    await scenes.mia_away(rig)
    assert not {"lift", "claim", "more"} & rig.offers()
    rig.link.connect(flags=wire.NOT_SAVING)
    assert "lift" in rig.offers()
    assert rig.phone.stage.say("not-saving") in rig.texts()


async def test_the_odds_are_off_until_asked_for(rig):
    rig.link.begin("mia", THREE, script="0 roll, 0 claim 54")
    assert not [text for text in rig.texts() if "50%" in text]
    await rig.tap("menu", "settings", "odds", "back")
    assert [text for text in rig.texts() if "50%" in text]


async def test_a_touch_beside_the_phone_is_not_the_phones(rig):
    rig.link.become(State.SEARCHING)
    await rig.tap("menu")
    Finger(10, 500).lift()
    assert rig.page == "MenuSheet"
    Finger(200, 650).lift()
    assert rig.page == "ConnectPage"
