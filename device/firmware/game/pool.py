"""Randomness, pooled over time.

The ESP32's noise source may be off while its radio dozes between events, so no one draw is trusted. Draws
from many moments are hashed into the pool with the times of what players do, and each answer is a fresh
draw XORed with a stream from the pool. It is unpredictable if either is.
"""

import os
from hashlib import sha256

STIR_BYTES = 32

_state = b""


def stir(noise: int) -> None:
    """With the radio on. `noise` is something that nobody can repeat, such as a time in microseconds."""
    global _state
    _state = sha256(_state + os.urandom(STIR_BYTES) + noise.to_bytes(4, "little")).digest()


def mask(count: int) -> bytes:
    """The pool's share of the next draw."""
    stream = b""
    while len(stream) < count:
        stream += sha256(b"mask" + _state + stream).digest()
    return stream[:count]


def draw(count: int) -> bytes:
    global _state
    drawn = bytearray(os.urandom(count))
    for place, byte in enumerate(mask(count)):
        drawn[place] ^= byte
    _state = sha256(b"next" + _state).digest()
    return bytes(drawn)
