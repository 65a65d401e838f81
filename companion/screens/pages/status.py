"""The bar over the home pages: the connection, the box's battery and the menu."""

from typing import TYPE_CHECKING

from kivy.metrics import dp
from kivy.uix.widget import Widget

from companion.link import Link, State
from companion.screens.kit import (
    Card,
    Drawn,
    Icon,
    Paragraph,
    Row,
    Text,
    Tile,
    icon_button,
    paint,
    tall,
    theme,
    wide,
)

if TYPE_CHECKING:
    from companion.screens.root import AppRoot


def status_of(link: Link) -> tuple[object, ...]:
    """What the bar and the warning show, as a key for a Slot."""
    status = link.status
    return link.state is State.CONNECTED, status and (status.battery, status.flags)


def bar(phone: "AppRoot", middle: Widget) -> Widget:
    # The menu leads to pages that have this bar.
    from .menu import MenuSheet

    menu = icon_button("menu", "menu", lambda: phone.open(MenuSheet(phone)))
    return Row(_connection(phone), middle, menu, gap=2, pad=(2, 0), **tall(theme.TARGET))


def warning(phone: "AppRoot") -> Widget | None:
    status = phone.link.status
    if not status or phone.link.state is not State.CONNECTED:
        return None
    flags = (
        ("asking", status.asking),
        ("not-saving", status.not_saving),
        ("battery-low", status.low_battery),
    )
    for key, raised in flags:
        if raised:
            words = Paragraph(phone.say(key), 13, theme.INK, font=theme.BOLD, align="center")
            return Card(words, fill=theme.GOLD, pad=(8, 3))
    return None


def _connection(phone: "AppRoot") -> Widget:
    from .connect import ConnectPage

    link = phone.link
    if link.state is not State.CONNECTED:
        words = Text(phone.say("link-away"), 13, theme.RED, theme.BOLD)
        parts = [Icon("unlinked", theme.RED, 20), words]
    elif link.status and link.status.battery is not None:
        color = theme.RED if link.status.low_battery else theme.MUTED
        words = Text(f"{link.status.battery}%", 13, color, theme.BOLD)
        parts = [Icon("bluetooth", theme.GREEN, 20), _Battery(link.status.battery, color), words]
    else:
        parts = [Icon("bluetooth", theme.GREEN, 20), Text(phone.say("link-connected"), 13, theme.MUTED)]
    content = Row(*parts, gap=4, pad=(6, 0, 0, 0))
    return Tile(
        "connection", content, lambda: phone.open(ConnectPage(phone)), theme.CLEAR, **wide(100), **tall(48)
    )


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
