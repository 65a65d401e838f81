"""At boot: back into the saved game, by replaying its record from the flash."""

from device.firmware.board import chip
from device.firmware.game import checkpoint
from device.firmware.game.cup import Cup
from device.firmware.storage import files
from shared_rules import record, wire
from shared_rules.refusal import Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from device.firmware.game.referee import Referee
    from device.firmware.storage.journal import Journal
    from shared_rules.game_setup import Setup

# Crashes in a row, after which the checkpoint is distrusted, and then what was being played.
_WITHOUT_CHECKPOINT = 2
CRASH_LOOP = 3
_PIECE_BYTES = 128


def resume(referee: "Referee", crashes: int) -> bool:
    """False if the game was damaged, and has been set aside."""
    journal = referee.journal
    try:
        # A game that crashes the box at every boot must not keep it from starting another.
        if crashes >= CRASH_LOOP:
            raise ValueError
        if journal.load():
            _replay(referee, crashes < _WITHOUT_CHECKPOINT)
    except (OSError, ValueError, Refused):
        files.set_aside(journal.head_name)
        journal.forget()
        referee.clear()
        return False
    return True


def _read_setup(journal: "Journal") -> "tuple[Setup, int]":
    """With the place of the first move."""
    setup, rest, place = None, b"", 0
    while not setup:
        piece = journal.read(journal.serial, place, _PIECE_BYTES)
        if not piece or place > wire.MAX_MESSAGE + _PIECE_BYTES:
            raise ValueError
        place += len(piece)
        setup, rest = record.split_setup(rest + piece)
    return setup, place - len(rest)


def _replay(referee: "Referee", from_checkpoint: bool) -> None:
    journal = referee.journal
    setup, place = _read_setup(journal)
    game = referee.seat(setup)
    if from_checkpoint:
        place = checkpoint.restore(journal, game, referee.bots) or place
        referee.checkpoint_count = game.count

    rest = b""
    while piece := journal.read(journal.serial, place, _PIECE_BYTES):
        chip.feed_watchdog()
        place += len(piece)
        whole, rest = record.split_moves(rest + piece)
        for move in whole:
            referee.apply(game, move)
    journal.close_log()
    referee.cup = Cup(referee.radio, journal.cup)
    dice_in_play = sum(game.hands()) if game.under_way() else 0
    if rest or len(referee.cup.dice) != dice_in_play:
        raise ValueError
