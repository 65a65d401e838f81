"""How a round ended, in pages: the dice, then who pays, then everyone's lives or how the game ended."""

from device.firmware.ui import cues
from device.firmware.ui.input import controls
from device.firmware.ui.kit.canvas import MIDDLE, WIDTH, Canvas
from device.firmware.ui.kit.screen import Screen
from device.firmware.ui.play.captions import Captions
from device.firmware.ui.play.dice_pages import BEAT_MS, PAGE_BEATS, DicePages
from device.firmware.ui.stage import Stage
from shared_rules import moves, telling
from shared_rules.result import Result
from shared_rules.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


# How many beats a page stays.
_VERDICT_BEATS = 20
_BY_HAND_BEATS = 30
_TITLE_PIXELS = 121
_VERDICT_Y = 30
_OUTCOME_Y = 56  # the middle of its lines


class Reveal(Screen):
    def __init__(
        self,
        stage: Stage,
        game: Table,
        captions: Captions,
        pages: DicePages | None,
        draw_lives: "Callable[[Canvas], None]",
        fresh: bool,
    ) -> None:
        """With no `pages`, the game ended without a round's result. One that isn't `fresh` is at its end."""
        self._stage = stage
        self._game = game
        self._captions = captions
        self._pages = pages
        self._draw_lives = draw_lives
        self._verdict_page = pages.count if pages else -1
        self._last = self._verdict_page + 1
        self._page = self._furthest = 0 if fresh else self._last
        if fresh and pages and not pages.result.dice_ms():
            self._page = self._furthest = self._verdict_page
        self._beat = 0  # since this page came up
        self._by_hand = False  # pages then come complete, and stay longer
        self._beat_at = stage.now

    # Turning the pages.

    def is_over(self) -> bool:
        return self._page == self._last

    def finish(self) -> None:
        self._page = self._furthest = self._last

    def key(self, event: int) -> None:
        if event in controls.STEPS:
            self._turn_to((self._page + controls.direction(event)) % (self._last + 1), by_hand=True)
        elif event == controls.OK and not self.is_over():
            self._turn_to(max(self._page + 1, self._verdict_page), by_hand=True)

    def _turn_to(self, page: int, by_hand: bool = False) -> None:
        stage, is_new = self._stage, page > self._furthest
        self._page, self._beat, self._beat_at = page, 0, stage.now
        self._by_hand = self._by_hand or by_hand
        self._furthest = max(self._furthest, page)
        stage.dirty = True
        if is_new and self._pages and page == self._verdict_page:
            stage.cues.play(cues.TRUE if self._pages.result.held else cues.BLUFF)
        if self.is_over() and self._game.over:
            if is_new:
                stage.cues.play(cues.FANFARE)
            stage.controls.guard(stage.now, controls.GUARD_MS)  # here OK means a rematch

    def step(self) -> None:
        stage = self._stage
        if not self._pages or self.is_over() or stage.now < self._beat_at + BEAT_MS:
            return
        self._beat_at += BEAT_MS
        self._beat += 1
        on_the_dice = self._page < self._verdict_page
        usual = PAGE_BEATS if on_the_dice else _VERDICT_BEATS
        if self._beat >= (_BY_HAND_BEATS if self._by_hand else usual):
            self._turn_to(self._page + 1)
        elif on_the_dice and not self._by_hand and self._pages.beat(self._page, self._beat):
            stage.dirty = True

    # Drawing.

    def draw(self, canvas: Canvas) -> None:
        pages = self._pages
        if pages and not self.is_over():
            canvas.title(self._title(canvas, pages.result))
            if self._page < self._verdict_page:
                pages.draw(canvas, self._page, PAGE_BEATS if self._by_hand else self._beat)
            else:
                self._draw_verdict(canvas, pages)
        elif self._game.over:
            self._draw_ending(canvas)
        else:
            self._draw_lives(canvas)

    def _title(self, canvas: Canvas, result: Result) -> str:
        """As much as fits of who claimed what, and what it was before a correction."""
        say, captions = self._stage.say, self._captions
        if result.kind == moves.VERDICT or not result.claim:
            return telling.verdict(result, say)
        claim = captions.claim(result.claim)
        if result.corrected:
            both = say("corrected-from", claim, captions.claim(result.corrected))
            if canvas.width(both) <= _TITLE_PIXELS:
                claim = both
            elif self._page < self._verdict_page:
                claim = say("was", captions.claim(result.corrected))
        said = say("said", captions.name(result.claimer), claim)
        return said if canvas.width(said) <= _TITLE_PIXELS else claim

    def _draw_verdict(self, canvas: Canvas, pages: DicePages) -> None:
        game, say, result = self._game, self._stage.say, pages.result
        who = self._captions.name(result.seat)
        is_judged = result.kind in (moves.LIFT, moves.EXACT)
        if result.dice:
            pages.draw_strip(canvas, is_judged)
        canvas.headline(telling.verdict(result, say) if is_judged else who, _VERDICT_Y if result.dice else 22)
        outcome = telling.outcome(game, result, who, say)
        if game.loser_drinks(result):
            outcome += say("and-" + game.FORFEIT)
        canvas.paragraph(outcome, _OUTCOME_Y)

    def _draw_ending(self, canvas: Canvas) -> None:
        game, say, name = self._game, self._stage.say, self._captions.name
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


def _draw_confetti(canvas: Canvas) -> None:
    for x in range(2, WIDTH, 9):
        canvas.rect(x, 42 + x * 5 % 7, 2, 2, 1, True)
        beside_the_words = abs(x + 1 - MIDDLE) > 30
        if beside_the_words:
            canvas.rect(x, 2 + x * 3 % 11, 2, 2, 1, True)
