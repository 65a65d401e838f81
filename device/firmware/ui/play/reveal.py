"""How a round ended, in pages: the dice, then who pays, then how the game ended if it has."""

from device.firmware.board.oled import WIDTH
from device.firmware.ui import cues
from device.firmware.ui.input.controls import GUARD_MS
from device.firmware.ui.kit.canvas import DIE_SIZE, MIDDLE
from device.firmware.ui.kit.font import BIG
from shared_rules import telling
from shared_rules.marks import seldom

TYPE_CHECKING = False
if TYPE_CHECKING:
    from device.firmware.ui.kit.canvas import Canvas
    from device.firmware.ui.play.captions import Captions
    from device.firmware.ui.stage import Stage
    from shared_rules.result import Result
    from shared_rules.table import Table

_BEAT_MS = 200
# How many beats a page stays.
DICE_BEATS = 9
_VERDICT_BEATS = 16
_BY_HAND_BEATS = 30
_TITLE_PIXELS = 121
_LARGE_DIE_SIZE = 38


class Reveal:
    def __init__(self, stage: "Stage", game: "Table", captions: "Captions", fresh: bool) -> None:
        """One that isn't `fresh` is at its end."""
        self.stage = stage
        self.game = game
        self.captions = captions
        self._result = result = game.result
        self._dice_pages = self.count_pages(result) if result and result.dice else 0
        self._last = self._dice_pages + bool(result) + game.over - 1
        self.page = self._furthest = 0 if fresh else self._last
        self.beat = 0  # since this page came up
        self.by_hand = False  # pages then come complete, and stay longer
        self._beat_at = stage.now

    # What a game may do differently.

    def count_pages(self, result: "Result") -> int:
        return 1

    def beats(self, result: "Result") -> int:
        """How long this page of dice stays. It is asked at each beat."""
        return DICE_BEATS

    def draw_dice(self, canvas: "Canvas", result: "Result") -> None:
        highest_first = bytes(reversed(result.dice))
        if len(highest_first) <= 2:
            canvas.dice(highest_first, 14, _LARGE_DIE_SIZE)
        else:
            canvas.dice(highest_first, 20, DIE_SIZE)
        canvas.hint(self.captions.claim(result.found))

    # Turning the pages.

    def is_over(self) -> bool:
        return self.page == self._last

    @seldom
    def flip(self, by: int) -> None:
        self._turn_to((self.page + by) % (self._last + 1))
        self.by_hand = True

    @seldom
    def skip(self) -> None:
        """On to the next thing that isn't dice."""
        self._turn_to(max(self.page + 1, self._dice_pages))
        self.by_hand = True

    def _turn_to(self, page: int) -> None:
        stage, result = self.stage, self._result
        self.page = page
        self.beat = 0
        if result and page > self._furthest and page == self._dice_pages:
            stage.cues.play(cues.TRUE if result.held else cues.BLUFF)
        if page > self._dice_pages:
            if result and page > self._furthest:
                stage.cues.play(cues.FANFARE)
            stage.controls.guard(stage.now, GUARD_MS)  # here OK means a rematch
        self._furthest = max(self._furthest, page)

    def step(self) -> None:
        stage = self.stage
        if not self._result or self.is_over() or stage.now < self._beat_at + _BEAT_MS:
            return
        self._beat_at = stage.now
        stage.dirty = True
        self.beat += 1
        if self.by_hand:
            beats = _BY_HAND_BEATS
        else:
            beats = self.beats(self._result) if self.page < self._dice_pages else _VERDICT_BEATS
        if self.beat >= beats:
            self._turn_to(self.page + 1)

    # Drawing.

    def draw(self, canvas: "Canvas") -> None:
        result = self._result
        if not result or self.page > self._dice_pages:
            self._draw_ending(canvas)
            return
        canvas.title(self._title(canvas, result))
        if self.page < self._dice_pages:
            self.draw_dice(canvas, result)
        else:
            self._draw_verdict(canvas, result)

    def _title(self, canvas: "Canvas", result: "Result") -> str:
        """As much as fits of who claimed what, and what it was before a correction."""
        say, captions = self.stage.say, self.captions
        claim = captions.claim(result.claim)
        if result.corrected:
            both = say("corrected-from", claim, captions.claim(result.corrected))
            if canvas.width(both) <= _TITLE_PIXELS:
                claim = both
            elif self.page < self._dice_pages:
                claim = say("was", captions.claim(result.corrected))
        said = say("said", captions.name(result.claimer), claim)
        return said if canvas.width(said) <= _TITLE_PIXELS else claim

    def _draw_verdict(self, canvas: "Canvas", result: "Result") -> None:
        game, say = self.game, self.stage.say
        verdict = telling.verdict(result, say)
        found = self.captions.claim(result.found) if result.dice else ""
        room = WIDTH - 12 - canvas.width(verdict, BIG)
        if found and canvas.width(found) < room:
            canvas.text(verdict, 3, 14, BIG)
            canvas.headline(found, 14, room, WIDTH - 1 - room // 2)
        else:
            canvas.headline(verdict, 14)
        outcome = telling.outcome(game, result, self.captions.name(result.seat), say)
        if game.loser_drinks(result):
            outcome += say("and-" + game.FORFEIT)
        canvas.paragraph(outcome, 42)
        if not game.over:
            canvas.hint(self.captions.next_step())

    @seldom
    def _draw_ending(self, canvas: "Canvas") -> None:
        game, say, name = self.game, self.stage.say, self.captions.name
        if game.winner is None:
            canvas.headline(say("tie"), 12)
        else:
            canvas.centre(say("winner"), 3)
            canvas.headline(name(game.winner), 21)
        if len(game.payers) == 1:
            canvas.centre(say("pays", name(game.payers[0])), 42)
        elif game.payers:
            canvas.centre(say("fewest-pay"), 42)
        else:
            _draw_confetti(canvas)
        canvas.hint(say("rematch"))


@seldom
def _draw_confetti(canvas: "Canvas") -> None:
    for x in range(2, WIDTH, 9):
        canvas.rect(x, 42 + x * 5 % 7, 2, 2, 1, True)
        beside_the_words = abs(x + 1 - MIDDLE) > 30
        if beside_the_words:
            canvas.rect(x, 2 + x * 3 % 11, 2, 2, 1, True)
