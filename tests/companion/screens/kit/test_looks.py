"""Players can be told apart, by anyone's eyes."""

from itertools import combinations
from math import dist

import pytest

from tests.companion.screens.faults import CONTRAST, linear, ratio

# isort: split
from PIL import Image

from companion.screens.kit import Page, Row, Token, tall, theme
from companion.screens.kit.camera import photograph
from companion.screens.kit.looks import People
from companion.words import speaker

FIVE = ("Jonas", "Julia", "Jürgen", "Mia", "Maximilian")
# On linear RGB. Both kinds of red-green blindness at their worst, by Machado, Oliveira and Fernandes.
EYES = {
    "usual": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": ((0.1523, 1.0526, -0.2049), (0.1145, 0.7863, 0.0992), (-0.0039, -0.0481, 1.0520)),
    "deuteranopia": ((0.3673, 0.8606, -0.2280), (0.2801, 0.6725, 0.0474), (-0.0118, 0.0429, 0.9689)),
}
TO_XYZ = ((0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728))  # white is 1, 1, 1
PLAINLY_DIFFERENT = 20  # in CIELAB, where 2 can just be noticed
SMALLEST_TOKEN = 24


def times(matrix, color):
    return [min(1, max(0, sum(a * b for a, b in zip(row, color, strict=True)))) for row in matrix]


def seen(color, eyes):
    """In CIELAB."""
    xyz = times(TO_XYZ, times(EYES[eyes], linear(color)))
    x, y, z = (part ** (1 / 3) if part > 0.008856 else 7.787 * part + 16 / 116 for part in xyz)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def looks(names, colors=None):
    return People((colors or {}).get, lambda: speaker("en")).of(names, [0] * len(names))


@pytest.mark.parametrize("eyes", EYES)
def test_any_two_colours_differ_plainly(eyes):
    nearest = min(dist(seen(one, eyes), seen(other, eyes)) for one, other in combinations(theme.SEATS, 2))
    assert nearest > PLAINLY_DIFFERENT


def test_the_simulation_confuses_a_red_and_a_green():
    red, green = (0.8, 0.35, 0.2), (0.45, 0.58, 0.15)
    assert dist(seen(red, "usual"), seen(green, "usual")) > 3 * PLAINLY_DIFFERENT
    assert dist(seen(red, "deuteranopia"), seen(green, "deuteranopia")) < PLAINLY_DIFFERENT / 2


def test_every_colour_carries_words_and_can_be_words():
    assert min(ratio(color, other) for color in theme.SEATS for other in (theme.INK, theme.CARD)) >= CONTRAST


@pytest.mark.parametrize("eyes", EYES)
@pytest.mark.parametrize("colors", [{}, dict.fromkeys(FIVE, 3)], ids=["own colours", "all one colour"])
async def test_five_small_tokens_differ_in_a_fifth_of_their_pixels(rig, eyes, colors):
    class Tokens(Page):
        def build(self):
            return Row(*(Token(look, SMALLEST_TOKEN) for look in looks(FIVE, colors)), **tall(SMALLEST_TOKEN))

    rig.phone.stage.open(Tokens(rig.phone.stage))
    rig.phone.settle()
    pictures = []
    for token in rig.widgets(Token):
        texture = photograph(token)
        picture = Image.frombytes("RGBA", texture.size, texture.pixels).tobytes()
        pixels = [[part / 255 for part in picture[at : at + 3]] for at in range(0, len(picture), 4)]
        pictures.append([seen(pixel, eyes) for pixel in pixels])
    assert len(pictures) == len(FIVE)
    for one, other in combinations(pictures, 2):
        different = sum(dist(*pair) > PLAINLY_DIFFERENT for pair in zip(one, other, strict=True))
        assert different > len(one) / 5


@pytest.mark.parametrize(
    ("names", "letters"),
    [
        (FIVE, "Jo Jul Jür Mi Ma"),
        (("Anna Berg", "Anna Koch", "Maxine", "Maximilian"), "AB AK Mn Mm"),
        (("", "", "Table 2", "🎲", "🎲🎲"), "1 P2 T2 ? ?1"),
        (("Jo", "Jö", "jo", "Jonas"), "Jo J1 J2 Jon"),
    ],
)
def test_no_two_at_a_table_have_the_same_letters(names, letters):
    assert [look.letters for look in looks(names)] == letters.split()


def test_a_regular_keeps_their_colour_in_any_seat_and_others_make_way():
    for names in (("Mia", "", "Ben"), ("", "Ben", "Mia")):
        table = looks(names, {"Mia": 1})
        assert table[names.index("Mia")].color == theme.SEATS[1]
        assert len({look.color for look in table}) == 3


def test_ten_regulars_of_one_colour_have_ten_shapes():
    names = [f"Guest {letter}" for letter in "ABCDEFGHIJ"]
    table = looks(names, dict.fromkeys(names, 4))
    assert {look.color for look in table} == {theme.SEATS[4]}
    assert len({look.shape for look in table}) == len({look.letters for look in table}) == 10
