"""Starts a game in place of the live one."""

import gc

from device.firmware.game import cup
from shared_rules import game_setup, record, wire

TYPE_CHECKING = False
if TYPE_CHECKING:
    from device.firmware.board.radio import Radio
    from device.firmware.game.referee import Referee
    from shared_rules.game_setup import Setup


def prepare(referee: "Referee", setup: "Setup") -> None:
    """Gives it an id and a starter. Raises Refused if there is no randomness, before anything has changed."""
    setup.id = referee.id
    while setup.id in (wire.NO_GAME, referee.id):
        setup.id = cup.entropy(referee.radio, record.ID_BYTES)
    if setup.starts == game_setup.ROLL_OFF and not any(setup.names) and not any(setup.bots):
        setup.starts = 0  # nobody is anybody yet, so the first to shake is player 1
    referee.roll_off = _roll_off(referee.radio, setup) if setup.starts == game_setup.ROLL_OFF else b""


def begin(referee: "Referee", setup: "Setup") -> None:
    was_played = bool(referee.game and referee.game.count)
    referee.clear()
    gc.collect()
    # Saved first: ten long names need one long gap in the heap, and the bots' code leaves few.
    try:
        referee.journal.begin(record.start(setup), was_played)
        referee.saving = True
    except OSError:
        referee.saving = False
    referee.seat(setup)


def _roll_off(radio: "Radio", setup: "Setup") -> bytes:
    """Sets who starts, and returns the dice that won."""
    seats, best = list(range(len(setup.names))), b""
    while len(seats) > 1:
        throws = [cup.throw(radio, setup.game_class.DICE) for _ in seats]
        best = max(throws, key=sum)
        seats = [seat for seat, dice in zip(seats, throws) if sum(dice) == sum(best)]
    setup.starts = seats[0]
    return best
