"""The template, folded in thought round the Cyber Fidget."""

import re
from pathlib import Path

import pytest

from hardware import card_hood, checks
from hardware.card_hood import BODY_THICKNESS, BODY_WIDTH, KEYS_AT, PICTURE, SCREEN_AT

HARDWARE = Path(card_hood.__file__).parent


def test_the_cap_is_snug_and_its_flaps_overlap():
    _, (_, face, edge, back), (far, *_), _, _ = card_hood.columns()
    assert 0 < far.width + 2 * face.height - BODY_WIDTH <= 1
    assert 0 < edge.height - BODY_THICKNESS <= 1
    assert 2 * back.height > BODY_WIDTH + 5


def test_pushed_home_it_frames_the_picture_and_leaves_the_keys_free():
    _, (side, *_), (far, face, *_), _, _ = card_hood.columns()
    assert face.height + side.width / 2 == pytest.approx(SCREEN_AT)
    assert face.height + side.width < KEYS_AT
    assert far.width > PICTURE[0] + 4 and side.width > PICTURE[1] + 4


def test_it_hides_as_much_as_the_guide_says():
    assert card_hood.hidden_beyond() <= checks.HIDDEN_BEYOND
    assert f"hides the dice beyond {card_hood.hidden_beyond()}°" in (HARDWARE / "README.md").read_text(
        "utf-8"
    )


def test_the_page_prints_to_scale_on_a4_and_letter():
    [box] = re.findall(rb"/MediaBox \[ 0 0 (\S+) (\S+) \]", (HARDWARE / "card-hood.pdf").read_bytes())
    assert [float(points) * 25.4 / 72 for points in box] == pytest.approx([210, 279], abs=0.1)
