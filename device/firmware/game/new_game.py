"""Starts a game in place of the live one."""

import gc

from device.firmware import rare
from device.firmware.game import cup
from device.firmware.ui import cues
from device.firmware.ui.input.controls import GUARD_MS
from device.firmware.ui.kit.screen import Screen
from shared_rules import game_setup, record, wire

TYPE_CHECKING = False
if TYPE_CHECKING:
    from device.firmware.box import Box
    from shared_rules.game_setup import Setup
    from shared_rules.table import Table


def begin(box: "Box", setup: "Setup") -> None:
    referee = box.referee
    setup.id = referee.id
    while setup.id in (wire.NO_GAME, referee.id):
        setup.id = cup.entropy(box.radio, 4)
    referee.roll_off = _roll_off(box, setup) if setup.starts == game_setup.ROLL_OFF else b""
    if box.free_cup:
        box.free_cup.put_away()
    played = bool(referee.game and referee.game.count)
    _clear_the_table(box, setup)
    # Saved first: ten long names need one long gap in the heap, and the bots' code leaves few.
    try:
        referee.journal.begin(record.start(setup), played)
        referee.saving = True
    except OSError:
        referee.saving = False
    referee.seat(setup)
    box.open(None, GUARD_MS)
    box.power.used()
    box.cues.play(cues.FANFARE)


def rematch(box: "Box", game: "Table") -> None:
    begin(box, game.rematch())


def _roll_off(box: "Box", setup: "Setup") -> bytes:
    """Sets who starts, and returns the dice that won."""
    seats, best = list(range(len(setup.names))), b""
    while len(seats) > 1:
        throws = [cup.throw(box.radio, setup.game_class.DICE) for _ in seats]
        best = max(throws, key=sum)
        seats = [seat for seat, dice in zip(seats, throws) if sum(dice) == sum(best)]
    setup.starts = seats[0]
    return best


def _clear_the_table(box: "Box", setup: "Setup") -> None:
    """The other games' code goes before this one's screen and bots come."""
    referee = box.referee
    referee.cup.empty()
    box.turn = referee.game = referee.mind = None
    box.screen = Screen(box)
    rare.unload_other_games(setup.game)
    if not any(setup.bots):
        rare.unload_bots()
    gc.collect()
