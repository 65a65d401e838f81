"""A move on offer, as a key of the table or as a line of a sheet."""

from dataclasses import dataclass, field
from typing import Any

from kivy.uix.widget import Widget

from companion.screens.kit import Action, Button, Hold, entry, theme


@dataclass(frozen=True)
class Offer:
    name: str
    text: str
    icon: str
    action: Action = field(compare=False)
    fill: theme.Color = theme.RAISED
    held: bool = False  # it ends the round, so its key has to be held down
    rare: bool = False  # it never has a key on the table itself
    about: bytes = b""  # what tells it from another with the same words

    def key(self, zoom: float, with_icon: bool = True, **layout: Any) -> Widget:
        key_class, points = (Hold, 19) if self.held else (Button, 16)
        icon, layout = self.icon if with_icon else "", layout or {"size_hint_y": 1}
        return key_class(self.name, self.text, self.action, icon, self.fill, points * zoom, **layout)

    def line(self) -> Widget:
        return entry(self.name, self.text, self.action, lead=self.icon, trail=None)
