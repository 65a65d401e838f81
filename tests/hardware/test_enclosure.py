"""The committed STL files pass every check, and every check complains about a spoilt box."""

from math import atan, degrees

import pytest
from manifold3d import Manifold, ManifoldError
from trimesh import Trimesh, creation, util

from hardware import checks
from hardware.box import ENCLOSURE, assemble, mesh, read_layout, solid, stl_files

BOARDS = ["feather-s3", "firebeetle"]
PRINTED = {"base": 1, "deck-feather-s3": 1, "deck-firebeetle": 1, "lid": 1, "strap": 1, "keys": 4, "hood": 1}


@pytest.fixture(scope="module")
def box():
    return assemble("feather-s3")


def printed(name):
    return mesh(ENCLOSURE / "stl" / f"{name}.stl")


def lump(size, at):
    return Manifold.cube(size, center=True).translate(at)


def test_every_file_is_in_a_box():
    assert read_layout()["boards"] == BOARDS
    assert {path.stem for path in ENCLOSURE.glob("stl/*")} == set(PRINTED)
    assert set(ENCLOSURE.glob("*/*.stl")) == {path for board in BOARDS for path in stl_files(board).values()}


@pytest.mark.parametrize("name", PRINTED)
def test_part_is_a_closed_solid_that_lies_on_the_bed(name):
    assert checks.not_solid(printed(name), PRINTED[name]) == []
    assert checks.unprintable(printed(name)) == []


@pytest.mark.parametrize("check", checks.ALL, ids=lambda check: check.__name__)
def test_the_box_passes(box, check):
    assert check(box) == []


@pytest.mark.parametrize("check", [checks.collisions, checks.cell_loose], ids=lambda check: check.__name__)
def test_a_firebeetle_fits_too(check):
    assert check(assemble("firebeetle")) == []


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("way", [(1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, -1)])
def test_the_board_is_held_within_half_a_millimetre(board, way):
    parts = assemble(board).parts
    moved = parts["board"].translate([0.5 * step for step in way])
    assert (moved ^ (parts["deck"] + parts["base"])).volume() > 0.1


def test_a_board_on_the_others_deck_collides(box):
    assert "deck hits board" in checks.collisions(box.swapped(board=assemble("firebeetle").parts["board"]))


def test_it_is_the_size_that_the_guide_gives(box):
    assert box.parts["base"].bounding_box()[:5] == pytest.approx((-27, 0, 0, 27, 98), abs=0.01)
    assert box.parts["lid"].bounding_box()[5] == pytest.approx(34, abs=0.01)
    assert box.parts["hood"].bounding_box()[5] == pytest.approx(34 + 32, abs=0.01)


@pytest.mark.parametrize(("bearing", "mouth", "picture"), [(0, 28, 21.74), (180, 28, 21.74), (90, 19, 10.86)])
def test_the_shadows_agree_with_trigonometry(box, bearing, mouth, picture):
    expected = degrees(atan((mouth + picture) / 2 / 34.2))
    assert checks.hidden_from(box, bearing) == pytest.approx(expected, abs=0.15)


def test_no_screw_hole_breaks_into_the_groove(box):
    skin = box.parts["lid"].slice(32.9) + box.parts["lid"].slice(33.1)
    assert skin.num_contour() == 7  # the outline, four keys, the window and the latch screw


def test_a_missing_triangle_is_found(tmp_path):
    lid = printed("lid")
    holed = Trimesh(lid.vertices, lid.faces[1:])
    assert checks.not_solid(holed) == ["it has holes in its skin"]
    holed.export(tmp_path / "lid.stl")
    with pytest.raises(ManifoldError):
        solid(tmp_path / "lid.stl")


def test_an_inside_out_part_is_found():
    lid = printed("lid")
    lid.invert()
    assert checks.not_solid(lid) == ["some of its faces are inside out"]


def test_a_loose_piece_is_found():
    assert checks.not_solid(util.concatenate(printed("lid"), creation.box())) == ["it is in 2 pieces"]


def test_a_part_the_wrong_way_up_is_found():
    base = printed("base").apply_scale((-1, 1, -1))
    assert checks.unprintable(base) == ["it doesn't lie flat on the bed"]
    assert "hang in the air" in checks.unprintable(base.apply_translation((0, 0, 26)))[0]


def test_a_thicker_cell_collides(box):
    thicker = box.parts["cell"] + box.parts["cell"].translate((0, 0, 1))
    assert checks.collisions(box.swapped(cell=thicker)) == ["deck hits cell"]


def test_a_misplaced_usb_opening_collides(box):
    plug = box.parts["usb_plug"].translate((0, 0, 1.5))
    assert checks.collisions(box.swapped(usb_plug=plug)) == ["base hits usb_plug"]


def test_a_cell_without_its_deck_is_loose(box):
    assert checks.cell_loose(box.swapped(deck=Manifold())) == ["the cell slides along +z"]


def test_something_in_the_hoods_way_is_found(box):
    spoilt = box.swapped(lump=lump((4, 4, 4), (0, 125, 55)))
    assert checks.collisions(spoilt) == []
    assert checks.hood_stuck(spoilt)[0].startswith("hood hits lump at")


def test_a_shorter_hood_leaks_to_the_side(box):
    shorter = box.parts["hood"].trim_by_plane((0, 0, -1), -60)
    assert any(leak.endswith("at 40°, bearing 0°") for leak in checks.leaks(box.swapped(hood=shorter)))


def test_a_slit_in_the_hood_leaks(box):
    slit = box.parts["hood"] - lump((20, 2, 12), (-20, 78, 46))
    leaks = checks.leaks(box.swapped(hood=slit))
    assert any(leak.endswith("bearing 180°") for leak in leaks)
    assert not any(leak.endswith("bearing 0°") for leak in leaks)


def test_a_narrower_hood_blocks_the_holder(box):
    assert checks.peek_blocked(box.swapped(hood=box.parts["hood"].scale((0.85, 1, 1))))


def test_a_rim_round_the_window_blocks_the_reveal(box):
    rim = lump((30, 2, 10), (0, 66, 39))
    assert checks.reveal_blocked(box.swapped(lid=box.parts["lid"] + rim))
