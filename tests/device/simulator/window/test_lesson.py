"""The first launch's lesson follows the game, whatever the player does."""

import pytest

from tests.support.app_at_table import open_app

# isort: split
from companion import words
from device.simulator.harness import Harness
from device.simulator.window import lesson
from device.simulator.window.teacher import Teacher, begin_lesson
from shared_rules.record import Record
from tests.shared_rules import kit

SPOKEN_ROUND = "0 roll, 0 look, 0 speak, show 43, 0 verdict 1"


def after(script):
    record = Record(lesson.first_table())
    for text in filter(str.strip, script.split(",")):
        record.play(kit.move(text))
    return record


@pytest.mark.parametrize(
    ("script", "said"),
    [
        ("", "Player 1 begins: hold Space"),
        ("0 roll", "Player 1: hold PEEK"),
        ("0 roll, 0 look", "hands the box on. Player 2: shake (Space) to believe it, or raise the hood"),
        ("0 roll, 0 look, 0 speak", "Player 2: do you believe Player 1?"),
        ("0 roll, 0 look, 0 speak, 1 roll, 1 look", "Bot 3 can't hear you"),
        ("0 roll, 0 look, 0 speak, 1 roll, 1 claim 54", "Bot 3 is playing"),
        ("0 roll, 0 claim 21", "Player 2: nothing beats Mia"),
        ("0 roll, 0 look, 0 speak, show 43", "who loses: Player 1 if the dice are lower, else Player 2"),
        (SPOKEN_ROUND, "next round. Player 1: shake"),
        (SPOKEN_ROUND + ", 0 roll, 0 claim 54", "do you believe"),
        (SPOKEN_ROUND + ", 0 roll, 0 claim 54, 1 lift 66", "next round. Player 2: shake"),
        ("0 roll, 0 claim 54, 1 lift 31," * 2, "That is the whole game"),
        ("stop", "That is the whole game"),
    ],
)
def test_each_moment_has_its_line(script, said):
    record = after(script)
    assert said in lesson.line(record.game, words.speaker("en"))
    assert len({lesson.line(record.game, words.speaker(language)) for language in ("en", "de", "da")}) == 3


async def test_two_bots_are_offered_when_the_box_has_no_game_to_ask_about(tmp_path):
    async with Harness() as table, open_app(table, tmp_path) as app:
        await table.ask(app.link.start(lesson.first_table()))
        await table.box.until(lambda: app.link.record)
        begin_lesson(app.rig.device.data_folder, app.link.record.setup.id)
        teacher = Teacher(app.rig.phone)

        def keys():
            return {each.name: each for each in teacher.walk(restrict=True) if hasattr(each, "action")}

        while not app.game.over:
            assert list(keys()) == ["lesson-skip"]
            await table.box.run(4000)
            table.load_dice(3, 1)
            await app.move(table.box.shake())
            await app.claim(66)
            await app.end_round("lift")
        keys()["lesson-bots"].action()
        await table.box.until(lambda: app.link.status.asking or not app.game.over)
        assert (app.link.status.asking, app.game.bots, teacher.line) == (False, [0, 2, 2], "")
