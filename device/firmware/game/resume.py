"""At boot: back into the saved game, by replaying its record from the flash."""

from device.firmware.board import chip
from device.firmware.game import checkpoint
from device.firmware.game.referee import Referee
from shared_rules import record
from shared_rules.refusal import Refused
from shared_rules.table import Table

# Crashes in a row, after which the checkpoint is distrusted, and then what was being played.
_WITHOUT_CHECKPOINT = 2
CRASH_LOOP = 3


def resume(referee: Referee, crashes: int) -> bool:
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


def _replay(referee: Referee, from_checkpoint: bool) -> None:
    journal = referee.journal
    packed = bytes(journal.record)
    game, place = seat(referee, packed)
    if from_checkpoint:
        place = checkpoint.restore(referee) or place
        referee.checkpoint_count = game.count
    end = play_on(referee, game, packed, place)
    referee.cup.unpack(journal.cup)
    dice_in_play = sum(game.hands()) if game.under_way() else 0
    if end != len(packed) or len(referee.cup.dice) != dice_in_play:
        raise ValueError


def seat(referee: Referee, packed: bytes) -> tuple[Table, int]:
    """The game before its first move, and that move's place in the record."""
    setup, rest = record.split_setup(packed)
    if not setup:
        raise ValueError
    return referee.seat(setup), len(packed) - len(rest)


def play_on(referee: Referee, game: Table, packed: bytes, place: int) -> int:
    """For as long as the rules accept the moves. Returns the place after the last."""
    whole, _ = record.split_moves(packed[place:])
    for move in whole:
        chip.feed_watchdog()
        try:
            game.check(move, stored=True)
            referee.apply(game, move)
        except Refused:
            break
        place += len(record.entry(move))
    return place
