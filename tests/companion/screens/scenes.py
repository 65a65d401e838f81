"""Every screen of the app. A scene takes a fresh rig to the screen that it is named after."""

from companion.link import State
from shared_rules import wire

FRIENDS = ("Anna", "Ben", "Søren", "Jürgen", "Cleo")
ALIKE = ("Jonas", "Julia", "Jürgen", "Mia", "Maximilian")
TEN = (
    "Maximiliane Obermüller",
    "Karl-Theodor",
    "Wolfeschlegelsteinhausen",
    "W" * 48,
    '[b]"Bo"[/b] 😀',
    "Anne-Sofie Kjærgaard",
    "Александра",
    "Christopher",
    "Łucja Wiśniewska",
    "Bartholomew the Third",
)
ROUND = "0 roll, 0 look, 0 claim 42, 1 roll, 1 look, 1 claim 53, 2 roll, 2 look, 2 claim 62"
EARLIER = (
    "0 roll, 0 claim 21, 1 lift 21, 1 roll, 1 claim 65, 2 lift 43, 1 roll, 1 claim 54, 2 roll, 2 claim 11, "
    "3 roll, 3 claim 33, 4 lift 44, 4 roll, 4 claim 66, 0 lift 66, "
)
FIFTY = "41426/35512/66143/24453/11562/43325/65441/23356/14265/54432"
PERUDO = {"raise": "perudo", "exact": True, "palifico": True, "sum-finish": False, "sips": True}


async def searching(rig):
    pass


async def two_boxes(rig):
    rig.link.see("Bluffbox C4B0", "Bluffbox 17E2")


async def pairing(rig):
    rig.link.become(State.PAIRING, code="4711")


async def no_adapter(rig):
    rig.link.become(State.NO_BLUETOOTH, "adapter")


async def bluetooth_off(rig):
    rig.link.become(State.NO_BLUETOOTH, "bluetooth-off")


async def no_permission(rig):
    rig.link.become(State.NO_PERMISSION, "permission")


async def terminal_not_allowed(rig):
    rig.link.become(State.NO_PERMISSION, "terminal")


async def asleep(rig):
    rig.link.become(State.SEARCHING, "asleep")


async def the_box(rig):
    rig.link.keys.put(bytes(6), bytes(16))
    rig.link.connect()
    await rig.tap("connection")


async def forget_box(rig):
    await the_box(rig)
    await rig.tap("forget")


async def setup(rig):
    rig.link.connect()


async def setup_ten(rig):
    rig.link.begin("liars-dice", TEN, PERUDO, bots=bytes([0] * 7 + [1, 2, 3]))
    await rig.tap("menu", "new-game")
    rig.link.connect(flags=wire.ASKING)


async def setup_player(rig):
    rig.link.begin("mia", TEN[:5], script=ROUND)
    rig.link.begin("mia", FRIENDS)
    await rig.tap("menu", "new-game", "player-1")


async def setup_starts(rig):
    await setup_ten(rig)
    await rig.tap("who-starts")


async def setup_cup(rig):
    rig.link.connect(battery=None)
    await rig.tap("game-free-cup")


async def house_rules_mia(rig):
    rig.link.connect()
    await rig.tap("preset-meyer", "house-rules")


async def house_rules_liars_dice(rig):
    rig.link.connect()
    await rig.tap("game-liars-dice", "house-rules")


async def house_rules_common_hand(rig):
    rig.link.connect()
    await rig.tap("game-common-hand", "house-rules")


async def mia_fresh(rig):
    rig.link.begin("mia", [""] * 3, bots=bytes((0, 2, 2)))


async def mia_decide(rig):
    rig.phone.settings.change(odds=True)
    rig.link.begin("mia", FRIENDS, script=EARLIER + ROUND)


async def mia_claim(rig):
    rig.link.begin(
        "mia", FRIENDS, script=EARLIER + "0 roll, 0 claim 42, 1 roll, 1 look, 1 claim 53, 2 roll, 2 look"
    )


async def mia_facing_mia(rig):
    rig.link.begin("mia", FRIENDS[:4], script="0 roll, 0 look, 0 look, 0 claim 21")


async def mia_second_look(rig):
    rig.link.begin("mia", FRIENDS[:2], script="0 roll, 0 look, 0 look")


async def mia_ten(rig):
    """As crowded as it gets: every line that can show, shows."""
    rig.phone.settings.change(odds=True)
    script = "0 roll, 0 claim 31, 1 claim 32, 2 claim 41, 3 claim 42, 4 claim 43, 5 claim 51, 5 correct 52"
    rig.link.begin("mia", TEN, {"lives": 9, "pass": True}, "8 leave, 9 sit-out, " + script)
    rig.link.connect(battery=7, flags=wire.LOW_BATTERY)


async def mia_pass(rig):
    rig.link.begin("mia", FRIENDS, {"pass": True}, ROUND)
    await rig.tap("pass")


async def middle_five(rig):
    rig.phone.settings.change(middle=True)
    rig.link.begin("mia", ALIKE, script=EARLIER + ROUND)


async def middle_two(rig):
    rig.phone.settings.change(middle=True)
    rig.link.begin("common-hand", FRIENDS[:2], {"claims": "faces"}, "0 roll, 0 claim 742, 1 believe")


async def middle_ten(rig):
    rig.phone.settings.change(middle=True)
    await mia_ten(rig)


async def middle_bid(rig):
    rig.phone.settings.change(middle=True)
    await liars_bid(rig)


async def liars_opening(rig):
    rig.link.begin("liars-dice", (*ALIKE, "Anna"), PERUDO, "0 roll, ready")


async def mia_away(rig):
    rig.link.begin("mia", FRIENDS + ("Dag", "Eva"), script=ROUND)
    rig.link.become(State.SEARCHING, "box-in-sight")


async def correct(rig):
    await mia_decide(rig)
    await rig.tap("more", "correct")


async def refusal(rig):
    await mia_decide(rig)
    rig.link.refusal = "just-corrected"
    await rig.hold("lift")


async def liars_look_round(rig):
    rig.link.begin("liars-dice", FRIENDS[:4], script="0 roll, 0 look, 1 hand-over")


async def liars_bid(rig):
    rig.phone.settings.change(odds=True)
    rig.link.begin("liars-dice", FRIENDS[:4], script="0 roll, ready, 0 claim 33, 1 claim 45, 2 claim 54")


async def liars_ten(rig):
    rig.phone.settings.change(odds=True)
    rig.link.begin("liars-dice", TEN, PERUDO, "0 roll, ready, 0 claim 93, 1 claim 51, 2 claim 144")


async def liars_more(rig):
    await liars_ten(rig)
    await rig.tap("more")


async def liars_said(rig):
    await liars_more(rig)
    await rig.tap("said")


async def liars_sum(rig):
    rig.link.begin("liars-dice", FRIENDS[:2], {"dice": 1}, "0 roll, ready, 0 claim 60")


async def hand_ranks(rig):
    script = "0 roll, 0 claim 200, 1 believe, 1 reroll 3, 1 claim 400, 0 believe"
    rig.link.begin("common-hand", FRIENDS[:2], script=script)


async def hand_faces(rig):
    rig.link.begin("common-hand", FRIENDS[:2], {"claims": "faces"}, "0 roll, 0 claim 742, 1 believe")
    await rig.tap("hand-700", "hand-740")


async def hand_decide(rig):
    rig.link.begin("common-hand", TEN, {"claims": "faces"}, "0 roll, 0 claim 250, 1 believe, 1 claim 742")


async def reveal_mia(rig):
    rig.link.begin("mia", FRIENDS, {"sips": True}, EARLIER + ROUND + ", 2 correct 65, 3 lift 43")


async def reveal_give_up(rig):
    rig.link.begin("mia", FRIENDS, script="0 roll, 0 claim 21, 1 give-up")


async def reveal_bid(rig):
    await liars_bid(rig)
    rig.link.play("3 lift 41426/35512/66143/23653")


async def reveal_fifty(rig):
    await liars_ten(rig)
    rig.link.play("3 exact " + FIFTY)


async def reveal_hand(rig):
    await hand_decide(rig)
    rig.link.play("2 lift 55252")


async def winner(rig):
    script = (
        "0 roll, 0 claim 65, 1 lift 43, 0 roll, 0 claim 54, 1 roll, 1 claim 11, 2 lift 22, "
        "2 roll, 2 claim 66, 0 lift 66, 1 roll, 1 claim 21, 2 lift 21"
    )
    rig.link.begin("mia", FRIENDS[1:4], {"lives": 2}, script)
    rig.phone.settle()


async def winner_long_name(rig):
    rig.link.begin("mia", TEN[2:4], {"lives": 1}, "0 roll, 0 claim 65, 1 lift 43")
    rig.phone.settle()


async def free_cup(rig):
    rig.link.connect(free_cup=5, rolls=3, looks=1)


async def free_cup_shown(rig):
    rig.link.connect(free_cup=6, rolls=12, looks=1, shown=bytes((1, 4, 4, 6, 2, 5)))


async def menu(rig):
    await reveal_give_up(rig)
    await rig.tap("go-on", "menu")


async def settings(rig):
    await rig.tap("menu", "settings")


async def rules(rig):
    await liars_ten(rig)
    await rig.tap("rules")


async def business(rig):
    rig.link.begin("mia", TEN[:9], script="0 roll, 0 claim 65, 1 lift 43, 3 sit-out, 4 leave")
    await rig.tap("menu", "business")


async def business_seat(rig):
    await business(rig)
    await rig.tap("player-0")


async def business_reseat(rig):
    await business_seat(rig)
    await rig.tap("reseat")


async def business_leave(rig):
    await business_seat(rig)
    await rig.tap("leave")


async def business_join(rig):
    await business(rig)
    await rig.tap("join")
