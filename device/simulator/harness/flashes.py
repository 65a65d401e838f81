"""Flashes with the firmware on them."""

import functools

from device.simulator.box import VirtualBox
from device.simulator.flash import Flash
from device.simulator.parts import REFERENCE, Parts
from device.tools import bundle

_MB = 1024 * 1024
_MICROPYTHONS_MB = 2  # the file system has the rest of the flash


def room_on(parts: Parts) -> int:
    return (parts.description.flash_mb - _MICROPYTHONS_MB) * _MB


def install(flash: Flash, parts: Parts = REFERENCE) -> Flash:
    """As `bluffbox flash` would. Games and settings stay."""
    board = bundle.board_file(parts.board, parts.display or "ssd1306")
    return flash.install(bundle.files() | {"board": board})


@functools.cache
def _installed(parts: Parts, size: int) -> Flash:
    return install(Flash(size=size), parts)


def new_box(parts: Parts = REFERENCE, metered: bool = False) -> VirtualBox:
    return VirtualBox(new_flash(parts), parts=parts, metered=metered)


def new_flash(parts: Parts = REFERENCE, size: int | None = None) -> Flash:
    """By default as large as that board's."""
    return _installed(parts, size or room_on(parts)).copy()
