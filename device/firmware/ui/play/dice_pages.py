"""A reveal's dice on the box: what they came to, a strip of that, and the pages to turn to."""

from device.firmware.ui.kit.canvas import DIE_SIZE, Canvas
from device.firmware.ui.play.captions import Captions
from device.firmware.ui.stage import Stage
from shared_rules.reveal import Reveal

STRIP_Y = 12
STRIP_DIE_SIZE = 15
_PAIR_DIE_SIZE = 36
_PAIR_Y = 14
_PAIR_MIDDLE = 40
_NAME_MIDDLE = 105
_NAME_ROOM = 46
_BESIDE_PAIR_Y = 25
_DICE_Y = 12
_UNDER_DICE_Y = 36
_SAID_Y = 46


class DicePages:
    """For one cup. A game with a hand for each player has its own."""

    def __init__(self, stage: Stage, captions: Captions, reveal: Reveal) -> None:
        self.stage = stage
        self.captions = captions
        self.reveal = reveal
        self._told = reveal.told() if reveal.settled else []

    def draw_found(self, canvas: Canvas) -> None:
        """Between the title and the hint."""
        [(_, dice)], name = self.reveal.hands(), self.captions.claim(self.reveal.found)
        if len(dice) <= 2:
            canvas.dice(dice, _PAIR_Y, _PAIR_DIE_SIZE, _PAIR_MIDDLE)
            canvas.headline(name, _BESIDE_PAIR_Y, _NAME_ROOM, _NAME_MIDDLE)
        else:
            canvas.dice(dice, _DICE_Y, DIE_SIZE)
            canvas.headline(name, _UNDER_DICE_Y)

    def draw_strip(self, canvas: Canvas) -> None:
        [(_, dice)] = self.reveal.hands()
        canvas.dice(dice, STRIP_Y, STRIP_DIE_SIZE)

    def more_pages(self) -> int:
        """With tell-all, one for each turn."""
        return len(self._told)

    def about_more(self) -> str:
        return self.stage.say("to-tell")

    def draw_more(self, canvas: Canvas, page: int) -> None:
        """The whole picture."""
        say, captions, turn = self.stage.say, self.captions, self._told[page]
        canvas.title(say("had", captions.name(turn.seat)), say("page-of", page + 1, len(self._told)))
        canvas.dice(turn.dice, _DICE_Y, DIE_SIZE)
        canvas.centre(captions.claim(turn.found), _UNDER_DICE_Y)
        canvas.centre(say("and-said", captions.claim(turn.claim)) if turn.claim else "", _SAID_Y)
        canvas.hint(say("got-through" if turn.got_through else "leaf-keys"))
        if turn.got_through:
            canvas.frame()
