"""A box that notes when it is pressed and shaken, and what its trace says of the answers."""

import bisect
import random
from collections import defaultdict
from typing import NamedTuple

from device.simulator import motion
from device.simulator.box import VirtualBox
from device.simulator.flash import Flash
from device.simulator.parts import REFERENCE, Parts
from device.simulator.radio.nimble import Notified
from shared_rules import moves, wire
from shared_rules.record import split_moves

_STEP_MS = 20


class Told(NamedTuple):
    """A move on its way to one phone."""

    ms: float
    move: bytes
    packets: int


class Press(NamedTuple):
    """Or a release, which has no buttons."""

    ms: float
    buttons: tuple[str, ...]
    picking: bool
    took: float = 0


class WatchedBox(VirtualBox):
    """Its players press at any point of the firmware's loop, and each shakes in their own way."""

    def __init__(self, flash: Flash, seed: int = 0, metered: bool = False, parts: Parts = REFERENCE) -> None:
        super().__init__(flash, parts=parts, seed=seed, trace=True, metered=metered)
        self.picking = False  # a claim, as whoever plays it says
        self._chance = random.Random(seed)
        self.watch()

    def watch(self) -> None:
        """Forgets all that went before."""
        self.trace.clear()
        self.frames = self.keep_frames()
        self._edge: Press | None = None
        self._waits: list[tuple[Press, float]] = []  # each with the time until which nothing else was done
        self._shake_ends: list[float] = []

    def press(self, *buttons: str) -> None:
        self._edge = Press(self.ms, buttons, self.picking)
        super().press(*buttons)

    def release(self, *buttons: str) -> None:
        self._edge = Press(self.ms, (), self.picking)
        super().release(*buttons)

    async def run(self, ms: float) -> None:
        await super().run(ms + self._chance.uniform(0, _STEP_MS))
        if self._edge is not None:
            self._waits.append((self._edge, self.ms))
            self._edge = None

    async def tap(self, *buttons: str, ms: float = 80, then: float = 80) -> None:
        """Held until the box has done with it, so that no answer is put down to the release."""
        await self.air.run(self._chance.uniform(0, _STEP_MS))
        self.press(*buttons)
        await self.run(ms)
        self.release(*buttons)
        await self.run(then)

    async def shake(self, ms: float = 900, strength: float = 2.5, then: float = 400) -> None:
        between = self._chance.uniform
        gesture = motion.shake(ms=between(700, 1300), strength=between(1.8, 4), hz=between(3.5, 6))
        self._shake_ends.append(self.ms + gesture.ms)
        await self.move(gesture, then)

    def _erases(self) -> list[float]:
        return [event.ms for event in self.trace if (event.kind, event.detail) == ("flash", "erase")]

    def pictures(self) -> list[float]:
        return [frame.ms for frame in self.frames[1:] if frame.whole]

    def presses(self) -> list[Press]:
        """Each that changed the picture, timed to the last byte of the new one."""
        pictures, timed = self.pictures(), []
        for press, end in self._waits:
            place = bisect.bisect(pictures, press.ms)
            if place < len(pictures) and pictures[place] <= end:
                timed.append(press._replace(took=pictures[place] - press.ms))
        return timed

    def shakes(self) -> list[float]:
        """From the end of the motion until the roll is saved and its picture is up."""
        pictures, times = self.pictures(), []
        for told in self.told()[0]:
            if moves.kind_of(told.move) in (moves.ROLL, moves.REROLL):
                end = min(self._shake_ends, key=lambda end: abs(end - told.ms))
                times.append(pictures[bisect.bisect(pictures, told.ms)] - end)
        return times

    def told(self) -> list[list[Told]]:
        """For each phone."""
        steps: dict[int, dict[float, list[bytes]]] = defaultdict(lambda: defaultdict(list))
        first: float | None = None  # the time of this step's first packet
        for ms, kind, detail in self.trace:
            if kind == "step":
                first = None
            elif kind == "radio" and isinstance(detail, Notified):
                first = ms if first is None else first
                steps[detail.connection][first].append(detail.data)
        return [told_in(phone) for phone in steps.values()]

    def erases_by_move(self) -> list[int]:
        """Since the move before: the move's own save, and any maintenance in between."""
        erases = self._erases()
        done = [0, *(bisect.bisect(erases, told.ms) for told in self.told()[0])]
        return [after - before for before, after in zip(done, done[1:], strict=False)]


def told_in(steps: dict[float, list[bytes]]) -> list[Told]:
    """A move is charged with all the packets of its step, but for a knock, which goes by its own timer."""
    told, stream, log, count = [], b"", b"", 0
    for ms, packets in steps.items():
        carried_over = count if stream or log else 0
        count = carried_over + len(packets) - packets.count(wire.frame(wire.KNOCK))
        message, stream = wire.split(stream + b"".join(packets))
        while message:
            if message[0] == wire.LOG:
                whole, log = split_moves(log + message[1:])
                told += [Told(ms, move, count) for move in whole]
            message, stream = wire.split(stream)
    return told
