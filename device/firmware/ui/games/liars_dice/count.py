"""The reveal of Liar's Dice, four hands to a page. The dice that count light up one by one."""

from device.firmware.ui import cues
from device.firmware.ui.kit.font import BIG, SMALL
from device.firmware.ui.play.reveal import DICE_BEATS, Reveal
from shared_rules.games.liars_dice import bids

TYPE_CHECKING = False
if TYPE_CHECKING:
    from device.firmware.ui.kit.canvas import Canvas
    from shared_rules.result import Result

_HANDS_A_PAGE = 4
_DARK_BEATS = 2  # before the first die lights up
_NAME_PIXELS = 37
_DICE_X = 39
_FIRST_Y = 12
_DIE_SIZE = 12
_PITCH = 13
_TOTAL_X = 117


class Count(Reveal):
    def count_pages(self, result: "Result") -> int:
        self._hands = [(seat, hand) for seat, hand in enumerate(result.hands()) if hand]
        return (len(self._hands) + _HANDS_A_PAGE - 1) // _HANDS_A_PAGE

    def _hands_on(self, first_page: int, end_page: int) -> "list[tuple[int, bytes]]":
        return self._hands[_HANDS_A_PAGE * first_page : _HANDS_A_PAGE * end_page]

    def _counting_on(self, result: "Result", first_page: int, end_page: int) -> int:
        dice = b"".join([hand for _, hand in self._hands_on(first_page, end_page)])
        face = bids.face_of(result.claim)
        return len(dice) if face == bids.ANY_FACE else bids.count_in(dice, face, result.wild)

    def beats(self, result: "Result") -> int:
        counting = self._counting_on(result, self.page, self.page + 1)
        if 0 < self.beat - _DARK_BEATS <= counting:
            self.stage.cues.play(cues.CLICK)
        return counting + DICE_BEATS

    def _short_name(self, canvas: "Canvas", seat: int) -> str:
        """Two long names may start alike, so a shortened one gets its seat's number."""
        name = self.captions.name(seat)
        if canvas.width(name) <= _NAME_PIXELS:
            return name
        if name[-1] <= "9":
            return "#%d" % (seat + 1)
        return canvas.clip("%d %s" % (seat + 1, name), _NAME_PIXELS)

    def draw_dice(self, canvas: "Canvas", result: "Result") -> None:
        face, lit, y = bids.face_of(result.claim), 0, _FIRST_Y
        for seat, hand in self._hands_on(self.page, self.page + 1):
            canvas.text(self._short_name(canvas, seat), 0, y + 3)
            x = _DICE_X
            for die in hand:
                is_due = self.by_hand or lit < self.beat - _DARK_BEATS
                is_lit = is_due and bids.die_counts(die, face, result.wild)
                lit += is_lit
                canvas.die(die, x, y, _DIE_SIZE, is_lit)
                if is_lit and face not in (bids.ANY_FACE, die):
                    canvas.rect(x + 3, y + 9, 6, 1, 0)  # a dash, for a wild one
                x += _PITCH
            y += _PITCH
        if face == bids.ANY_FACE:
            total = bids.count_of(result.found)
        else:
            total = self._counting_on(result, 0, self.page) + lit
        canvas.centre(str(total), 24, BIG, _TOTAL_X)
        canvas.centre("/%d" % bids.count_of(result.claim), 42, SMALL, _TOTAL_X)
