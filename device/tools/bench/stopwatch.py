"""Times from a metered box's trace: of presses, of phones' moves, and of the loop's steps."""

import bisect
from collections import defaultdict
from typing import NamedTuple

from device.simulator.harness.hands import Hands
from device.simulator.radio.nimble import WRITE, Delivered, Notified
from device.tools.bench.watch import WatchedBox
from shared_rules import moves, wire

_FRAME_HEAD = 2  # the bytes before a message's kind
_PRESS_BY_MOVE = {moves.LOOK: "peek", moves.BELIEVE: "peek", moves.CLAIM: "claim"}


class Step(NamedTuple):
    began: float
    ended: float
    cpu_ms: float


class LabellingHands(Hands):
    """They tell the box's watcher which presses are a picker's."""

    box: WatchedBox

    async def _turn_to(self, claim: int, kind: int) -> None:
        self.box.picking = True
        await super()._turn_to(claim, kind)
        self.box.picking = False


def steps(box: WatchedBox) -> list[Step]:
    found, began, before = [], None, None
    for ms, kind, instructions in box.trace:
        if kind == "step":
            began = ms
        elif kind == "nap":
            if began is not None and before is not None:
                found.append(Step(began, ms, box.chip.work_us(instructions - before) / 1000))
            before = instructions
    return found


def longest_wait(box: WatchedBox) -> tuple[float, float]:
    """Of the steps, and of the maintenance between them. The firmware feeds its watchdog before each."""
    longest = {"step": 0.0, "maintenance": 0.0}
    began, doing = None, "maintenance"
    for ms, kind, detail in box.trace:
        if kind in ("fed", "nap"):
            if began is not None:
                longest[doing] = max(longest[doing], ms - began)
            began = ms if kind == "fed" else None
            doing = "maintenance"
        elif kind == "i2c" or (kind == "radio" and isinstance(detail, Notified)):
            doing = "step"
    return longest["step"], longest["maintenance"]


def presses(box: WatchedBox) -> dict[str, list[float]]:
    """From the button's first contact to the last byte of the new picture, by what the press did."""
    told = box.told()[0]
    times = defaultdict(list)
    for press in box.presses():
        made = [moves.kind_of(each.move) for each in told if press.ms <= each.ms <= press.ms + press.took]
        if len(press.buttons) == 2:
            kind = "menu"
        elif made:
            kind = _PRESS_BY_MOVE.get(made[0], "other press")
        else:
            kind = "picker" if press.picking and press.buttons in (("minus",), ("plus",)) else "other press"
        times[kind].append(press.took)
    return times


def phone_moves(box: WatchedBox) -> list[float]:
    """From the packet to the answer or the picture's last byte, whichever is later."""
    pictures, times = box.pictures(), []
    radio = [(ms, detail) for ms, kind, detail in box.trace if kind == "radio"]
    done = wire.frame(wire.DONE)
    answers = [ms for ms, detail in radio if isinstance(detail, Notified) and done in detail.data]
    for ms, detail in radio:
        if isinstance(detail, Delivered) and detail.code == WRITE and detail.data[_FRAME_HEAD] == wire.MOVE:
            answer = answers[bisect.bisect_left(answers, ms)]
            times.append(pictures[bisect.bisect(pictures, answer)] - ms)
    return times
