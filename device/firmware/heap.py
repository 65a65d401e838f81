"""One large heap, so that garbage seldom has to be collected."""

import struct

# 1,000 KB of the 2 MB of PSRAM that every board has. Repeating a long piece is quicker than a short one.
_PIECE_BYTES = 1024
_PIECES = 1000
_ANCHOR_WORDS = 8

_anchor: list[None] = []


def reserve() -> None:
    """MicroPython adds to its heap only when a collection frees too little, so it would collect all the time.

    One large list makes it add one large area. The list then shrinks in place, and keeps the area from being
    given back. That takes two blocks, as an area with only its first block in use is taken for empty.
    """
    global _anchor
    try:
        _anchor = [None] * (_PIECE_BYTES // struct.calcsize("P")) * _PIECES
    except MemoryError:
        return  # a smaller heap is only slower
    _anchor.clear()
    for _ in range(_ANCHOR_WORDS):
        _anchor.append(None)
