"""The games before the live one, as many as the flash has room for.

A file takes whole blocks of 4 KB, and a game is a third of that. So a game stays in its own file only until
a quiet moment, and is then added to a volume: /data/past/V holds the games numbered from 32 V to 32 V + 31,
each behind a header. A number leads straight to its volume, so nothing takes longer as the games add up.
When room runs out the oldest volume goes, and /data/dropped says up to which number.
"""

import os
import struct
from binascii import crc32

from device.firmware.storage import files
from shared_rules import crc_repair, record, wire

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import BinaryIO

GAMES = "/data/games"
OWN_FILE = "/data/games/%d"
OFFERED_NAME = "offered"  # a record on its way back from a phone
OFFERED = "/data/offered"
_PAST = "/data/past"
_VOLUME = "/data/past/%d"
GAMES_TO_A_VOLUME = 32

# A header is a mark, the game's listing as a phone is given it, and the CRC-32 of those two.
_MARK = b"\xb1\x01"  # its second byte is the version
_LISTING_AT = 2
_LISTING_END = 18
_HEADER_BYTES = 22
_NUMBER = "<I"

_BLOCK_BYTES = 4096
# Kept from the past games, whatever the flash's size: 700 KB for the firmware and its assets, 180 for later
# releases to grow into, and 64 for the live game.
_SET_ASIDE_BLOCKS = 236
_LEAST_FREE_BLOCKS = 16  # if somebody else's files have taken that room
_PIECE_BYTES = 256
_MOST_LISTED = 12


# Reading. `live` is the live game's number.


def newest() -> int:
    """The highest number that a game has had."""
    volumes = files.numbers_in(_PAST)
    in_volumes = _last_in(volumes[-1]) if volumes else 0
    return max([in_volumes, dropped()] + files.numbers_in(GAMES))


def dropped() -> int:
    """The games up to this number are gone."""
    try:
        saved = files.load("dropped")
        return struct.unpack(_NUMBER, saved)[0] if saved else 0
    except ValueError:
        return 0


def listings(first: int, live: int) -> tuple[int, bytes]:
    """Of a few games from that number on. With the number up to which none has been left out."""
    volume = first // GAMES_TO_A_VOLUME
    last = min((volume + 1) * GAMES_TO_A_VOLUME - 1, live - 1 if live else newest())
    found = {}
    for number, listing, _, _ in _games_in(volume):
        if first <= number <= last:
            found[number] = listing
    for number in files.numbers_in(GAMES):
        if first <= number <= last and number not in found:
            found[number] = _listing_of(number, files.read(OWN_FILE % number))
    numbers = sorted(found)
    if len(numbers) > _MOST_LISTED:
        numbers = numbers[:_MOST_LISTED]
        last = numbers[-1]
    return last, b"".join(found[number] for number in numbers)


def read(number: int, place: int, size: int) -> bytes:
    """Up to `size` bytes of a game's record. Raises OSError if it isn't kept."""
    path, start = OWN_FILE % number, 0
    volume = number // GAMES_TO_A_VOLUME
    for other, _, its_start, end in _games_in(volume, number):
        if other == number:
            path, start = _VOLUME % volume, its_start
            size = min(size, end - start - place)
    with open(path, "rb") as file:
        if size <= 0 or start + place >= file.seek(0, files.FROM_THE_END):
            return b""
        file.seek(start + place)
        return file.read(size)


def _games_in(volume: int, until: int = -1) -> "Iterator[tuple[int, bytes, int, int]]":
    """Each game's number and listing, and where its record starts and ends."""
    try:
        with open(_VOLUME % volume, "rb") as file:
            size = file.seek(0, files.FROM_THE_END)
            place, number = 0, max(0, volume * GAMES_TO_A_VOLUME - 1)
            while place < size and number != until:
                listing = _listing_at(file, place)
                if listing:
                    number, _, length, _ = struct.unpack(wire.LISTING_FORMAT, listing)
                    start = place + _HEADER_BYTES
                    place = start + length
                else:
                    # What is beyond repair is listed as an empty game, so that phones learn of the loss.
                    number += 1
                    listing = struct.pack(wire.LISTING_FORMAT, number, wire.NO_GAME, 0, 0)
                    start = place = _next_header(file, place + 1, size)
                if place <= size:
                    yield number, listing, start, place
    except OSError:
        pass


def _listing_at(file: "BinaryIO", place: int) -> bytes:
    """Empty if no header can be made of what is there."""
    file.seek(place)
    header = file.read(_HEADER_BYTES)
    try:
        if crc32(header) != crc_repair.RESIDUE:
            header = crc_repair.repaired(header, crc_repair.RESIDUE)
    except ValueError:
        return b""
    is_header = len(header) == _HEADER_BYTES and header.startswith(_MARK)
    return header[_LISTING_AT:_LISTING_END] if is_header else b""


def _next_header(file: "BinaryIO", place: int, size: int) -> int:
    while place < size:
        file.seek(place)
        at = file.read(_PIECE_BYTES + 1).find(_MARK)
        if at < 0:
            place += _PIECE_BYTES
        elif _listing_at(file, place + at):
            return place + at
        else:
            place += at + 1
    return size


def _listing_of(number: int, packed: bytes) -> bytes:
    return struct.pack(wire.LISTING_FORMAT, number, record.id_of(packed), len(packed), crc32(packed))


def _last_in(volume: int) -> int:
    return max([0] + [game[0] for game in _games_in(volume)])


# Upkeep.


def maintain(live: int) -> bool:
    """One piece of slow work. False once none is left, or none can be done before the next game."""
    waiting = [number for number in files.numbers_in(GAMES) if number < live]
    try:
        if waiting:
            _move_to_volume(waiting[0])
            return True
        files.remove(OFFERED_NAME)
        return _is_crowded() and _drop_oldest(live)
    except OSError as error:
        return error.errno == files.NO_SPACE and _drop_oldest(live)


def _move_to_volume(number: int) -> None:
    """LittleFS takes all that is added or nothing, and only then does the game's own file go."""
    volume, packed = number // GAMES_TO_A_VOLUME, files.read(OWN_FILE % number)
    listing = _listing_of(number, packed)
    last, end = b"", 0
    for game in _games_in(volume):
        _, last, _, end = game
    if last != listing:  # as it is after a power cut between the two
        files.make_folders(_PAST)
        header = _MARK + listing
        with files.open_to_change(_VOLUME % volume) as file:
            file.seek(end)
            file.write(header + struct.pack(_NUMBER, crc32(header)) + packed)
    os.remove(OWN_FILE % number)


def _is_crowded() -> bool:
    """Never with just the one volume that is being filled."""
    try:
        sizes = [entry[3] for entry in os.ilistdir(_PAST)]  # type: ignore[misc]  # the stub has no size
    except OSError:
        return False
    _, _, total, free = os.statvfs("/")[:4]
    taken = sum(size // _BLOCK_BYTES + 1 for size in sizes)
    # LittleFS counts folders twice, so near the end `free` wraps round.
    has_room = taken <= total - _SET_ASIDE_BLOCKS and _LEAST_FREE_BLOCKS <= free <= total
    return len(sizes) > 1 and not has_room


def making_room(live: int, save: "Callable[[], None]") -> None:
    """The live game comes before every old one. Raises OSError if it can't be saved even so."""
    while True:
        try:
            save()
            return
        except OSError as error:
            if error.errno != files.NO_SPACE or not _drop_oldest(live):
                raise


def _drop_oldest(live: int) -> bool:
    """False if no old game is left. The note comes first if there is room, so that none goes unannounced."""
    volumes = files.numbers_in(_PAST)
    waiting = [number for number in files.numbers_in(GAMES) if number < live]
    if volumes:
        path, last = _VOLUME % volumes[0], _last_in(volumes[0])
    elif waiting:
        path, last = OWN_FILE % waiting[0], waiting[0]
    else:
        return False
    note = struct.pack(_NUMBER, max(last, dropped()))
    try:
        files.save("dropped", note)
    except OSError as error:
        if error.errno != files.NO_SPACE:
            raise
        os.remove(path)
        files.save("dropped", note)
    else:
        os.remove(path)
    return True
