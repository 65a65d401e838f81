"""How a round ended, in pages: the dice, who loses, and then everyone's lives or how the game ended.

Those three turn by themselves. − and + also reach the hands behind them.
"""

from device.firmware.ui import cues
from device.firmware.ui.input import controls
from device.firmware.ui.kit.canvas import MIDDLE, WIDTH, Canvas
from device.firmware.ui.kit.screen import Screen
from device.firmware.ui.play.captions import Captions
from device.firmware.ui.play.dice_pages import DicePages
from device.firmware.ui.stage import Stage
from shared_rules import reveal
from shared_rules.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_DICE, _VERDICT, _LIVES = range(3)  # the pages
_VERDICT_MS = 4000
_BY_HAND_MS = 6000
_TITLE_PIXELS = 121
_NAME_Y = 30
_NAME_ALONE_Y = 22
_OUTCOME_Y = 56  # the middle of its lines
_NEWS_Y = 24
_UNDER_NEWS_Y = 44


class Outcome(Screen):
    def __init__(
        self,
        stage: Stage,
        game: Table,
        captions: Captions,
        pages: DicePages | None,
        draw_lives: "Callable[[Canvas, str], None]",
        fresh: bool,
    ) -> None:
        """With no `pages`, the game ended without a round's result. One that isn't `fresh` is at its end."""
        self._stage = stage
        self._game = game
        self._captions = captions
        self._pages = pages
        self._draw_lives = draw_lives
        self._all = [_LIVES]
        self._page = _LIVES
        self._turns_at = stage.now
        if pages:
            first = _DICE if pages.reveal.dice else _VERDICT
            self._all = list(range(first, _LIVES + 1 + pages.more_pages()))
            if fresh:
                dice_ms = pages.reveal.result.dice_ms()
                self._page = _DICE if dice_ms else _VERDICT
                self._turns_at += dice_ms or _VERDICT_MS
        self._furthest = self._page

    # Turning the pages.

    def is_over(self) -> bool:
        return self._page == _LIVES

    def finish(self) -> None:
        self._page = self._furthest = _LIVES

    def key(self, event: int) -> None:
        if event in controls.STEPS:
            place = self._all.index(self._page) + controls.direction(event)
            self._turn_to(self._all[place % len(self._all)], _BY_HAND_MS)
        elif event == controls.OK and not self.is_over():
            self._turn_on()
        elif event == controls.PEEK and self._furthest >= _LIVES and not self.is_over():
            self._turn_to(_LIVES, 0)

    def step(self) -> None:
        if not self.is_over() and self._stage.now >= self._turns_at:
            self._turn_on()

    def _turn_on(self) -> None:
        self._turn_to(min(self._page + 1, _LIVES), _VERDICT_MS)

    def _turn_to(self, page: int, ms: int) -> None:
        stage, is_new = self._stage, page > self._furthest
        self._page, self._turns_at = page, stage.now + ms
        self._furthest = max(self._furthest, page)
        stage.dirty = True
        if is_new and self._pages and page == _VERDICT:
            stage.cues.play(cues.TRUE if self._pages.reveal.result.held else cues.BLUFF)
        if self.is_over() and self._game.over:
            if is_new:
                stage.cues.play(cues.FANFARE)
            stage.controls.guard(stage.now, controls.GUARD_MS)  # here OK means a rematch

    # Drawing.

    def draw(self, canvas: Canvas) -> None:
        pages = self._pages
        more = pages.about_more() if pages and pages.more_pages() else ""
        if not pages or self.is_over():
            if self._game.over:
                self._draw_ending(canvas)
            else:
                self._draw_lives(canvas, more)
        elif self._page == _DICE:
            canvas.title(self._claimed(canvas, pages.reveal) or self._stage.say("the-dice"))
            pages.draw_found(canvas)
        elif self._page == _VERDICT:
            self._draw_verdict(canvas, pages)
        else:
            pages.draw_more(canvas, self._page - _LIVES - 1)

    def _claimed(self, canvas: Canvas, shown: reveal.Reveal) -> str:
        """As much as fits of who claimed what."""
        text = shown.claimed(self._stage.say, self._captions.name)
        return text if canvas.width(text) <= _TITLE_PIXELS else self._captions.claim(shown.result.claim)

    def _draw_verdict(self, canvas: Canvas, pages: DicePages) -> None:
        game, say, shown, name = self._game, self._stage.say, pages.reveal, self._captions.name
        reason = shown.reason(say) or say("the-verdict")
        claim = self._captions.claim(shown.result.claim) if shown.result.claim else ""
        canvas.title(reason, claim if canvas.width(reason) + canvas.width(claim) < _TITLE_PIXELS else "")
        if shown.dice:
            pages.draw_strip(canvas)
        canvas.headline(name(shown.result.seat), _NAME_Y if shown.dice else _NAME_ALONE_Y)
        outcome = shown.headline(say, name)
        if game.loser_drinks(shown.result):
            outcome += say("and-" + game.FORFEIT)
        canvas.paragraph(outcome, _OUTCOME_Y)

    def _draw_ending(self, canvas: Canvas) -> None:
        say = self._stage.say
        news, *rest = reveal.ending(self._game, say, self._captions.name)
        canvas.paragraph(news, _NEWS_Y, 2)
        if rest:
            canvas.centre(rest[0], _UNDER_NEWS_Y)
        else:
            _draw_confetti(canvas)
        canvas.hint(say("rematch"))


def _draw_confetti(canvas: Canvas) -> None:
    for x in range(2, WIDTH, 9):
        canvas.rect(x, _UNDER_NEWS_Y + x * 5 % 7, 2, 2, 1, True)
        beside_the_words = abs(x + 1 - MIDDLE) > 44
        if beside_the_words:
            canvas.rect(x, 2 + x * 3 % 11, 2, 2, 1, True)
