"""A game with no folder among the views, and no lesson or blurb among the words."""

import pytest

from tests.companion.screens.faults import faults

# isort: split
from companion import words
from companion.screens import games as views
from companion.screens.games.default.view import GameView
from shared_rules import games


def test_each_game_finds_its_own_view():
    found = {views.view_class(game) for game in games.GAMES}
    assert len(found - {GameView}) == len(games.GAMES)
    assert views.view_class("no-such-folder") is GameView


@pytest.fixture
def bare(monkeypatch):
    monkeypatch.setattr(views, "find_spec", lambda folder: None)
    optional = ("blurb-", *(f"learn-{game}-" for game in games.GAMES))
    monkeypatch.setattr(words, "KEYS", {key for key in words.KEYS if not key.startswith(optional)})


@pytest.mark.parametrize(("game", "claim"), [("mia", 65), ("common-hand", 900)])
async def test_the_default_view_plays_a_game_to_its_end(rig, bare, game, claim):
    def sound(page):
        rig.phone.settle()
        return rig.page == page and not faults(rig)

    rig.link.connect()
    await rig.tap(f"game-{game}")
    assert sound("SetupPage")
    rig.link.begin(game, ("Anna", "Ben"), {games.load(game).LIVES: 1}, "0 roll")
    assert "Hold PEEK, then claim" in rig.texts()
    await rig.enter(f"claim-{claim}")
    assert sound("TablePage")
    await rig.hold("lift")
    assert rig.page == "RevealPage"
    assert sound("GameOverPage") and "Anna" in rig.texts()
    await rig.tap("menu", "learn")
    assert sound("LearnPage") and rig.link.record.game.describe(claim, rig.phone.stage.say) in rig.texts()
    await rig.tap("back", "menu", "history", "game-1", "replay")
    assert sound("ReplayPage")
