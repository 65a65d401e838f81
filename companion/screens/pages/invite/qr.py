"""An address as a QR code."""

from typing import Any

from kivy.graphics import Color, Rectangle
from kivy.graphics.texture import Texture

from companion.screens.kit import paint

_QUIET_MODULES = 4  # the margin that scanners need
_DARK, _LIGHT = b"\0\0\0\xff", b"\xff\xff\xff\xff"


class QrCode(paint.Leaf):
    def __init__(self, url: str, **layout: Any) -> None:
        import segno  # slow to import, and most launches invite nobody

        super().__init__(**layout)
        rows = list(segno.make_qr(url, error="m").matrix_iter(border=_QUIET_MODULES))
        self._pixels = b"".join(_DARK if dark else _LIGHT for row in reversed(rows) for dark in row)
        self._texture = Texture.create(size=(len(rows), len(rows)))
        self._texture.mag_filter = "nearest"
        # Android may throw textures away while the host is in its settings, turning the hotspot on.
        self._texture.add_reload_observer(self._fill)
        self._fill(self._texture)

    def _fill(self, texture: Texture) -> None:
        texture.blit_buffer(self._pixels, colorfmt="rgba")

    def draw(self) -> None:
        modules = self._texture.width
        side = min(self.size) // modules * modules  # whole pixels to each, for sharp edges
        corner = (round(self.center_x - side / 2), round(self.center_y - side / 2))
        Color(1, 1, 1)
        Rectangle(texture=self._texture, pos=corner, size=(side, side))
