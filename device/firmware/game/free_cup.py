"""The free cup's dice, and the counts that tell the next holder what was done with them.

The box can't know who holds it, so no holder can wipe a count: they last until the dice have been shown,
and then the round's number goes up.
"""

import struct

from device.firmware.game.cup import Cup
from shared_rules import wire
from shared_rules.refusal import Illegal

FILE = "free-cup"
# The file: _FORMAT_2, _HEAD, the counts, the counts before the last shake, and the cup.
_FORMAT_2 = b"\0\2"  # the first format began with its dice, which are never 0
_HEAD = "<BB"  # dice, whether the last shake can be taken back
_COUNTS = "<HHBBBBB"  # as `counts` lists them
_FORMAT_1 = "<BHBBB"  # dice, rolls, looks, shown, whether the last shake can be taken back; then the cup
_MOST_ROLLS = 9999
_MOST_LOOKS = 255


class FreeCup:
    def __init__(self, cup: Cup, dice: int) -> None:
        self.dice = dice
        self.cup = cup
        self.round = 1
        self.rolls = 0  # in this round
        self.looks = 0  # at the dice as they lie
        self.extra_looks = 0  # beyond one a roll, in this round
        self.shown = False
        self.kept = 0  # how many dice the last roll left alone
        self.keeping = 0  # a bit for each that the next one will; as secret as the dice
        self.before_shake = b""  # the counts, while the shake can be taken back

    def counts(self) -> bytes:
        about_dice = (self.looks, self.extra_looks, self.shown, self.kept, self.keeping)
        return struct.pack(_COUNTS, self.round, self.rolls, *about_dice)

    def restore(self, counts: bytes) -> None:
        self.round, self.rolls, *about_dice = struct.unpack(_COUNTS, counts)
        self.looks, self.extra_looks, shown, self.kept, self.keeping = about_dice
        self.shown = bool(shown)

    def hand(self) -> bytes:
        return self.cup.hand([self.dice], 0)

    def is_hidden(self) -> bool:
        return self.rolls > 0 and not self.shown

    def is_in_play(self) -> bool:
        """Whether somebody may have seen dice that still matter."""
        return self.keeping > 0 or (not self.shown and (self.looks > 0 or self.rolls > 1))

    def how_many_to_keep(self) -> int:
        return bin(self.keeping).count("1")

    def roll(self, every_die: bool = False) -> None:
        """Kept dice stay kept, and in their places, until they are given back."""
        kept = 0 if every_die else self.how_many_to_keep()
        if kept == self.dice:
            raise Illegal("all-kept")
        if kept:
            self.cup.reroll_in_place(~self.keeping)
        else:
            self.cup.roll([self.dice])
        self.before_shake = self.counts()
        if self.shown and not kept:
            self.round = self.round % _MOST_ROLLS + 1
            self.rolls = self.extra_looks = 0
        self.rolls = min(self.rolls + 1, _MOST_ROLLS)
        self.kept = kept
        self.looks = 0
        self.keeping = self.keeping if kept else 0
        self.shown = False

    def look(self) -> None:
        """It makes the shake final."""
        self.before_shake = b""
        if self.looks:
            self.extra_looks = min(self.extra_looks + 1, _MOST_LOOKS)
        self.looks = min(self.looks + 1, _MOST_LOOKS)

    def take_back(self) -> None:
        self.cup.take_back()
        self.restore(self.before_shake)
        self.before_shake = b""

    def show(self) -> None:
        self.shown = True
        self.before_shake = b""

    def status(self) -> tuple[int, int, int, bytes]:
        marks = struct.pack(wire.FREE_CUP_MARKS_FORMAT, self.kept, self.extra_looks)
        return self.dice, self.rolls, self.looks, marks + (bytes(sorted(self.hand())) if self.shown else b"")

    def pack(self) -> bytes:
        head = _FORMAT_2 + struct.pack(_HEAD, self.dice, bool(self.before_shake))
        return head + self.counts() + (self.before_shake or self.counts()) + self.cup.pack()


def unpack(cup: Cup, packed: bytes) -> FreeCup:
    """Raises ValueError if it is damaged."""
    if not packed.startswith(_FORMAT_2):
        packed = _from_format_1(packed)
    counts_at = len(_FORMAT_2) + struct.calcsize(_HEAD)
    before_at = counts_at + struct.calcsize(_COUNTS)
    cup_at = before_at + struct.calcsize(_COUNTS)
    if len(packed) <= cup_at:
        raise ValueError
    dice, can_take_back = struct.unpack_from(_HEAD, packed, len(_FORMAT_2))
    free_cup = FreeCup(cup, dice)
    free_cup.restore(packed[counts_at:before_at])
    cup.unpack(packed[cup_at:])
    if not 1 <= dice <= wire.MOST_FREE_DICE or len(cup.dice) != (dice if free_cup.rolls else 0):
        raise ValueError
    if can_take_back:
        free_cup.before_shake = packed[before_at:cup_at]
    return free_cup


def _from_format_1(packed: bytes) -> bytes:
    size = struct.calcsize(_FORMAT_1)
    if len(packed) <= size:
        raise ValueError
    dice, rolls, looks, shown, can_take_back = struct.unpack_from(_FORMAT_1, packed)
    counts = struct.pack(_COUNTS, 1, rolls, looks, max(0, looks - 1), shown, 0, 0)
    # It didn't say whether the earlier dice had been seen, so a look at them counts as a second one.
    earlier_rolls = max(0, rolls - 1)
    before = struct.pack(_COUNTS, 1, earlier_rolls, min(1, earlier_rolls), 0, 0, 0, 0)
    return _FORMAT_2 + struct.pack(_HEAD, dice, can_take_back) + counts + before + packed[size:]
