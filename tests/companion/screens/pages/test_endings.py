"""Stopping a game, ending it with the first one out, and taking either back."""

from shared_rules import moves
from tests.companion.screens import scenes_endings as scenes
from tests.companion.screens.scenes import FRIENDS


async def test_first_out_is_chosen_in_the_setup_and_outlasts_a_change_of_game(rig):
    await scenes.setup_first_out(rig)
    await rig.tap("done", "game-liars-dice", "start")
    setup = rig.link.record.setup
    assert (setup.game, setup.changed_rules()) == ("liars-dice", {"ends": "first-out"})


async def test_a_stop_is_sent_only_when_it_is_confirmed(rig):
    await scenes.stop_question(rig)
    await rig.tap("cancel")
    assert not rig.link.record.game.over
    await rig.tap("stop", "confirm")
    assert rig.link.record.moves[-1] == moves.make(moves.STOP)
    assert rig.page == "GameOverPage"
    await rig.tap("menu")
    assert "stop" not in rig.offers()


async def test_the_question_is_not_carried_over_to_another_game(rig):
    await scenes.stop_question(rig)
    rig.link.begin("mia", FRIENDS)
    assert rig.page != "ConfirmMove"


async def test_the_last_pages_headline_is_who_pays(rig):
    await scenes.stopped_with_a_winner(rig)
    assert {"Anna", "pays!", "Søren wins"} <= set(rig.texts())


async def test_a_tie_has_no_winner_and_offers_a_rematch(rig):
    await scenes.first_out_tie(rig)
    assert {"Anna", "pays!"} <= set(rig.texts())
    assert not {"A tie", "wins!"} & set(rig.texts())
    await rig.tap("rematch")
    assert (rig.page, rig.link.record.setup.rules["ends"]) == ("TablePage", "first-out")


async def test_a_stop_is_voided(rig):
    await scenes.void_stop(rig)
    await rig.tap("confirm")
    assert (rig.page, rig.link.record.game.lives) == ("TablePage", [5, 6, 7])
    assert rig.phone.stage.notice.text == "The game goes on after all."


async def test_a_first_out_ending_is_voided(rig):
    await scenes.first_out_tie(rig)
    await rig.tap("menu", "business", "void", "confirm")
    assert (rig.page, rig.link.record.game.lives) == ("TablePage", [1] * 5)


async def test_the_history_shows_both_endings_as_finished(rig):
    await scenes.past_endings(rig)
    texts = rig.texts()
    assert "Unfinished" not in texts
    assert {"Anna pays", "Ben pays"} <= set(texts)


async def test_the_replay_ends_with_the_stop_and_who_pays(rig):
    await scenes.replay_stopped(rig)
    assert {"42", "The table stops the game.", "Anna pays"} <= set(rig.texts())


async def test_a_game_that_was_stopped_before_it_began_is_replayed(rig):
    rig.link.begin("mia", FRIENDS, script="stop")
    await rig.tap("menu", "history", "game-1", "replay")
    assert {"Everyone pays"} <= set(rig.texts())
