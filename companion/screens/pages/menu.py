"""The menu: a list of ways to other pages."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field

from kivy.uix.widget import Widget

from companion.screens.kit import Page, Sheet, Stage, entry


@dataclass(frozen=True)
class MenuItem:
    name: str
    word: str
    icon: str
    page: Callable[[], Page] = field(compare=False)


class MenuSheet(Sheet):
    def __init__(self, stage: Stage, items: Callable[[], list[MenuItem]]) -> None:
        super().__init__(stage)
        self.items = items

    def shows(self) -> Hashable:
        return tuple(self.items())

    def build(self) -> Widget:
        return self.sheet(self.say("menu"), *map(self._line, self.items()))

    def _line(self, item: MenuItem) -> Widget:
        return entry(item.name, self.say(item.word), lambda: self.stage.open(item.page()), lead=item.icon)
