"""Whole games by touch, rolled by replayed motion."""

import pytest

from device.simulator.harness.hands import FIRST_PEOPLE
from shared_rules import games
from tests.site.tab import done


@pytest.mark.parametrize("game", games.GAMES)
def test_a_game_goes_on_through_a_reload_and_the_loss_of_the_network(phone, tab, host, game):
    tab.begin(game, lives=2, bots=b"\0\0")
    players = tab.players()
    done(players.act())
    dice, record = tab.inside.cup(), tab.inside.packed()
    assert dice

    tab.wait_until_kept()
    host.stop()
    phone.context.set_offline(True)
    tab.reload()
    assert (tab.inside.cup(), tab.inside.packed(), tab.inside.notice()) == (dice, record, "")

    done(players.finish())
    assert tab.inside.public_state()["winner"] in (0, 1)


@pytest.mark.parametrize("game", games.GAMES)
def test_a_bot_plays_to_the_end(tab, game):
    tab.begin(game, lives=1, bots=b"\0\3")
    done(tab.players().finish())
    assert tab.inside.public_state()["winner"] in (0, 1)


def test_a_newcomer_has_rolled_against_bots_after_two_taps(tab):
    tab.page.tap("#bots")
    done(tab.hands.pause())
    done(tab.tap("shake"))
    dice = tab.wait_for(tab.inside.cup)
    assert list(map(bool, tab.inside.record().setup.bots)) == [False, True, True]
    assert not tab.page.is_visible("#bots")
    done(tab.run(400))
    assert done(tab.hands.peek()) == dice


def test_the_bots_play_the_game_that_the_box_shows(tab):
    done(tab.hands.step(-2))
    tab.page.tap("#bots")
    assert tab.wait_for(tab.inside.packed) and tab.inside.record().setup.game == games.presets()[-1][1]


def test_names_are_typed_and_one_that_is_taken_is_refused(tab):
    def type_name(name):
        tab.page.tap("#name input")
        tab.page.keyboard.type(name + "\n")
        done(tab.run(400))

    done(tab.hands.choose_preset("mia"))
    done(tab.hands.step(2 - FIRST_PEOPLE))
    while tab.evaluate("start.box.stage.screen._asking") != "more":
        assert not tab.page.is_visible("#name")
        done(tab.tap("ok"))
    done(tab.hands.step(1))
    done(tab.tap("ok"))

    type_name(" Søs M-s ")  # its letters and spaces are also the keyboard's keys
    type_name("Søs M-s")
    assert tab.inside.notice() == tab.evaluate("start.box.stage.say('no-name-taken')")
    type_name("<b>" + "明" * 20)
    assert not tab.page.is_visible("#name")
    done(tab.shake())
    assert tab.inside.record().setup.names == ["Søs M-s", "<b>" + "明" * 13]


def test_friends_start_a_game_as_on_any_box(tab):
    done(tab.hands.start("perudo", 5))
    setup = tab.inside.record().setup
    assert (setup.game, setup.bots) == ("liars-dice", bytes(5))
