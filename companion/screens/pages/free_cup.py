"""The free cup: hidden dice, a count of rolls and looks, and no referee."""

from collections.abc import Hashable

from kivy.metrics import dp
from kivy.uix.widget import Widget

from companion.link import Link, Status
from companion.screens.feedback import Cue
from companion.screens.kit import (
    HIDDEN_FACE,
    Button,
    Card,
    Column,
    Dice,
    Page,
    Paragraph,
    Row,
    Stage,
    Text,
    footer,
    tall,
    theme,
)
from companion.screens.kit.cloth import Cloth
from companion.screens.kit.layout import balanced_columns

from .status import StatusBar


class FreeCupPage(Page):
    def __init__(self, stage: Stage, link: Link, bar: StatusBar, cue: Cue) -> None:
        super().__init__(stage)
        self.link, self.bar, self.cue = link, bar, cue
        self._told = link.status

    def shows(self) -> Hashable:
        return self.link.status, self.link.state

    def changed(self, move: bytes | None) -> None:
        cup, told = self.link.status, self._told
        self._told = cup
        if cup and told:
            self._announce(cup, told)
        super().changed(move)

    def _announce(self, cup: Status, before: Status) -> None:
        if cup.extra_looks > before.extra_looks:
            self.stage.alert(self.say("looked", cup.looks), "eye")
            self.cue("alarm")
        elif cup.rolls != before.rolls or (before.shown and not cup.shown):
            self.cue("roll")
        elif cup.looks > before.looks:
            self.cue("look")

    def build(self) -> Widget:
        stage, say, cup = self.stage, self.say, self.link.status
        assert cup
        faces = sorted(cup.shown, reverse=True) or [HIDDEN_FACE] * cup.free_cup
        across = len(faces) if self.landscape else balanced_columns(len(faces))
        rows = [
            Dice(
                faces[at : at + across],
                80 * self.zoom,
                tilt=5,
                size_hint_max_y=dp(96) * self.zoom,
            )
            for at in range(0, len(faces), across)
        ]
        cloth = Cloth(Column(Widget(size_hint_y=0.01), *rows, Widget(size_hint_y=0.01), pad=(36, 14)))
        counts = Row(self._count("rolls", cup.rolls), self._count("looks", cup.looks), **tall(68))
        away = Button("put-away", say("free-cup-away"), lambda: stage.send(self.link.free_cup(dice=0)))
        return Column(
            self.bar.around(Text(say("free-cup"), 20, font=theme.DISPLAY, align="center")),
            self.bar.warning(),
            Column(cloth, pad=(theme.MARGIN, 0)),
            footer(self._marks(cup), counts, away),
            gap=0,
        )

    def _marks(self, cup: Status) -> Widget:
        """What the next holder should know, or else how dice are kept."""
        marks = [self.say("cup-kept", cup.kept)] if cup.kept else []
        if cup.extra_looks:
            marks.append(self.say("cup-extra-looks", cup.extra_looks))
        if not marks:
            return Paragraph(self.say("free-cup-how"), 13, theme.MUTED, align="center")
        color = theme.RED if cup.extra_looks else theme.GOLD
        return Paragraph(" · ".join(marks), 17, color, font=theme.BOLD, align="center")

    def _count(self, what: str, count: int) -> Widget:
        return Card(
            Text(str(count), 30, font=theme.DISPLAY, align="center", **tall(38)),
            Text(self.say("free-cup-" + what), 14, theme.MUTED, align="center", **tall(20)),
            gap=0,
            pad=5,
        )
