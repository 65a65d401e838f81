"""At boot: back into the saved game, by replaying its record from the flash."""

from device.firmware.board import chip
from device.firmware.game import checkpoint
from device.firmware.game.cup import Cup
from shared_rules import record, wire
from shared_rules.refusal import Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from device.firmware.game.referee import Referee
    from shared_rules.table import Table

    Read = Callable[[int, int], bytes]  # up to so many bytes of a record, from a place

# Crashes in a row, after which the checkpoint is distrusted, and then what was being played.
_WITHOUT_CHECKPOINT = 2
CRASH_LOOP = 3
_PIECE_BYTES = 128


def resume(referee: "Referee", crashes: int) -> bool:
    """False if there is a live game and it can't be played as it was saved."""
    # A game that crashes the box at every boot must not keep it from starting another.
    if crashes >= CRASH_LOOP:
        return False
    try:
        if referee.journal.load():
            _replay(referee, crashes < _WITHOUT_CHECKPOINT)
    except (OSError, ValueError, Refused):
        return False
    return True


def _replay(referee: "Referee", from_checkpoint: bool) -> None:
    journal = referee.journal

    def read(place: int, size: int) -> bytes:
        return journal.read(journal.serial, place, size)

    game, place = seat(referee, read)
    if from_checkpoint:
        place = checkpoint.restore(journal, game, referee.bots) or place
        referee.checkpoint_count = game.count
    end = play_on(referee, game, read, place)
    journal.close_log()
    referee.cup = Cup(referee.radio, journal.cup)
    dice_in_play = sum(game.hands()) if game.under_way() else 0
    if end != journal.length(journal.serial) or len(referee.cup.dice) != dice_in_play:
        raise ValueError


def seat(referee: "Referee", read: "Read") -> "tuple[Table, int]":
    """The game before its first move, and that move's place."""
    setup, rest, place = None, b"", 0
    while not setup:
        piece = read(place, _PIECE_BYTES)
        if not piece or place > wire.MAX_MESSAGE + _PIECE_BYTES:
            raise ValueError
        place += len(piece)
        setup, rest = record.split_setup(rest + piece)
    return referee.seat(setup), place - len(rest)


def play_on(referee: "Referee", game: "Table", read: "Read", place: int) -> int:
    """For as long as the rules accept the moves. Returns the place after the last."""
    rest = b""
    while piece := read(place + len(rest), _PIECE_BYTES):
        chip.feed_watchdog()
        whole, rest = record.split_moves(rest + piece)
        for move in whole:
            try:
                game.check(move)
                referee.apply(game, move)
            except Refused:
                return place
            place += len(move) + 1
    return place
