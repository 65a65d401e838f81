"""Revealed dice: in full, summed up for the table to judge, and as a strip above a verdict."""

from device.firmware.ui.kit.canvas import DIE_SIZE, Canvas
from device.firmware.ui.play.captions import Captions
from device.firmware.ui.stage import Stage
from shared_rules.result import PAGE_MS, Result, pages_of
from shared_rules.table import Table

BEAT_MS = 200
PAGE_BEATS = PAGE_MS // BEAT_MS
STRIP_Y = 12
STRIP_DIE_SIZE = 15
_PAIR_DIE_SIZE = 36
_PAIR_MIDDLE = 40
_NAME_MIDDLE = 105
_NAME_ROOM = 46


class DicePages:
    """For one cup. A game with a hand for each player has its own."""

    def __init__(self, stage: Stage, game: Table, captions: Captions, result: Result) -> None:
        self.stage = stage
        self.game = game
        self.captions = captions
        self.result = result
        self.count = pages_of(result.dice)

    def beat(self, page: int, beat: int) -> bool:
        """One more has passed on this page. True if the picture changes with it."""
        return False

    def draw(self, canvas: Canvas, page: int, beat: int) -> None:
        """Between the title and the hint."""
        highest_first, name = bytes(reversed(self.result.dice)), self.captions.claim(self.result.found)
        if len(highest_first) <= 2:
            canvas.dice(highest_first, 14, _PAIR_DIE_SIZE, _PAIR_MIDDLE)
            canvas.headline(name, 25, _NAME_ROOM, _NAME_MIDDLE)
        else:
            canvas.dice(highest_first, 13, DIE_SIZE)
            canvas.headline(name, 38)

    def has_summary(self) -> bool:
        """Whether the table needs a further page, to judge by."""
        return False

    def draw_summary(self, canvas: Canvas) -> None:
        self.draw(canvas, 0, PAGE_BEATS)

    def draw_strip(self, canvas: Canvas, judged: bool = False) -> None:
        """`judged`: by the box, against an entered claim."""
        canvas.dice(bytes(reversed(self.result.dice)), STRIP_Y, STRIP_DIE_SIZE)
