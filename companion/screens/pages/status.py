"""The bar over the home pages: the connection, the box's battery and the menu."""

from collections.abc import Callable, Hashable

from kivy.metrics import dp
from kivy.uix.widget import Widget

from companion.link import Link, State
from companion.screens.kit import (
    Card,
    Drawn,
    Icon,
    Page,
    Paragraph,
    Row,
    Stage,
    Text,
    Tile,
    entry,
    icon_button,
    paint,
    tall,
    theme,
    wide,
)

from .connect import situation


class StatusBar:
    """`menu` and `connection` make the pages that its buttons open. `tonight` gives a third, or None."""

    def __init__(
        self,
        stage: Stage,
        link: Link,
        menu: Callable[[], Page],
        connection: Callable[[], Page],
        tonight: Callable[[], Callable[[], Page] | None],
    ) -> None:
        self._stage, self._link = stage, link
        self._menu, self._connection, self._tonight = menu, connection, tonight

    def shows(self) -> Hashable:
        """What the bar and the warning show, as a key for a Slot."""
        status = self._link.status
        return (
            self._link.state is State.CONNECTED,
            status and (status.battery, status.flags),
            bool(self._tonight()),
        )

    def around(self, middle: Widget) -> Widget:
        menu = icon_button("menu", "menu", lambda: self._stage.open(self._menu()))
        state = Row(*self._state(), gap=4, pad=(6, 0, 0, 0))
        connection = Tile("connection", state, self._open_connection, theme.CLEAR, **wide(100), **tall(48))
        page = self._tonight()
        tonight = icon_button("tonight", "crown", lambda: self._stage.open(page())) if page else None
        return Row(connection, middle, tonight, menu, gap=2, pad=(2, 0), **tall(theme.TARGET))

    def warning(self) -> Widget | None:
        status = self._link.status
        if not status or self._link.state is not State.CONNECTED:
            return None
        flags = (
            ("asking", status.asking),
            ("not-saving", status.not_saving),
            ("battery-low", status.low_battery),
        )
        keys = [key for key, raised in flags if raised][:1]
        # No other warning may hide this one, as the table can't hear a cheat meanwhile.
        if status.silenced:
            keys.append("box-silenced")
        if not keys:
            return None
        text = " ".join(map(self._stage.say, keys))
        words = Paragraph(text, 13, theme.INK, font=theme.BOLD, align="center")
        return Card(words, fill=theme.GOLD, pad=(8, 3))

    def situation(self) -> tuple[str, str]:
        return situation(self._link, self._stage.say)

    def away_note(self) -> Widget:
        """Why there is no link, and the way to the page that helps with it."""
        title, advice = self.situation()
        return entry("away", title, self._open_connection, advice, Icon("unlinked", theme.RED))

    def _open_connection(self) -> None:
        self._stage.open(self._connection())

    def _state(self) -> list[Widget]:
        say, status = self._stage.say, self._link.status
        if self._link.state is not State.CONNECTED:
            return [Icon("unlinked", theme.RED, 20), Text(say("link-away"), 13, theme.RED, theme.BOLD)]
        linked = Icon("bluetooth", theme.GREEN, 20)
        if not status or status.battery is None:
            return [linked, Text(say("link-connected"), 13, theme.MUTED)]
        color = theme.RED if status.low_battery else theme.MUTED
        return [linked, _Battery(status.battery, color), Text(f"{status.battery}%", 13, color, theme.BOLD)]


class _Battery(Drawn):
    def __init__(self, percent: int, color: theme.Color) -> None:
        super().__init__(**wide(24))
        self.percent, self.color = percent, color

    def draw(self) -> None:
        x, y = self.x, self.center_y
        paint.slab(self.color, x, y - dp(6), dp(21), dp(12), dp(3))
        paint.slab(self.color, x + dp(20), y - dp(2.5), dp(3.5), dp(5), dp(1))
        paint.slab(theme.NIGHT, x + dp(1.5), y - dp(4.5), dp(18), dp(9), dp(2))
        paint.slab(self.color, x + dp(3), y - dp(3), dp(15) * min(100, self.percent) / 100, dp(6), dp(1))
