"""The harness on a small flash, which is quicker to copy and to fill, and what tests of the box share."""

import zlib

from device.simulator.box import VirtualBox
from device.simulator.harness import Harness, new_flash
from device.simulator.parts import REFERENCE
from shared_rules import moves

FLASH_BYTES = 1024 * 1024


def small_flash(parts=REFERENCE):
    return new_flash(parts, FLASH_BYTES)


def flash_with(folder):
    """With the data that an earlier release stored."""
    stored = [path for path in folder.rglob("*") if path.is_file()]
    return small_flash().install({f"data/{path.relative_to(folder)}": path.read_bytes() for path in stored})


def new_table(flash=None, parts=REFERENCE, **options):
    return Harness(VirtualBox(flash or small_flash(parts), parts=parts, **options))


def presses_on(box):
    """A list that grows by each button that is pressed."""
    presses, press = [], box.press

    def counting(*buttons):
        presses.extend(buttons)
        press(*buttons)

    box.press = counting
    return presses


def rightful_looker(record, count):
    """The seat that may have dice on the screen after that many moves: every move but a look ends a peek."""
    if not count:
        return None
    last = record.moves[count - 1]
    seat = moves.seat_of(last)
    looks = moves.kind_of(last) in (moves.LOOK, moves.BELIEVE)
    return seat if looks and not record.game.bots[seat] else None


def spoil(source, content):
    """A file as a bad flash might give it back."""
    place = source.randrange(len(content))
    with_a_wrong_bit = bytearray(content)
    with_a_wrong_bit[place] ^= 1 << source.randrange(8)
    noise = source.randbytes(source.choice([1, 30, 5000]))
    return source.choice([content[:place], bytes(with_a_wrong_bit), noise])


def sealed(content):
    """A small file as the box stores it: a version, the length, the content and a CRC-32."""
    body = bytes((1, len(content))) + content
    return body + zlib.crc32(body).to_bytes(4, "little")
