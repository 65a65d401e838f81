"""The games before the live one, as many as the flash has room for.

A file takes whole blocks of 4 KB, and a game is a third of that. So a game stays in its own file only until
a quiet moment, and is then added to a volume: /data/past/V holds the games numbered from 32 V to 32 V + 31,
each behind a header. A number leads straight to its volume, so nothing takes longer as the games add up.
When room runs out the oldest volume goes, and /data/dropped says up to which number.
"""

import os
import struct
from binascii import crc32

from device.firmware.heap import open_file
from device.firmware.storage import files
from shared_rules import mending, record, wire
from shared_rules.marks import seldom

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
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
# Of the flash, whatever its size: 320 KB for the program, 400 for more tables of the bots, 160 in which an
# update can write its largest file beside the old one, and 64 for the live game.
_SET_ASIDE_BLOCKS = 236
_LEAST_FREE_BLOCKS = 16  # if somebody else's files have taken that room
_PIECE_BYTES = 256
_MOST_LISTED = 12
_ENDLESS = 1 << 29  # bytes


@seldom
def survey(path: str, most: int = _ENDLESS) -> "tuple[bytes, int, int]":
    """The game's id, length and CRC-32 of the record in a file, or of its start. Raises OSError."""
    crc = length = 0
    with open_file(path) as file:
        game_id = file.read(record.ID_AT + record.ID_BYTES)[record.ID_AT :]
        file.seek(0)
        while piece := file.read(min(_PIECE_BYTES, most - length)):
            crc = crc32(piece, crc)
            length += len(piece)
    return game_id, length, crc


@seldom
class Archive:
    """`live` is the live game's number."""

    # Reading.

    def newest(self) -> int:
        """The highest number that a game has had."""
        volumes = files.numbers_in(_PAST)
        shelved = self._last_in(volumes[-1]) if volumes else 0
        return max([shelved, self.dropped()] + files.numbers_in(GAMES))

    def dropped(self) -> int:
        """The games up to this number are gone."""
        try:
            saved = files.load("dropped")
            return struct.unpack(_NUMBER, saved)[0] if saved else 0
        except ValueError:
            return 0

    def listings(self, first: int, live: int) -> "tuple[int, bytes]":
        """Of a few games from that number on. With the number up to which none has been left out."""
        volume = first // GAMES_TO_A_VOLUME
        last = min((volume + 1) * GAMES_TO_A_VOLUME - 1, live - 1 if live else self.newest())
        found = {}
        for number, listing, _, _ in self._shelved(volume):
            if first <= number <= last:
                found[number] = listing
        for number in files.numbers_in(GAMES):
            if first <= number <= last and number not in found:
                found[number] = self._listing(number)
        numbers = sorted(found)
        if len(numbers) > _MOST_LISTED:
            numbers = numbers[:_MOST_LISTED]
            last = numbers[-1]
        return last, b"".join(found[number] for number in numbers)

    def read(self, number: int, place: int, size: int) -> bytes:
        """Up to `size` bytes of a game's record. Raises OSError if it isn't kept."""
        path, start = OWN_FILE % number, 0
        volume = number // GAMES_TO_A_VOLUME
        for other, _, its_start, end in self._shelved(volume, number):
            if other == number:
                path, start = _VOLUME % volume, its_start
                size = min(size, end - start - place)
        with open_file(path) as file:
            if size <= 0 or start + place >= file.seek(0, files.FROM_THE_END):
                return b""
            file.seek(start + place)
            return file.read(size)

    def _shelved(self, volume: int, until: int = -1) -> "Iterator[tuple[int, bytes, int, int]]":
        """Each game's number and listing, and where its record starts and ends."""
        try:
            with open_file(_VOLUME % volume) as file:
                size = file.seek(0, files.FROM_THE_END)
                place, number = 0, max(0, volume * GAMES_TO_A_VOLUME - 1)
                while place < size and number != until:
                    listing = self._listing_at(file, place)
                    if listing:
                        number, _, length, _ = struct.unpack(wire.LISTING_FORMAT, listing)
                        start = place + _HEADER_BYTES
                        place = start + length
                    else:
                        # What is past mending is listed as an empty game, so that phones learn of the loss.
                        number += 1
                        listing = struct.pack(wire.LISTING_FORMAT, number, wire.NO_GAME, 0, 0)
                        start = place = self._next_header(file, place + 1, size)
                    if place <= size:
                        yield number, listing, start, place
        except OSError:
            pass

    def _listing_at(self, file: "BinaryIO", place: int) -> bytes:
        """Empty if no header can be made of what is there."""
        file.seek(place)
        header = file.read(_HEADER_BYTES)
        try:
            if crc32(header) != mending.SEALED:
                header = mending.mended(header, mending.SEALED)
        except ValueError:
            return b""
        is_header = len(header) == _HEADER_BYTES and header.startswith(_MARK)
        return header[_LISTING_AT:_LISTING_END] if is_header else b""

    def _next_header(self, file: "BinaryIO", place: int, size: int) -> int:
        while place < size:
            file.seek(place)
            at = file.read(_PIECE_BYTES + 1).find(_MARK)
            if at < 0:
                place += _PIECE_BYTES
            elif self._listing_at(file, place + at):
                return place + at
            else:
                place += at + 1
        return size

    def _listing(self, number: int) -> bytes:
        """Of a game that is still in its own file."""
        game_id, length, crc = survey(OWN_FILE % number)
        return struct.pack(wire.LISTING_FORMAT, number, game_id, length, crc)

    def _last_in(self, volume: int) -> int:
        return max([0] + [game[0] for game in self._shelved(volume)])

    # Upkeep.

    def tidy(self, live: int) -> bool:
        """One piece of slow work. False once none is left, or none can be done before the next game."""
        waiting = [number for number in files.numbers_in(GAMES) if number < live]
        try:
            if waiting:
                self._shelve(waiting[0])
                return True
            files.remove(OFFERED_NAME)
            return self._is_crowded() and self.drop_oldest(live)
        except OSError as error:
            return error.errno == files.NO_SPACE and self.drop_oldest(live)

    def _shelve(self, number: int) -> None:
        """LittleFS takes all that is added or nothing, and only then does the game's own file go."""
        volume, listing = number // GAMES_TO_A_VOLUME, self._listing(number)
        last, end = b"", 0
        for game in self._shelved(volume):
            _, last, _, end = game
        if last != listing:  # as it is after a power cut between the two
            files.make_folder(_PAST)
            header = _MARK + listing
            with open_file(OWN_FILE % number) as source, files.open_to_change(_VOLUME % volume) as target:
                target.seek(end)
                target.write(header + struct.pack(_NUMBER, crc32(header)))
                while piece := source.read(_PIECE_BYTES):
                    target.write(piece)
        os.remove(OWN_FILE % number)

    def _is_crowded(self) -> bool:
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

    def drop_oldest(self, live: int) -> bool:
        """False if no old game is left. The note comes first, so that none goes unannounced."""
        volumes = files.numbers_in(_PAST)
        waiting = [number for number in files.numbers_in(GAMES) if number < live]
        if volumes:
            path, last = _VOLUME % volumes[0], self._last_in(volumes[0])
        elif waiting:
            path, last = OWN_FILE % waiting[0], waiting[0]
        else:
            return False
        files.save("dropped", struct.pack(_NUMBER, max(last, self.dropped())))
        os.remove(path)
        return True
