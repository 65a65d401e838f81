"""Puts one damaged byte right, from the CRC-32 that the bytes should have.

A CRC is linear: what it is off by depends only on the wrong bits and on how far from the end they are. So
that difference, run backwards through the CRC a byte at a time, shrinks to the wrong bits at their byte.
Worse damage passes for one byte about once in 16 million for each byte searched.
"""

from binascii import crc32

RESIDUE = 0x2144DF1C  # the CRC-32 of anything that ends in its own CRC-32, low byte first
FARTHEST = 65_536  # bytes from the end. The box would take too long to search on

_POLYNOMIAL = 0xEDB88320
_TOP_BIT = 0x80000000
_BYTE_BITS = 8
_BYTE = 0xFF


def find_damage(off_by: int, length: int) -> tuple[int, int]:
    """The byte's place and its wrong bits. `off_by` is the CRC found XOR the right one. Raises ValueError."""
    for back in range(min(length, FARTHEST)):
        for _ in range(_BYTE_BITS):
            off_by = (off_by ^ _POLYNOMIAL) << 1 | 1 if off_by & _TOP_BIT else off_by << 1
        if off_by <= _BYTE:
            return length - 1 - back, off_by
    raise ValueError


def repaired(content: bytes, crc: int) -> bytes:
    """Raises ValueError if more than a byte is wrong."""
    off_by = crc32(content) ^ crc
    if not off_by:
        return content
    place, bits = find_damage(off_by, len(content))
    return content[:place] + bytes((content[place] ^ bits,)) + content[place + 1 :]
