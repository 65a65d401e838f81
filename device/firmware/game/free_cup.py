"""The free cup's dice, and its counts of rolls and looks."""

import struct

from device.firmware.game.cup import Cup
from shared_rules import wire
from shared_rules.handling import Handling

TYPE_CHECKING = False
if TYPE_CHECKING:
    from device.firmware.board.radio import Radio

_STATE = "<BHBBB"  # dice, rolls, looks, shown, whether the last shake can be taken back; then the cup
_MOST_ROLLS = 9999
_MOST_LOOKS = 255


class FreeCup(Handling):
    def __init__(self, radio: "Radio", dice: int) -> None:
        self.dice = dice
        self.shown = False
        self.cup = Cup(radio)

    def hand(self) -> bytes:
        return self.cup.hand([self.dice], 0)

    def roll(self) -> None:
        self.cup.roll([self.dice])
        self.rolls %= _MOST_ROLLS
        self.note_shake()
        self.looks = 0
        self.shown = False

    def look(self) -> None:
        self.note_look()
        self.looks = min(self.looks, _MOST_LOOKS)

    def take_back(self) -> None:
        self.cup.take_back()
        super().take_back()

    def show(self) -> None:
        self.shown = True
        self.before_shake = None

    def status(self) -> "tuple[int, int, int, bytes]":
        return self.dice, self.rolls, self.looks, self.hand() if self.shown else b""

    def pack(self) -> bytes:
        state = struct.pack(_STATE, self.dice, self.rolls, self.looks, self.shown, bool(self.before_shake))
        return state + self.cup.pack()


def unpack(radio: "Radio", packed: bytes) -> FreeCup:
    """Raises ValueError if it is damaged."""
    size = struct.calcsize(_STATE)
    if len(packed) <= size:
        raise ValueError
    dice, rolls, looks, shown, can_take_back = struct.unpack_from(_STATE, packed)
    if not 1 <= dice <= wire.MOST_FREE_DICE:
        raise ValueError
    free_cup = FreeCup(radio, dice)
    free_cup.cup = Cup(radio, packed[size:])
    free_cup.rolls, free_cup.looks, free_cup.shown = rolls, looks, bool(shown)
    if can_take_back and rolls:
        free_cup.before_shake = (rolls - 1, 0)
    return free_cup
