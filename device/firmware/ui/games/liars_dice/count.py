"""A reveal in Liar's Dice: the totals first, and then the hands, four to a page."""

from device.firmware.ui.kit.canvas import Canvas
from device.firmware.ui.kit.font import BIG, SMALL
from device.firmware.ui.play.dice_pages import STRIP_DIE_SIZE, STRIP_Y, DicePages
from shared_rules.games.liars_dice import bids

_HANDS_A_PAGE = 4
_NAME_PIXELS = 56
_DICE_X = 62
_FIRST_Y = 12
_DIE_SIZE = 12
_PITCH = 13
_SUM_Y = 32
# The totals of the faces.
_COLUMNS = 3
_COLUMN_WIDTH = 45
_ROW_HEIGHT = 16
_NOTE_Y = 45
_STRIP_PITCH = 21
_STRIP_FACE_SIZE = 9
_COUNT_ENDS = 70
_FACE_X = 76


class Count(DicePages):
    def draw_found(self, canvas: Canvas) -> None:
        totals = self.reveal.totals()
        if not totals:
            self.draw_strip(canvas)
            canvas.headline(self.captions.claim(self.reveal.found), _SUM_Y)
            return
        for place, total in enumerate(totals):
            row, column = divmod(place, _COLUMNS)
            x, y = column * _COLUMN_WIDTH, _FIRST_Y + 1 + row * _ROW_HEIGHT
            draw = canvas.die if self._is_asked_about(place + 1) else canvas.hollow_die
            draw(place + 1, x, y + 1, _DIE_SIZE)
            canvas.text(str(total), x + _DIE_SIZE + 2, y, BIG)
        canvas.centre(self.reveal.about_totals(self.stage.say), _NOTE_Y + 1)

    def _is_asked_about(self, face: int) -> bool:
        bid = self.reveal.result.claim
        return not bid or bids.face_of(bid) == face

    def draw_strip(self, canvas: Canvas) -> None:
        reveal, totals = self.reveal, self.reveal.totals()
        if not totals:
            canvas.dice(bytes(die for die in reveal.dice if die), STRIP_Y, STRIP_DIE_SIZE)
        elif reveal.judged:
            count = str(bids.count_of(reveal.found)) + " ×"
            canvas.text(count, _COUNT_ENDS - canvas.width(count, BIG), STRIP_Y, BIG)
            canvas.die(bids.face_of(reveal.found), _FACE_X, STRIP_Y, STRIP_DIE_SIZE)
        else:
            for place, total in enumerate(totals):
                middle = _STRIP_PITCH // 2 + place * _STRIP_PITCH
                canvas.die(place + 1, middle - _STRIP_FACE_SIZE // 2, STRIP_Y, _STRIP_FACE_SIZE)
                canvas.centre(str(total), STRIP_Y + _STRIP_FACE_SIZE + 1, SMALL, middle)

    def more_pages(self) -> int:
        return (len(self.reveal.result.seats) + _HANDS_A_PAGE - 1) // _HANDS_A_PAGE

    def about_more(self) -> str:
        return self.stage.say("to-see-hands")

    def draw_more(self, canvas: Canvas, page: int) -> None:
        """The dice that count for an entered bid are solid."""
        say, first = self.stage.say, page * _HANDS_A_PAGE
        canvas.title(say("the-hands"), say("page-of", page + 1, self.more_pages()))
        for row, (seat, hand) in enumerate(self.reveal.hands()[first : first + _HANDS_A_PAGE]):
            y = _FIRST_Y + row * _PITCH
            canvas.text(canvas.clip(self.captions.name(seat), _NAME_PIXELS), 0, y + 3)
            for place, die in enumerate(hand):
                draw = canvas.die if self.reveal.counts(die) else canvas.hollow_die
                draw(die, _DICE_X + place * _PITCH, y, _DIE_SIZE)
