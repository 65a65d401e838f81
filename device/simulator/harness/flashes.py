"""Flashes with the firmware on them."""

import functools

from device.simulator.flash import SIZE, Flash
from device.simulator.parts import REFERENCE, Parts
from device.tools import bundle


def install(flash: Flash, parts: Parts = REFERENCE) -> Flash:
    """As `bluffbox flash` would. Games and settings stay."""
    board = bundle.board_file("firebeetle" if parts.battery else "devkit", parts.display or "ssd1306")
    return flash.install(bundle.files() | {"board": board})


@functools.cache
def _installed(parts: Parts, size: int) -> Flash:
    return install(Flash(size=size), parts)


def new_flash(parts: Parts = REFERENCE, size: int = SIZE) -> Flash:
    return _installed(parts, size).copy()
