"""Starts a game in place of the live one."""

from device.firmware.board.radio import Radio
from device.firmware.game import cup, house_rules, known_names
from device.firmware.game.referee import Referee
from device.firmware.storage import files, seat_keys
from shared_rules import game_setup, record, sealing, wire
from shared_rules.game_setup import Setup
from shared_rules.table import Table


def begin(referee: Referee, setup: Setup) -> None:
    """Raises Refused if there is no randomness, before anything has changed."""
    setup.id = referee.id
    while setup.id in (wire.NO_GAME, referee.id):
        setup.id = cup.entropy(referee.radio, record.ID_BYTES)
    if setup.starts == game_setup.ROLL_OFF and not any(setup.names) and not any(setup.bots):
        setup.starts = 0  # nobody is anybody yet, so the first to shake is player 1
    referee.roll_off = _roll_off(referee.radio, setup) if setup.starts == game_setup.ROLL_OFF else b""

    last = referee.game
    referee.bring_out_free_cup(0)
    if last:
        _carry_codes(last, setup)
    house_rules.remember(setup)
    known_names.remember(_people(setup) + (_people(last.rematch()) if last else []))
    referee.clear()
    referee.seat(setup)
    try:
        referee.journal.begin(record.start(setup), bool(last and last.count))
        referee.saving = True
    except OSError:
        referee.saving = False


def _people(setup: Setup) -> list[str]:
    return [name for name, bot in zip(setup.names, setup.bots) if not bot]


def _carry_codes(last: Table, setup: Setup) -> None:
    """The seats' codes follow their people into the next game."""
    codes = seat_keys.load(last.setup.id)
    if not codes:
        return
    new_seats = sealing.seats_in_next_game(last, setup)
    carried = {new: codes[old] for old, new in new_seats.items() if old in codes}
    try:
        if carried:
            seat_keys.save(setup.id, carried)
        else:
            files.remove(seat_keys.FILE)
    except OSError:
        pass  # the old game's codes open nothing in this one, so each phone asks for a new code


def _roll_off(radio: Radio, setup: Setup) -> bytes:
    """Sets who starts, and returns the dice that won."""
    seats, best = list(range(len(setup.names))), b""
    while len(seats) > 1:
        throws = [cup.throw(radio, setup.game_class.DICE) for _ in seats]
        best = max(throws, key=sum)
        seats = [seat for seat, dice in zip(seats, throws) if sum(dice) == sum(best)]
    setup.starts = seats[0]
    return best
