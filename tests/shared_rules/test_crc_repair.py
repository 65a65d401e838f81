"""One wrong byte, found from a CRC-32."""

import random
import zlib

import pytest

from shared_rules import crc_repair

CONTENT = random.Random(0).randbytes(40)


def test_every_wrong_value_of_every_byte_is_put_right():
    crc = zlib.crc32(CONTENT)
    for place in range(len(CONTENT)):
        for value in range(256):
            assert (
                crc_repair.repaired(CONTENT[:place] + bytes((value,)) + CONTENT[place + 1 :], crc) == CONTENT
            )


def test_the_farthest_byte_is_found_and_passes_for_no_nearer_one(long):
    nothing = bytes(crc_repair.FARTHEST)
    for bits in range(1, 256, 1 if long else 100):
        off_by = zlib.crc32(bytes((bits,)) + nothing[1:]) ^ zlib.crc32(nothing)
        assert crc_repair.find_damage(off_by, crc_repair.FARTHEST) == (0, bits)


def test_two_wrong_bytes_are_not_mended():
    with pytest.raises(ValueError):
        crc_repair.repaired(b"XX" + CONTENT[2:], zlib.crc32(CONTENT))


def test_anything_that_ends_in_its_crc_has_the_same_one():
    assert zlib.crc32(CONTENT + zlib.crc32(CONTENT).to_bytes(4, "little")) == crc_repair.RESIDUE
