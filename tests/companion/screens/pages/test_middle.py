"""The layout for the middle of the table, and how claims look in either layout."""

import pytest

from tests.companion.screens import scenes

# isort: split
from companion.screens.games.default.claim import ClaimPicture
from companion.screens.kit import Dice, Text
from companion.screens.kit import dice as dice_painting
from companion.screens.pages.table.banner import Banner
from companion.screens.pages.table.felt import Felt
from companion.screens.pages.table.seat import Seat

MM_IN_A_DP = 25.4 / 160
CAPITALS_IN_A_LINE = 0.58  # of the display font's line height
READ_FROM_A_METRE = 4.4  # mm, which is 15 minutes of arc


def downwards(text):
    """The way from the top of its letters to their foot, on the screen."""
    (top_x, top_y), (x, y) = text.to_window(text.x, text.y + 1), text.to_window(text.x, text.y)
    return round(x - top_x), round(y - top_y)


def millimetres(text):
    *_, height = text.inked
    return height * CAPITALS_IN_A_LINE * MM_IN_A_DP


def pytest_generate_tests(metafunc):
    if "players" in metafunc.fixturenames:
        metafunc.parametrize("players", range(2, 11) if metafunc.config.getoption("--long") else (3, 10))


@pytest.mark.parametrize("size", ["small", "sideways"])
async def test_each_seat_is_read_from_its_own_edge_with_the_clock(rig, players, size):
    rig.phone.settings.change(middle=True)
    rig.link.begin("mia", [""] * players)
    rig.resize(size)
    [felt], edges = rig.widgets(Felt), []
    for number in range(players):
        seat = rig.find(f"seat-{number}")
        gaps = {
            (0, -1): seat.y - felt.y,
            (-1, 0): seat.x - felt.x,
            (0, 1): felt.top - seat.top,
            (1, 0): felt.right - seat.right,
        }
        edge = downwards(seat.plate.title)
        assert edge == downwards(seat.plate.numeral) and gaps[edge] < 5
        assert millimetres(seat.plate.numeral) > READ_FROM_A_METRE
        edges.append(list(gaps).index(edge))
    assert edges == sorted(edges)


@pytest.mark.parametrize("size", ["small", "sideways"])
async def test_the_turn_and_the_claim_are_read_from_a_metre_by_whoever_answers(rig, size):
    await scenes.middle_five(rig)
    rig.resize(size)
    [banner], [claim] = rig.widgets(Banner), rig.widgets(ClaimPicture)
    [name] = [each for each in banner.walk(restrict=True) if isinstance(each, Text) and each.text == "Mia"]
    assert min(millimetres(name), millimetres(claim.words)) > READ_FROM_A_METRE
    assert downwards(name) == downwards(claim.words) == downwards(rig.find("seat-3").plate.title)


async def test_one_key_changes_the_layout_and_it_is_remembered(rig):
    await scenes.mia_claim(rig)
    await rig.tap("middle")
    assert rig.phone.settings.preferences.middle
    await rig.tap("claim")
    assert "To beat: 53" in rig.texts()
    await rig.tap("claim-54", "middle")
    assert (rig.link.record.game.standing, rig.phone.settings.preferences.middle) == (54, False)


@pytest.mark.parametrize(
    "scene", [scenes.mia_claim, scenes.liars_bid, scenes.hand_faces, scenes.hand_decide, scenes.middle_bid]
)
async def test_no_die_is_painted_for_a_claim_or_its_picker(rig, scene, monkeypatch):
    await scene(rig)
    rig.phone.settle()
    painted = []
    monkeypatch.setattr(dice_painting, "_PIPS", _Noting(dice_painting._PIPS, painted))
    rig.resize("phone")  # which paints everything anew
    assert rig.widgets(ClaimPicture) and not rig.widgets(Dice)
    assert not any(painted)
    rig.link.begin("mia", scenes.FRIENDS, script="0 roll, 0 claim 54, 1 lift 43")
    rig.phone.settle()
    assert set(filter(None, painted)) == {4, 3}


class _Noting:
    def __init__(self, pips, faces):
        self.pips, self.faces = pips, faces

    def __getitem__(self, face):
        self.faces.append(face)
        return self.pips[face]


async def test_a_claim_makes_only_two_of_ten_seats_anew(rig):
    rig.link.begin("liars-dice", scenes.TEN, script="0 roll, ready, 0 claim 93")
    before = set(rig.widgets(Seat))
    rig.link.play("1 claim 94")
    assert {seat.name for seat in set(rig.widgets(Seat)) - before} == {"seat-1", "seat-2"}
