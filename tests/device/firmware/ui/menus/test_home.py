"""Starting a game on the box, and the table that it remembers."""

import pytest

from device.simulator.harness import NAMES, PERSON, SHARP, Screen
from shared_rules import games, moves
from tests.support.boxes import presses_on

SIX = list(NAMES[:6])
PRESETS = [name for name, _, _ in games.presets()]


@pytest.fixture
async def finished(table):
    """Six friends have played Mäxchen by their own rules, set up from a phone that has now gone home."""
    rules = {"false_mia_cost": 2, "blind_roll": True, "pass": True, "equal_claims": True, "sips": True}
    await table.start("mia", SIX, lives=3, bots=[PERSON] * 5 + [SHARP], **rules)
    await table.send(moves.STOP)
    await table.put_phones_away()
    await table.box.run(8000)
    return table


async def open_home(table):
    await table.hands.choose("new-game")
    if table.inside.screen() is Screen.QUESTION:
        await table.box.tap("ok", then=400)


async def go_to(table, preset, now_at):
    await table.hands.step((PRESETS.index(preset) - PRESETS.index(now_at)) % len(PRESETS))


async def start(table):
    await table.box.shake(then=1500)
    return table.inside.record().setup


def table_of(setup):
    return setup.game, setup.names, setup.bots, setup.rules


async def test_next_evening_the_same_people_and_rules_take_two_presses_and_a_shake(finished):
    box, before = finished.box, finished.inside.record().setup
    finished.inside.feel_long_unused()
    await box.until(lambda: box.state == "asleep", 60_000)
    await box.run(60_000)
    presses = presses_on(box)
    await box.shake(ms=3000, then=1000)
    assert finished.inside.game_id() == before.id, "the shake that wakes it starts nothing"

    await finished.hands.unlock()
    again = await start(finished)
    assert len(presses) == 2
    assert again.id != before.id
    assert table_of(again) == table_of(before)


async def test_another_game_seats_the_same_people_and_each_game_keeps_its_own_rules(finished):
    before = finished.inside.record().setup
    await open_home(finished)
    await go_to(finished, "perudo", "maexchen")
    await finished.box.tap("ok", then=400)
    await finished.box.tap("ok")
    await finished.hands.step(1)  # from the three lives that came along
    perudo = await start(finished)
    assert (perudo.names, perudo.bots) == (SIX, before.bots)
    assert (perudo.rules["dice"], perudo.rules["sips"], perudo.rules["palifico"]) == (4, True, True)

    await finished.reboot()
    await open_home(finished)
    await go_to(finished, "maexchen", "perudo")
    assert table_of(await start(finished)) == table_of(before)


async def test_the_usual_rules_can_be_had_back_with_no_phone(finished):
    await open_home(finished)
    for _ in ("game", "people", "lives"):
        await finished.box.tap("ok", then=400)
    await finished.hands.step(-1)
    await finished.box.tap("ok")
    await finished.hands.step(-1)
    await finished.box.tap("ok")
    await finished.box.tap("peek", then=400)
    rules = (await start(finished)).rules
    assert (rules["equal-claims"], rules["blind-roll"], rules["lives"]) == (False, True, 3)


async def test_a_number_of_players_seats_a_new_table(finished):
    await open_home(finished)
    await finished.box.tap("ok", then=400)
    await finished.hands.step(-1)
    setup = await start(finished)
    assert (setup.names, setup.bots) == ([""] * 5, bytes(5))


async def test_the_table_is_remembered_as_it_last_sat(table):
    await table.start("mia", SIX[:4])
    await table.send(moves.JOIN, value=b"Zoe")
    await table.send(moves.RESEAT, 0, 2)
    await table.send(moves.LEAVE, 3)
    await table.send(moves.STOP)
    await open_home(table)
    assert (await start(table)).names == ["Ben", "Cara", "Anna", "Zoe"]


async def test_damaged_house_rules_give_way_to_the_usual_ones(finished):
    await finished.start("common-hand", 2)
    finished.box.cut_power()
    finished.box.flash.write("/data/rules-mia", b"junk")
    await finished.reboot()
    await open_home(finished)
    await go_to(finished, "maexchen", "common-hand")
    assert (await start(finished)).changed_rules() == {"false-mia-cost": 2, "blind-roll": True, "pass": True}


async def test_lives_are_set_on_the_box_and_the_first_to_shake_is_player_1(table):
    await table.hands.choose_preset("mia")
    for _ in ("people", "bots"):
        await table.box.tap("ok")
    await table.hands.step(-4)
    table.box.random.script(b"abcd")  # the game's id
    table.load_dice(1, 2, 1, 2, 6, 6, 1, 2)  # a roll-off would go to the third
    await start(table)
    assert (table.game.lives, table.game.turn) == ([2] * 4, 0)


async def test_with_names_the_roll_off_goes_to_the_highest_total_and_ties_roll_again(table):
    await table.start("mia", 3)
    await open_home(table)
    table.box.random.script(b"abcd")  # the game's id
    table.load_dice(5, 4, 1, 2, 6, 3)
    table.load_dice(1, 1, 2, 1)
    assert (await start(table)).starts == 2


async def open_more(table, preset, steps):
    """Names are one step from Start, and the house rules two."""
    await table.hands.choose_preset(preset)
    for _ in ("people", "bots", "lives"):
        await table.box.tap("ok")
    await table.hands.step(steps)
    await table.box.tap("ok")


@pytest.mark.parametrize("game", games.GAMES)
async def test_every_house_rule_is_set_on_the_box(table, game):
    await open_more(table, game, 2)
    options = [each for each in games.load(game).all_options() if each.name != games.load(game).LIVES]
    for _ in options:
        await table.box.tap("ok")
        await table.hands.step(1)
    await table.box.tap("peek", then=400)
    assert set((await start(table)).changed_rules()) == {each.name for each in options}


async def test_players_are_named_by_initials_and_later_from_the_names_that_the_box_has_known(table):
    await table.phone()
    await open_more(table, "mia", 1)
    for letters in ([0, 2], [1], [0, 2]):
        await table.box.tap("ok")
        for steps in [*letters, 0]:
            await table.hands.step(steps)
            await table.box.tap("ok")
    assert table.inside.notice() == "Somebody at this table has that name."
    await table.hands.open_menu()
    await table.box.tap("peek", then=400)
    assert (await start(table)).names == ["AB", "B", "", ""]

    await table.start("mia", ["Zoe", ""])
    await table.reboot()
    await table.hands.choose("business", moves.RENAME, 1)
    assert table.inside.menu_rows()[:2] == ["AB", "B"]
    await table.box.tap("ok")
    assert table.game.names == ["Zoe", "AB"]


async def test_the_known_names_can_be_forgotten(table):
    await table.start("mia", ["Zoe", "Ben"])
    await table.hands.choose("business", moves.RENAME, 1)
    await table.hands.step(-1)
    for _ in ("forget", "sure"):
        await table.box.tap("ok", then=400)
    await table.box.tap("peek")
    await table.hands.choose("business", moves.RENAME, 1)
    assert not any(isinstance(row, str) for row in table.inside.menu_rows())
