"""Naming the players by touch: how few taps it takes, and which names are refused."""

import pytest

from tests.companion.screens.keyboard import enter, keys
from tests.companion.screens.pages.test_setup import started

# isort: split
from companion.screens.pages.names import BoxName, NameSheet

SIX = ["Jonas", "Julia", "Jürgen", "Mia", "Maximilian", "Søren"]


def on_the_box(rig):
    [picture] = rig.widgets(BoxName)
    return picture.shown


async def test_six_new_names_take_eight_taps_counting_enter_and_start(rig):
    rig.link.connect()
    await rig.tap("player-0")
    for name in SIX[:-1]:
        await keys(rig, name)
        await enter(rig)
    await keys(rig, SIX[-1])
    await rig.tap("done")
    assert ((await started(rig)).names, rig.taps) == (SIX, 8)


async def test_enter_on_a_new_seat_with_no_name_ends_the_list(rig):
    rig.link.connect()
    await rig.tap("add-bot", "player-2")
    await keys(rig, "Cleo")
    await enter(rig)
    assert "Seat 5 of 5" in rig.texts()
    await enter(rig)
    assert not rig.phone.typing
    setup = await started(rig)
    assert (setup.names, list(setup.bots)) == (["", "", "Cleo", ""], [0, 0, 0, 2])


async def test_a_name_typed_over_a_bot_is_a_persons_until_a_level_is_chosen(rig):
    rig.link.connect()
    await rig.tap("add-bot", "add-bot", "player-3")
    await keys(rig, "Dag")
    assert not rig.find("level-0").lip  # the chosen key stays down
    await rig.tap("done", "player-4")
    await keys(rig, "Robo")
    await rig.tap("level-3", "done", "player-4", "done")
    setup = await started(rig)
    assert (setup.names[3:], list(setup.bots)[3:]) == (["Dag", "Robo"], [0, 3])


async def test_typing_replaces_the_name_of_the_last_table_and_enter_keeps_it(rig):
    rig.link.begin("mia", SIX[:3])
    await rig.tap("menu", "new-game", "player-0")
    await enter(rig)
    await keys(rig, "Bo")
    await rig.tap("back")
    assert (await started(rig)).names == ["Jonas", "Bo", "Jürgen"]


async def test_each_regular_is_one_tap(rig):
    rig.link.begin("mia", SIX, script="0 roll")
    rig.link.begin("mia", ["Anna", ""])
    await rig.tap("menu", "new-game")
    rig.taps = 0
    await rig.tap(*(f"regular-{name}" for name in SIX))
    assert rig.taps == len(SIX)
    assert (await started(rig)).names == ["Anna", *SIX]


async def test_a_game_with_default_names_leaves_the_remembered_table(rig):
    rig.link.begin("mia", SIX, script="0 roll")
    rig.link.begin("liars-dice", ["", "", ""], script="0 roll")
    await rig.tap("menu", "new-game")
    assert (await started(rig)).names == SIX


@pytest.mark.parametrize(
    ("first", "second", "told"),
    [
        ("Anna", "Anna", "taken"),
        ("Anna", " aNNa ", "taken"),
        ("Ольга", "ольга", "taken"),
        ("Anna", "Player 3", "taken"),
        ("Anna", "Anna 🎲", "looks the same"),
        ("Maximiliane Ott", "Maximiliane Ek", "looks the same"),
    ],
)
async def test_the_same_name_is_not_taken_twice(rig, first, second, told):
    rig.link.connect()
    await rig.tap("player-0")
    await keys(rig, first)
    await rig.tap("back", "player-1")
    for letter in second:
        await keys(rig, letter)
    await enter(rig)
    assert told in rig.phone.stage.notice.text
    await rig.tap("done")
    assert "Seat 2 of 3" in rig.texts()
    await rig.tap("back")
    assert (await started(rig)).names == [first, "", ""]


async def test_a_remembered_table_with_a_name_twice_is_not_started(rig):
    rig.link.begin("mia", ["Anna", "Ben", "Anna"])
    await rig.tap("menu", "new-game", "start")
    assert "Seat 3 of 3" in rig.texts()
    await keys(rig, "Anna B")
    await rig.tap("done")
    assert (await started(rig)).names == ["Anna", "Ben", "Anna B"]


async def test_a_name_is_shown_as_the_box_draws_it_and_a_short_form_is_asked_for(rig):
    rig.link.connect()
    await rig.tap("player-0")
    await keys(rig, "Anna 🎲")
    assert on_the_box(rig) == "Anna"
    await enter(rig)
    await keys(rig, "Ольга")
    assert on_the_box(rig) == "Player 2"
    await enter(rig)
    await keys(rig, "Olga")
    assert on_the_box(rig) == "Olga"
    await enter(rig)
    await keys(rig, "小明")
    await rig.tap("done", "done")
    assert {"Box: Anna", "Box: Olga", "Box: Player 3"} <= set(rig.texts())
    await rig.tap("player-1")
    assert (rig.find("name").text, rig.find("short-name").text) == ("Ольга", "Olga")
    await rig.tap("done")
    assert (await started(rig)).names == ["Anna 🎲", "Ольга (Olga)", "小明"]


async def test_the_sheet_for_joining_and_renaming_hands_on_only_a_free_name(rig):
    rig.link.connect()
    given = []
    rig.phone.stage.open(NameSheet(rig.phone.stage, "Join", given.append, ["Anna"]))
    await keys(rig, "anna")
    await enter(rig)
    await keys(rig, " B")
    await enter(rig)
    assert (given, rig.page) == (["anna B"], "SetupPage")
