"""How a round ended, in pages: the dice, then who pays, then the winner if there is one."""

from device.firmware.ui import cues
from device.firmware.ui.input.controls import GUARD_MS
from device.firmware.ui.kit.font import BIG
from shared_rules import telling

TYPE_CHECKING = False
if TYPE_CHECKING:
    from device.firmware.ui.kit.canvas import Canvas
    from device.firmware.ui.play.turn import Turn
    from shared_rules.table import Result

_BEAT_MS = 200


class Reveal:
    def __init__(self, turn: "Turn", fresh: bool) -> None:
        self.turn = turn
        self.result = result = turn.game.result
        self._dice_pages = self.dice_pages(result) if result and result.dice else 0
        self._last = self._dice_pages + bool(result) + (turn.game.over) - 1
        self.page = self._furthest = 0 if fresh else self._last
        self.beat = 0  # since this page came up
        self.by_hand = False  # pages then come complete, and stay longer
        self._beat_at = turn.box.now

    def dice_pages(self, result: "Result") -> int:
        return 1

    def beats(self, result: "Result") -> int:
        """How long this page of dice stays."""
        return 9

    def draw_dice(self, canvas: "Canvas", result: "Result") -> None:
        canvas.dice(bytes(reversed(result.dice)), *((14, 38) if len(result.dice) < 3 else (20, 22)))
        canvas.hint(self.turn.tell(result.found))

    def over(self) -> bool:
        return self.page == self._last

    def flip(self, by: int) -> None:
        """By hand. With no direction, on to the next thing that isn't dice."""
        self._turn_to((self.page + by) % (self._last + 1) if by else max(self.page + 1, self._dice_pages))
        self.by_hand = True

    def _turn_to(self, page: int) -> None:
        box = self.turn.box
        self.page, self.beat = page, 0
        if page >= self._dice_pages and page > self._furthest and self.result:
            verdict = cues.TRUE if self.result.held else cues.BLUFF
            box.cues.play(verdict if page == self._dice_pages else cues.FANFARE)
        if page > self._dice_pages:
            box.controls.guard(box.now, GUARD_MS)  # here OK means a rematch
        self._furthest = max(self._furthest, page)

    def step(self) -> None:
        box = self.turn.box
        if not self.result or self.over() or box.now < self._beat_at + _BEAT_MS:
            return
        self._beat_at, box.dirty = box.now, True
        self.beat += 1
        dice = self.page < self._dice_pages
        if self.beat >= (30 if self.by_hand else self.beats(self.result) if dice else 16):
            self._turn_to(self.page + 1)

    def draw(self, canvas: "Canvas") -> None:
        turn, result = self.turn, self.result
        game, say = turn.game, turn.box.say
        if result and self.page <= self._dice_pages:
            claim = turn.tell(result.claim)
            if result.corrected:
                both = say("corrected-from", claim, turn.tell(result.corrected))
                if canvas.width(both) < 122:
                    claim = both
                elif self.page < self._dice_pages:
                    claim = say("was", turn.tell(result.corrected))
            said = say("said", turn.name(result.claimer), claim)
            canvas.title(said if canvas.width(said) < 122 else claim)
            if self.page < self._dice_pages:
                self.draw_dice(canvas, result)
            else:
                self._draw_verdict(canvas, result)
        elif game.over:
            canvas.centre(say("winner"), 3)
            canvas.headline(turn.name(game.winner), 21)
            for x in range(2, 128, 9):
                canvas.rect(x, 42 + x * 5 % 7, 2, 2, 1, True)
                if abs(x - 63) > 30:
                    canvas.rect(x, 2 + x * 3 % 11, 2, 2, 1, True)
            canvas.hint(say("rematch"))

    def _draw_verdict(self, canvas: "Canvas", result: "Result") -> None:
        turn = self.turn
        game, say, who = turn.game, turn.box.say, turn.name(result.seat)
        verdict = telling.verdict(result, say)
        room = 120 - canvas.width(verdict, BIG)
        found = turn.tell(result.found) if result.dice else ""
        if found and canvas.width(found) < room - 4:
            canvas.text(verdict, 3, 14, BIG)
            canvas.headline(found, 14, room - 4, 129 - room // 2)
        else:
            canvas.headline(verdict, 14)
        outcome = telling.outcome(game, result, who, say)
        if game.rules["sips"] and result.change < 0:
            outcome += say("and-" + game.FORFEIT)
        canvas.paragraph(outcome, 42)
        if not game.over:
            canvas.hint(turn.next_step(True))
