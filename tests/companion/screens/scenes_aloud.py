"""Spoken claims, the table's verdicts, and slips."""

from tests.companion.screens.scenes import ALIKE, FIFTY, FRIENDS, PERUDO, ROUND, TEN

SIX = (*ALIKE, "Anna")
THIRTY = "41426/35512/66143/24453/11562/43325"
SPOKEN = "0 roll, 0 look, 0 claim 42, 1 roll, 1 look, 1 speak"


async def aloud_mia(rig):
    rig.link.begin("mia", SIX, script=SPOKEN)


async def aloud_hand(rig):
    rig.link.begin("common-hand", FRIENDS[:2], script="0 roll, 0 speak, 1 believe, 1 reroll 2, 1 speak")


async def aloud_middle(rig):
    rig.phone.settings.change(middle=True)
    await aloud_mia(rig)


async def aloud_enter(rig):
    await aloud_mia(rig)
    await rig.tap("more", "enter")


async def after_a_peek(rig):
    rig.link.begin("mia", SIX, script="0 roll, 0 look")


async def after_a_peek_ten(rig):
    """Two players' next steps, a claim and its keys."""
    rig.link.begin("mia", TEN, {"tell-all": True}, "0 roll, 0 claim 42, 1 roll, 1 look, 1 look")
    rig.phone.stage.notice.hide()


async def after_a_peek_middle(rig):
    rig.phone.settings.change(middle=True)
    await after_a_peek_ten(rig)


async def enter_a_claim(rig):
    await after_a_peek(rig)
    await rig.tap("claim")


async def told_mia(rig):
    script = "0 roll, 0 claim 54, 1 roll, 1 speak, 2 roll, 2 claim 65, 3 roll, 3 claim 33, 4 lift 14"
    rig.link.begin("mia", SIX, {"tell-all": True}, script)
    rig.link.play("tell 32/61/66/14")


async def told_hands(rig):
    script = "0 roll, 0 claim 742, 1 believe, 1 reroll 2, 1 claim 764, 2 lift 55252"
    rig.link.begin("common-hand", TEN, {"tell-all": True, "claims": "faces"}, script)
    rig.link.play("tell 55336/55252")


async def before_a_bot(rig):
    rig.link.begin("mia", ("Anna", ""), script="0 roll, 0 look", bots=bytes((0, 2)))


async def shown_mia(rig):
    rig.link.begin("mia", SIX, script=SPOKEN + ", show 12")


async def shown_hand(rig):
    await aloud_hand(rig)
    rig.link.play("show 55252")


async def shown_thirty(rig):
    rig.link.begin("liars-dice", SIX, PERUDO, "0 roll, ready, show " + THIRTY)


async def shown_fifty(rig):
    rig.link.begin("liars-dice", TEN, PERUDO, "0 roll, restart, 0 roll, 0 look, 0 look, show " + FIFTY)


async def verdict_mia(rig):
    await shown_mia(rig)
    await rig.tap("verdict-2")


async def verdict_thirty(rig):
    await shown_thirty(rig)
    await rig.tap("verdict-4")


async def overrule(rig):
    rig.link.begin("liars-dice", SIX, PERUDO, "0 roll, ready, 0 claim 84, 1 lift " + THIRTY)
    await rig.tap("overrule")


async def overruled(rig):
    await overrule(rig)
    await rig.tap("verdict-3")


async def after_a_verdict(rig):
    await verdict_mia(rig)
    await rig.tap("go-on")


async def half_entered(rig):
    rig.link.begin("liars-dice", SIX, PERUDO, "0 roll, ready, 0 claim 84")
    await rig.tap("count-10")
    await rig.hold("lift")


async def every_mark(rig):
    looks = "0 look, 0 look, ready, 0 claim 93, 0 correct 103"
    rig.link.begin(
        "liars-dice", TEN, PERUDO, f"0 roll, restart, 0 roll, later 3 leave, later 4 sit-out, {looks}"
    )
    rig.phone.stage.notice.hide()


async def restart(rig):
    rig.link.begin("mia", FRIENDS, script=ROUND)
    await rig.tap("more", "restart")


async def seat_in_a_round(rig):
    rig.link.begin("mia", FRIENDS, script=ROUND + ", later join Åse")
    await rig.tap("seat-1")


async def leave_in_a_round(rig):
    await seat_in_a_round(rig)
    await rig.tap("leave")


async def rename(rig):
    await seat_in_a_round(rig)
    await rig.tap("rename")
