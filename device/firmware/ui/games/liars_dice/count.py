"""The hands of Liar's Dice, four to a page, and what they total. The dice that count light up one by one."""

from device.firmware.ui import cues
from device.firmware.ui.kit.canvas import Canvas
from device.firmware.ui.kit.font import BIG, SMALL
from device.firmware.ui.play.dice_pages import STRIP_DIE_SIZE, STRIP_Y, DicePages
from shared_rules.games.liars_dice import bids
from shared_rules.games.liars_dice.rules import Game
from shared_rules.result import HANDS_A_PAGE

_DARK_BEATS = 1  # before the first die lights up
_COUNTING_BEATS = 6
_NAME_PIXELS = 37
_DICE_X = 39
_FIRST_Y = 12
_DIE_SIZE = 12
_PITCH = 13
_TOTAL_X = 117
# The totals of the faces.
_COLUMNS = 3
_COLUMN_WIDTH = 46
_ROW_HEIGHT = 20
_STRIP_PITCH = 21
_STRIP_FACE_SIZE = 9


class Count(DicePages):
    game: Game

    def _hands_on(self, first_page: int, end_page: int) -> list[tuple[int, bytes]]:
        hands = [(seat, hand) for seat, hand in enumerate(self.result.hands()) if hand]
        return hands[HANDS_A_PAGE * first_page : HANDS_A_PAGE * end_page]

    def _counting_on(self, first_page: int, end_page: int) -> int:
        dice = b"".join([hand for _, hand in self._hands_on(first_page, end_page)])
        face = bids.face_of(self.result.claim)
        return len(dice) if face == bids.ANY_FACE else bids.count_in(dice, face, self.result.wild)

    def _lit_by(self, page: int, beat: int) -> int:
        beats = max(0, min(beat - _DARK_BEATS, _COUNTING_BEATS))
        return self._counting_on(page, page + 1) * beats // _COUNTING_BEATS

    def beat(self, page: int, beat: int) -> bool:
        lights_up = self._lit_by(page, beat) > self._lit_by(page, beat - 1)
        if lights_up:
            self.stage.cues.play(cues.CLICK)
        return lights_up

    def _short_name(self, canvas: Canvas, seat: int) -> str:
        name = self.captions.name(seat)
        if canvas.width(name) > _NAME_PIXELS and name[-1] <= "9":
            return "#%d" % (seat + 1)
        return canvas.clip(name, _NAME_PIXELS)

    def draw(self, canvas: Canvas, page: int, beat: int) -> None:
        """With no entered bid, every die is lit."""
        result = self.result
        face, due, lit, y = bids.face_of(result.claim), self._lit_by(page, beat), 0, _FIRST_Y
        for seat, hand in self._hands_on(page, page + 1):
            canvas.text(self._short_name(canvas, seat), 0, y + 3)
            x = _DICE_X
            for die in hand:
                is_lit = lit < due and bids.die_counts(die, face, result.wild)
                lit += is_lit
                canvas.die(die, x, y, _DIE_SIZE, is_lit)
                if is_lit and face not in (bids.ANY_FACE, die):
                    canvas.rect(x + 3, y + 9, 6, 1, 0)  # a dash, for a wild one
                x += _PITCH
            y += _PITCH
        if result.claim:
            total = bids.count_of(result.found) if face == bids.ANY_FACE else self._counting_on(0, page) + lit
            canvas.centre(str(total), 24, BIG, _TOTAL_X)
            canvas.centre("/%d" % bids.count_of(result.claim), 42, SMALL, _TOTAL_X)

    def has_summary(self) -> bool:
        return True

    def _is_a_sum(self) -> bool:
        return self.result.found > 0 and bids.face_of(self.result.found) == bids.ANY_FACE

    def draw_summary(self, canvas: Canvas) -> None:
        if self._is_a_sum():
            self.draw_strip(canvas)
            canvas.headline(self.captions.claim(self.result.found), 32)
        else:
            self._draw_totals(canvas)

    def _draw_totals(self, canvas: Canvas) -> None:
        for place, total in enumerate(self.game.totals(self.result.dice, self.result.wild)):
            row, column = divmod(place, _COLUMNS)
            x, y = column * _COLUMN_WIDTH, _FIRST_Y + 2 + row * _ROW_HEIGHT
            canvas.die(place + 1, x, y + 1, _DIE_SIZE)
            canvas.text(str(total), x + _DIE_SIZE + 2, y, BIG)

    def draw_strip(self, canvas: Canvas, judged: bool = False) -> None:
        result = self.result
        if self._is_a_sum():
            canvas.dice(bytes(die for die in result.dice if die), STRIP_Y, STRIP_DIE_SIZE)
        elif judged:
            count = str(bids.count_of(result.found)) + " ×"
            canvas.text(count, 70 - canvas.width(count, BIG), STRIP_Y, BIG)
            canvas.die(bids.face_of(result.found), 76, STRIP_Y, STRIP_DIE_SIZE)
        else:
            self._draw_small_totals(canvas)

    def _draw_small_totals(self, canvas: Canvas) -> None:
        for place, total in enumerate(self.game.totals(self.result.dice, self.result.wild)):
            middle = _STRIP_PITCH // 2 + place * _STRIP_PITCH
            canvas.die(place + 1, middle - _STRIP_FACE_SIZE // 2, STRIP_Y, _STRIP_FACE_SIZE)
            canvas.centre(str(total), STRIP_Y + _STRIP_FACE_SIZE + 1, SMALL, middle)
