"""At boot: back into the saved game, by replaying its record from the flash."""

import struct

from device.firmware import rare
from device.firmware.board import chip
from device.firmware.game import checkpoint
from device.firmware.game.cup import Cup
from device.firmware.game.referee import Referee
from device.firmware.storage import files
from device.firmware.storage.journal import HEAD, Journal
from shared_rules import game_setup, moves, wire
from shared_rules.refusal import Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from device.firmware.box import Box


# Crashes in a row, after which the checkpoint is distrusted, and then the game itself.
_WITHOUT_CHECKPOINT = 2
_WITHOUT_GAME = 3
_PIECE = 128


def resume(box: "Box", crashes: int) -> str:
    """Returns the key of what the player has to be warned of, if anything."""
    damaged = box.settings.damaged
    try:
        # A game that crashes the box at every boot must not keep it from starting another.
        if crashes >= _WITHOUT_GAME:
            raise ValueError
        if _load(box.referee.journal):
            _replay(box, crashes < _WITHOUT_CHECKPOINT)
    except (OSError, ValueError, Refused):
        files.set_aside(box.referee.journal.head_name)
        box.referee, damaged = Referee(box.radio), True
    try:
        if crashes >= _WITHOUT_GAME:
            raise ValueError
        if saved := files.load("free-cup"):
            rare.resume_free_cup(box, saved)
    except ValueError:
        files.set_aside("free-cup")
        damaged = True
    box.open()
    return "damaged" if damaged else "crashed" if crashes else ""


def _load(journal: Journal) -> bool:
    head = files.load(journal.head_name)
    if head is None:
        return False
    start = struct.calcsize(HEAD)
    if len(head) < start:
        raise ValueError
    journal.serial, journal.committed, journal.check, size = struct.unpack_from(HEAD, head)
    journal.cup, journal.pending = head[start : start + size], head[start + size :]
    if journal.crc(journal.serial, journal.committed) != journal.check:
        raise ValueError
    journal.verified = True
    return True


def _read(journal: Journal, place: int, size: int) -> bytes:
    """Exactly that much of the live record, or raises ValueError."""
    first = journal.read(journal.serial, place, size)
    whole = first + journal.read(journal.serial, place + len(first), size - len(first))
    if len(whole) != size:
        raise ValueError
    return whole


def _replay(box: "Box", from_checkpoint: bool) -> None:
    referee = box.referee
    journal = referee.journal
    start = struct.calcsize(game_setup.RECORD_START)
    version, size = struct.unpack(game_setup.RECORD_START, _read(journal, 0, start))
    if version != game_setup.RECORD_VERSION or size > wire.MAX_MESSAGE:
        raise ValueError
    game = referee.seat(game_setup.unpack(_read(journal, start, size)))
    place = start + size
    if from_checkpoint:
        place = checkpoint.restore(journal, game, referee.mind) or place
        referee.checkpoint_count = game.count

    rest = b""
    while piece := journal.read(journal.serial, place, _PIECE):
        chip.feed_watchdog()
        place += len(piece)
        whole, rest = moves.split(rest + piece)
        for move in whole:
            referee.apply(game, move)
    journal.close_log()
    referee.cup = Cup(box.radio, journal.cup)
    if rest or len(referee.cup.hand([255], 0)) != sum(game.hands()) * game.under_way():
        raise ValueError
