"""What they really had, on the phone."""

import pytest

from tests.companion.screens import scenes_aloud
from tests.companion.screens.scenes_aloud import SIX

# isort: split
from companion.screens.kit import motion
from companion.screens.pages.reveal.playback import ToldRow

TELL_ALL = {"tell-all": True}


def rows(rig):
    return [(row.title.text, row.dice.faces, row.words.text) for row in rig.widgets(ToldRow)]


async def test_it_is_set_before_a_game_and_shown_as_in_force(rig):
    in_force = rig.phone.stage.say("tell-all")
    rig.link.begin("mia", SIX)
    assert in_force not in rig.texts()
    await rig.tap("menu", "new-game", "house-rules", "tell-all", "done", "preset-meyer", "start")
    assert rig.link.record.game.tells_all()
    assert in_force in rig.texts()


async def test_the_round_is_played_back_after_the_verdict_with_the_bluffs_that_got_through(rig):
    await scenes_aloud.told_mia(rig)
    motion.advance(2.9)
    assert not rows(rig) and "Mia loses a life" in rig.texts()
    motion.advance(0.3)
    assert len(rows(rig)) == 1
    motion.advance(2.3)
    assert rows(rig) == [
        ("Jonas got away with it", [3, 2], "said 54, had 32"),
        ("Julia", [6, 1], "had 61"),
        ("Jürgen", [6, 6], "said 65, had 66"),
        ("Mia", [4, 1], "said 33, had 41"),
    ]
    rig.phone.settle()
    assert rig.page == "RevealPage"
    await rig.tap("go-on", "menu", "last-reveal")
    assert len(rows(rig)) == 4


async def test_after_a_spoken_claim_nothing_is_told_until_the_table_has_judged(rig):
    rig.link.begin("mia", SIX, TELL_ALL, "0 roll, 0 speak, 1 roll, 1 speak, show 43")
    rig.link.play("tell 65/43")
    rig.phone.settle()
    assert not rows(rig)
    await rig.tap("verdict-1")
    rig.phone.settle()
    assert rows(rig) == [("Jonas", [6, 5], "had 65"), ("Julia", [4, 3], "had 43")]


@pytest.mark.parametrize("lives", [1, 6])
async def test_giving_up_tells_the_dice_even_as_the_game_ends(rig, lives):
    rig.link.begin("mia", SIX[:2], {**TELL_ALL, "lives": lives}, "0 roll, 0 claim 21, 1 give-up")
    rig.link.play("tell 31")
    motion.advance(2)
    assert rows(rig) == [("Jonas got away with it", [3, 1], "said Mia, had 31")]


async def test_it_is_seen_out_when_play_goes_on_unless_it_is_tapped_away(rig):
    await scenes_aloud.told_mia(rig)
    rig.link.play("3 roll, 3 look")
    motion.advance(6)
    assert len(rows(rig)) == 4
    motion.advance(3)
    assert rig.page == "TablePage"
    await scenes_aloud.told_mia(rig)
    await rig.breathe()
    motion.advance(1)
    rig.press("go-on").lift()
    assert rig.page == "TablePage"
