"""At boot: back into the saved game, by replaying its record from the flash."""

import struct

from device.firmware import rare
from device.firmware.board import chip
from device.firmware.game import checkpoint
from device.firmware.game.cup import Cup
from device.firmware.game.referee import Referee
from device.firmware.storage import files
from device.firmware.storage.journal import HEAD, Journal
from shared_rules import record, wire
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


def _replay(box: "Box", from_checkpoint: bool) -> None:
    referee = box.referee
    journal = referee.journal
    setup, rest, place = None, b"", 0
    while not setup:
        piece = journal.read(journal.serial, place, _PIECE)
        if not piece or place > wire.MAX_MESSAGE + _PIECE:
            raise ValueError
        place += len(piece)
        setup, rest = record.split_setup(rest + piece)
    place -= len(rest)
    game = referee.seat(setup)
    if from_checkpoint:
        place = checkpoint.restore(journal, game, referee.mind) or place
        referee.checkpoint_count = game.count

    rest = b""
    while piece := journal.read(journal.serial, place, _PIECE):
        chip.feed_watchdog()
        place += len(piece)
        whole, rest = record.split_moves(rest + piece)
        for move in whole:
            referee.apply(game, move)
    journal.close_log()
    referee.cup = Cup(box.radio, journal.cup)
    if rest or len(referee.cup.hand([255], 0)) != sum(game.hands()) * game.under_way():
        raise ValueError
