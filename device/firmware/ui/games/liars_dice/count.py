"""The reveal of Liar's Dice, four hands to a page. The dice that count light up one by one."""

from device.firmware.ui import cues
from device.firmware.ui.kit.font import BIG
from device.firmware.ui.play.reveal import Reveal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from device.firmware.ui.kit.canvas import Canvas
    from shared_rules.table import Result


class Count(Reveal):
    def dice_pages(self, result: "Result") -> int:
        self._hands = [(seat, hand) for seat, hand in enumerate(result.dice.split(b"\0")) if hand]
        return (len(self._hands) + 3) // 4

    def _counting(self, result: "Result", first: int, end: int) -> int:
        return sum(self._counts(result, die) for _, hand in self._hands[4 * first : 4 * end] for die in hand)

    def _counts(self, result: "Result", die: int) -> bool:
        return result.claim % 10 in (0, die) or (die == 1 and result.wild)

    def beats(self, result: "Result") -> int:
        here = self._counting(result, self.page, self.page + 1)
        if 2 < self.beat <= here + 2:
            self.turn.box.cues.play(cues.CLICK)
        return here + 9

    def draw_dice(self, canvas: "Canvas", result: "Result") -> None:
        lit = 0
        for row, (seat, hand) in enumerate(self._hands[4 * self.page : 4 * self.page + 4]):
            y = 12 + 13 * row
            name = self.turn.name(seat)
            if canvas.width(name) > 37:  # two long names may start alike
                name = canvas.clip("%d %s" % (seat + 1, name), 37) if name[-1] > "9" else "#%d" % (seat + 1)
            canvas.text(name, 0, y + 3)
            for place, die in enumerate(hand):
                counts = self._counts(result, die) and (self.by_hand or lit < self.beat - 2)
                lit += counts
                canvas.die(die, 39 + 13 * place, y, 12, counts)
                if counts and result.claim % 10 not in (0, die):
                    canvas.rect(42 + 13 * place, y + 9, 6, 1, 0)
        total = lit + self._counting(result, 0, self.page) if result.claim % 10 else result.found // 10
        canvas.centre(str(total), 24, BIG, 117)
        canvas.centre("/%d" % (result.claim // 10), 42, 0, 117)
