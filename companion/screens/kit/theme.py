"""One theme, dark for a pub. Sizes elsewhere are in dp."""

from font_fredoka_one import font_files
from kivy.utils import get_color_from_hex

Color = tuple[float, ...]


def _hex(code: str) -> Color:
    return tuple(get_color_from_hex(code))


NIGHT = _hex("#13101F")
CARD = _hex("#221D36")
RAISED = _hex("#3A3259")
TEXT = _hex("#FFF8EC")
MUTED = _hex("#C0B8DA")
INK = _hex("#1A1426")  # text on any bright colour
GOLD = _hex("#FFC53D")
STRAW = _hex("#FFE49A")  # gold, light enough for small text on the felt
RED = _hex("#FF8078")
GREEN = _hex("#62E6A0")
IVORY = _hex("#FFFBF0")
HIDDEN = _hex("#6A55C4")  # the back of a die
FELT = _hex("#0E6154")
FELT_EDGE = _hex("#07352F")
RAIL = _hex("#4B3229")
BLACK = (0.0, 0.0, 0.0, 1.0)
CLEAR = (0.0, 0.0, 0.0, 0.0)

# They differ in lightness and from blue to yellow as well, which red-green blindness leaves alone.
_SEATS = "#FF5E14 #AEEEFF #E5F401 #D767A7 #9179FF #8DFFCD #FAEC70 #C47B74 #A0B1FC #DEB16E"
SEATS = tuple(_hex(code) for code in _SEATS.split())

BODY = "data/fonts/Roboto-Regular.ttf"
BOLD = "data/fonts/Roboto-Bold.ttf"
DISPLAY = font_files["FredokaOne"]
WIDE = "data/fonts/DejaVuSans.ttf"  # for the letters and emoji that the others lack

TARGET = 48  # the least side of anything that can be touched
GAP = 8
MARGIN = 12
RADIUS = 12
COLUMN = 560  # a list is no wider, even on a tablet


def mix(first: Color, second: Color, share: float) -> Color:
    return tuple(a + (b - a) * share for a, b in zip(first, second, strict=True))


def faded(color: Color, alpha: float) -> Color:
    red, green, blue, _ = color
    return red, green, blue, alpha


def is_clear(color: Color) -> bool:
    *_, alpha = color
    return alpha == 0


def ink_on(fill: Color) -> Color:
    red, green, blue, _ = fill
    brightness = 0.3 * red + 0.6 * green + 0.1 * blue  # as the eye weighs them
    return INK if brightness > 0.5 and not is_clear(fill) else TEXT
