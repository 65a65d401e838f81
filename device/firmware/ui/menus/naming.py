"""Naming a player on the box: from the names that it has known, or by initials."""

from device.firmware.game import known_names
from device.firmware.ui.dialogs.menu import Menu
from device.firmware.ui.dialogs.question import Question
from device.firmware.ui.input import controls
from device.firmware.ui.kit import signs
from device.firmware.ui.kit.canvas import Canvas
from device.firmware.ui.kit.picker import CLAIM_Y, between_arrows
from device.firmware.ui.kit.screen import Screen
from device.firmware.ui.stage import Stage
from shared_rules.refusal import Illegal
from shared_rules.spelling import NAME_PIXELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from device.firmware.ui.dialogs.menu import Row

_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜÆØÅ"
_MOST_INITIALS = 3
_DONE_Y = 43
_INITIALS, _NO_NAME, _FORGET = range(3)  # the rows that are no names


class Naming(Menu):
    takes_name = True

    def __init__(
        self, stage: Stage, title: str, taken: list[str], named: "Callable[[str], object]", now: str = ""
    ) -> None:
        """`taken` are the others' names at this table. The list begins at the seat's name `now`."""
        say, canvas = stage.say, stage.display.canvas
        known = known_names.load()
        rows: list[Row] = []
        for name in ([now] if now else []) + [name for name in known if name != now]:
            if name not in taken and (spelled := canvas.font.spelled(name)):
                rows.append((canvas.clip(spelled, NAME_PIXELS), "", name))
        rows += [(say("initials"), "", _INITIALS), (say("no-name"), "", _NO_NAME)]
        if known:
            rows.append((say("forget-names"), "", _FORGET))
        super().__init__(stage, title, rows, self._chosen)
        self._taken = taken
        self._named = named

    def _chosen(self, row: str | int) -> None:
        stage = self._stage
        if row == _INITIALS:
            stage.open(Initials(stage, self._title, self))
        elif row == _FORGET:
            stage.open(Question(stage, stage.say("sure-forget-names"), self._forget, no=self.reopen))
        else:
            self.take_name(row if isinstance(row, str) else "")

    def _forget(self) -> None:
        known_names.forget()
        self.rows, self.at = [row for row in self.rows if row[2] in (_INITIALS, _NO_NAME)], 0
        self.reopen()

    def take_name(self, name: str) -> None:
        if name and name in self._taken:
            raise Illegal("name-taken")
        self._stage.close()
        self._named(name)


class Initials(Screen):
    takes_name = True

    def __init__(self, stage: Stage, title: str, naming: Naming) -> None:
        self._stage = stage
        self._title = title
        self._naming = naming
        self._initials = ""
        self._at = 0

    def _choices(self) -> list[str]:
        """After the first letter, the picker starts at none, which ends the name."""
        return ([""] if self._initials else []) + list(_LETTERS)

    def take_name(self, name: str) -> None:
        self._naming.take_name(name)

    def key(self, event: int) -> None:
        choices = self._choices()
        if event in controls.STEPS:
            self._at = (self._at + controls.direction(event)) % len(choices)
        elif event == controls.OK:
            name = self._initials + choices[self._at]
            if name == self._initials or len(name) == _MOST_INITIALS:
                self.take_name(name)
            else:
                self._initials, self._at = name, 0
        elif event == controls.PEEK and self._initials:
            self._initials, self._at = self._initials[:-1], 0
        elif event in (controls.PEEK, controls.MENU):
            self._naming.reopen()

    def draw(self, canvas: Canvas) -> None:
        say, letter = self._stage.say, self._choices()[self._at]
        canvas.title(self._title, say("initials"))
        canvas.headline(self._initials + " " + between_arrows(letter or signs.MORE), CLAIM_Y)
        canvas.centre(say("ok-adds-letter" if letter else "ok-ends-name"), _DONE_Y)
        canvas.hint(say("menu-keys"))
