"""Line icons on a grid of 24, with y upwards. A stroke is x, y pairs; three numbers are a circle."""

from typing import Any

from kivy.metrics import dp

from . import paint, theme

ICONS = {
    "back": "15 5 8 12 15 19",
    "next": "9 5 16 12 9 19",
    "up": "5 9 12 16 19 9",
    "down": "5 15 12 8 19 15",
    "close": "6 6 18 18; 6 18 18 6",
    "plus": "5 12 19 12; 12 5 12 19",
    "minus": "5 12 19 12",
    "check": "5 12 10 7 19 17",
    "menu": "4 6 20 6; 4 12 20 12; 4 18 20 18",
    "more": "5 12; 12 12; 19 12",
    "info": "12 12 9.5; 12 7.5 12 12; 12 16.2",
    "warning": "12 21 22 4 2 4 12 21; 12 14.5 12 11; 12 7.4",
    "bluetooth": "6 8 17 16.5 12 21 12 3 17 7.5 6 16",
    "unlinked": "6 8 17 16.5 12 21 12 3 17 7.5 6 16; 2 21 22 3",
    "settings": "3 17 5 17; 8 17 3; 11 17 21 17; 3 7 13 7; 16 7 3; 19 7 21 7",
    "history": "12 12 9.5; 12 17 12 12 16 10",
    "book": "12 18 7 20 2.5 19 2.5 5 7 6 12 4 17 6 21.5 5 21.5 19 17 20 12 18 12 4",
    "chart": "5 4 5 11; 12 4 12 20; 19 4 19 15",
    "person": "12 16.5 4; 4 4 5.5 8 9 9.5 15 9.5 18.5 8 20 4",
    "bot": "4 4 20 4 20 16 4 16 4 4; 12 16 12 21; 9 11; 15 11",
    "crown": "5 5 19 5 21.5 17 16 12.5 12 20 8 12.5 2.5 17 5 5",
    "star": "12 21.5 14.9 15.2 21.5 14.4 16.6 9.7 17.9 3 12 6.3 6.1 3 7.4 9.7 2.5 14.4 9.1 15.2 12 21.5",
    "eye": "2 12 6 16.7 12 18.7 18 16.7 22 12 18 7.3 12 5.3 6 7.3 2 12; 12 12 2.6",
    "pencil": "4 4 5 9 16 20 20 16 9 5 4 4",
    "undo": "9 20 4 15 9 10; 4 15 15 15 18.5 13.5 20 10 18.5 6.5 15 5 11 5",
    "lift": "6 10 8.5 21 15.5 21 18 10 6 10; 4 4 20 4",
    "flag": "5 3 5 21 19 21 15.5 16 19 11 5 11",
    "target": "12 12 9.5; 12 12 4.8; 12 12",
    "speech": "3 20 21 20 21 8 12 8 7 3.5 7 8 3 8 3 20",
    "die": "4 4 20 4 20 20 4 20 4 4; 8.5 15.5; 12 12; 15.5 8.5",
    "play": "7 4 20 12 7 20 7 4",
    "trash": "4 18 20 18; 9 21.5 15 21.5; 6 18 7 3 17 3 18 18",
    "export": "12 9 12 21; 7.5 17 12 21.5 16.5 17; 4 10 4 3 20 3 20 10",
    "share": "18 19 2.6; 6 12 2.6; 18 5 2.6; 8.4 13.4 15.6 17.6; 8.4 10.6 15.6 6.4",
    "import": "12 21 12 9; 7.5 13 12 8.5 16.5 13; 4 10 4 3 20 3 20 10",
    "leave": "12 21 4 21 4 3 12 3; 10 12 21 12; 17 16 21 12 17 8",
    "swap": "4 16 20 16; 16 20 20 16 16 12; 20 8 4 8; 8 12 4 8 8 4",
    "question": "7.5 16.5 8.8 19.3 12 20.5 15.2 19.3 16.4 16.4 15.2 13.8 12 11.6 12 9.3; 12 4.3",
    "restart": "20 20 20 14.5 14.5 14.5; 20 14.5 17 18.5 12 20.5 6.5 18.5 3.5 13 5 7 10 3.7 16 4.7 19.5 9",
    "middle": "8 8 16 8 16 16 8 16 8 8; 9 3 15 3; 9 21 15 21; 3 9 3 15; 21 9 21 15",
    "phone": "7 2.5 17 2.5 17 21.5 7 21.5 7 2.5; 12 6",
    "pause": "8 5 8 19; 16 5 16 19",
}
_PARTS = {
    name: tuple(tuple(map(float, part.split())) for part in strokes.split(";"))
    for name, strokes in ICONS.items()
}


def icon(name: str, color: theme.Color, x: float, y: float, side: float) -> None:
    """Paint an icon around (x, y)."""
    paint.stamp(_PARTS[name], 2.3, color, x, y, side)


class Icon(paint.Leaf):
    def __init__(self, name: str, color: theme.Color = theme.TEXT, side: float = 24, **layout: Any) -> None:
        super().__init__(**{"size_hint_x": None, "width": dp(side), **layout})
        self.shape, self.color, self.side = name, color, dp(side)

    def draw(self) -> None:
        icon(self.shape, self.color, self.center_x, self.center_y, self.side)
