"""The bar over the box that teaches the first game. A file names that game until the lesson is over."""

import json
from contextlib import suppress
from functools import partial
from pathlib import Path

import companion.screens  # noqa: F401  # sets Kivy up

# isort: split
from kivy.uix.widget import Widget

from companion.screens.kit import Action, Button, Card, Row, Slot, Stack, Text, tall, theme, wide
from companion.screens.root import AppRoot
from device.simulator.window import lesson
from shared_rules.game_setup import Setup

_FILE = "lesson.json"
_FORMAT = 1
_HEIGHT = 100
_BUTTON_WIDTH = 132


def begin_lesson(folder: Path, game_id: bytes) -> None:
    (folder / _FILE).write_text(json.dumps({"format": _FORMAT, "game": game_id.hex()}))


def _game_being_taught(folder: Path) -> bytes | None:
    try:
        return bytes.fromhex(json.loads((folder / _FILE).read_text())["game"])
    except (OSError, ValueError, LookupError, TypeError):
        return None


class Teacher(Slot):
    """It has no height once the lesson is over, which it also is when another game begins."""

    def __init__(self, phone: AppRoot) -> None:
        super().__init__()
        self._phone, self._folder = phone, phone.platform.data_folder
        self._game_id = _game_being_taught(self._folder)
        self.line = ""
        phone.link.listeners.append(self._follow)
        phone.settings.listeners.append(self._follow)
        self._follow()

    def _follow(self, *_: object) -> None:
        link = self._phone.link
        if self._game_id and link.record and link.record.setup.id != self._game_id:
            self._forget()
        in_free_cup = link.status and link.status.free_cup
        teaches = self._game_id and not in_free_cup
        self.line = lesson.line(link.record.game, self._phone.stage.say) if teaches and link.record else ""
        self.show(self.line, self._bar)

    def _bar(self) -> Widget | None:
        record, say = self._phone.link.record, self._phone.stage.say
        if not self.line or not record:
            return None
        actions: dict[str, Action] = {"lesson-skip": self._skip}
        if record.game.over:
            actions = {
                "lesson-bots": partial(self._play, lesson.against_bots()),
                "lesson-same-table": partial(self._play, lesson.same_table()),
            }
        buttons = [
            Button(name, say(name), do, points=16, **tall(theme.TARGET)) for name, do in actions.items()
        ]
        keys = Stack(*buttons, gap=4, pos_hint={"center_y": 0.5}, **wide(_BUTTON_WIDTH))
        words = Text(self.line, 19, theme.STRAW, theme.BOLD, least=15)
        return Card(Row(words, keys, gap=12, **tall(_HEIGHT)), pad=(16, 6))

    def _skip(self) -> None:
        """The lesson's table has a seat too many for one person, so it goes if nothing would be lost."""
        record = self._phone.link.record
        if record and record.moves:
            self._end()
        else:
            self._play(lesson.against_bots())

    def _play(self, setup: Setup) -> None:
        self._end()
        self._phone.stage.send(self._phone.link.start(setup))

    def _end(self) -> None:
        self._forget()
        self._follow()

    def _forget(self) -> None:
        self._game_id = None
        with suppress(OSError):  # then it is merely offered again
            (self._folder / _FILE).unlink()
