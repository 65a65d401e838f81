"""Names that are written from right to left."""

import pytest
from PIL import Image

from tests.companion.screens.keyboard import keys

# isort: split
from companion.screens.kit import Text
from companion.screens.kit.direction import as_drawn


@pytest.mark.parametrize(
    ("text", "drawn"),
    [
        ("Jürgen 🎲", "Jürgen 🎲"),
        ("שרה", "הרש"),
        ("שרה (Sara) loses a life", "הרש (Sara) loses a life"),
        ("Pass to שרה לוי\nand דן", "Pass to יול הרש\nand ןד"),
        ("محمد", "\ufeaa\ufee4\ufea4\ufee3"),  # final, middle, middle and first form
        ("\u2067דן\u2069\u2029\U000e0fff", "ןד"),
    ],
)
def test_the_order_on_the_screen(text, drawn):
    assert as_drawn(text).replace("\U000e0fff", "") == drawn


async def test_a_hebrew_name_starts_at_the_right(rig, tmp_path):
    name = "לרררר"  # only its first letter is tall
    rig.link.connect()
    await rig.tap("player-0")
    await keys(rig, name)
    await rig.tap("done", "done")
    rig.phone.settle()
    [text] = [each for each in rig.widgets(Text) if each.text == name]
    text.export_to_png(str(tmp_path / "name.png"))
    ink = Image.open(tmp_path / "name.png").getchannel("A").point(lambda level: 255 * (level > 100))
    ink = ink.crop(ink.getbbox())
    tall_from, *_ = ink.crop((0, 0, ink.width, 1)).getbbox()
    assert tall_from > ink.width / 2
