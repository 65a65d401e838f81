"""Writes a PNG file, in any thread. Kivy's encoder would hold up the screen, and Android has no Pillow."""

import struct
import zlib
from typing import NamedTuple

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _RGBA = 8, 6  # as the header spells them
_UNFILTERED = b"\0"


class Pixels(NamedTuple):
    width: int
    height: int
    rgba: bytes  # the top row first


def encode(pixels: Pixels) -> bytes:
    width, height, rgba = pixels
    row = len(rgba) // height
    rows = b"".join(_UNFILTERED + rgba[at : at + row] for at in range(0, len(rgba), row))
    header = struct.pack(">IIBB3x", width, height, _BITS, _RGBA)
    return _SIGNATURE + _chunk(b"IHDR", header) + _chunk(b"IDAT", zlib.compress(rows)) + _chunk(b"IEND", b"")


def _chunk(kind: bytes, content: bytes) -> bytes:
    return struct.pack(">I", len(content)) + kind + content + struct.pack(">I", zlib.crc32(kind + content))
