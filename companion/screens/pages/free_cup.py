"""The free cup: hidden dice, a count of rolls and looks, and no referee."""

from collections.abc import Hashable

from kivy.uix.widget import Widget

from companion.screens.kit import Button, Card, Column, Dice, Page, Row, Text, footer, tall, theme

from . import status
from .table.felt import Cloth


class FreeCupPage(Page):
    _seen = (0, 0)

    def shows(self) -> Hashable:
        return self.phone.link.status, self.phone.link.state

    def changed(self, move: bytes | None) -> None:
        cup = self.phone.link.status
        if cup and (cup.rolls, cup.looks) != self._seen:
            if cup.looks > 1:
                self.phone.notice.show(self.say("looked", cup.looks), "eye", theme.GOLD, flash=True)
            self.phone.feedback.cue("alarm" if cup.looks > 1 else "look" if cup.looks else "roll")
            self._seen = (cup.rolls, cup.looks)
        super().changed(move)

    def build(self) -> Widget:
        phone, say, cup = self.phone, self.say, self.phone.link.status
        assert cup
        faces = sorted(cup.shown, reverse=True) or [0] * cup.free_cup
        across = 6 if self.landscape else 2 if len(faces) == 4 else 3
        rows = [
            Dice(
                faces[at : at + across],
                80 * self.zoom,
                tilt=5,
                size_hint_max_y=tall(96 * self.zoom)["height"],
            )
            for at in range(0, len(faces), across)
        ]
        cloth = Cloth(Column(Widget(size_hint_y=0.01), *rows, Widget(size_hint_y=0.01), pad=(36, 14)))
        counts = Row(self._count("rolls", cup.rolls), self._count("looks", cup.looks), **tall(68))
        away = Button("put-away", say("free-cup-away"), lambda: phone.send(phone.link.free_cup(0)))
        return Column(
            status.bar(phone, Text(say("free-cup"), 20, font=theme.DISPLAY, align="center")),
            status.warning(phone),
            Column(cloth, pad=(theme.MARGIN, 0)),
            footer(counts, away),
            gap=0,
        )

    def _count(self, what: str, count: int) -> Widget:
        return Card(
            Text(str(count), 30, font=theme.DISPLAY, align="center", **tall(38)),
            Text(self.say("free-cup-" + what), 14, theme.MUTED, align="center", **tall(20)),
            gap=0,
            pad=5,
        )
