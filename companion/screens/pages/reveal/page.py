"""The reveal's page, which keeps time with the box: the dice at once, and the verdict after them."""

from copy import copy
from functools import partial

from kivy.uix.widget import Widget

from companion.screens.feedback import Cue
from companion.screens.kit import Action, Button, Page, Row, Stage, motion, tall, theme
from companion.screens.kit.guard import Guarded
from shared_rules import moves, reveal

from ..table.dock import corrections
from ..table.live import LiveGame
from .view import RevealView, playback_seconds, verdict_at

LINGER = 3.0  # seconds: the least time that the whole result stays when play goes on


class RevealPage(Page):
    """Shows the whole result at once, unless it is asked to `play_out`."""

    def __init__(self, stage: Stage, live: LiveGame, leave: Action) -> None:
        super().__init__(stage)
        self.live, self.leave = live, leave
        self._read_result()
        self._seconds = self._length
        self._view: RevealView | None = None
        self._show: motion.Tween | None = None
        self._announced = False

    def _read_result(self) -> None:
        self.game = copy(self.live.game)  # play may go on meanwhile, which changes none of its lists in place
        assert self.game.result
        self.result = self.game.result
        self.shown = reveal.Reveal(self.game, self.result)
        self._verdict_at = verdict_at(self.shown)
        self._length = self._verdict_at + playback_seconds(self.shown) + LINGER

    @property
    def playing(self) -> bool:
        return bool(self._show and self._show.running)

    def play_out(self, cue: Cue, done: Action) -> None:
        if self._verdict_at:
            cue("drumroll")
        self._show = motion.Tween(self._length, partial(self._step, cue), done)

    def cut_short(self) -> None:
        if self._show:
            self._show.cancel()

    def _step(self, cue: Cue, share: float) -> None:
        self._seconds = share * self._length
        if self._seconds >= self._verdict_at and not self._announced:
            self._announced = True
            cue(self._sound())
        if self._view:
            self._view.show(self._seconds)

    def _sound(self) -> str:
        if self.result.kind == moves.VERDICT:
            return "alarm" if self.result.overruled else "verdict"
        return "true" if self.result.held else "bluff"

    def build(self) -> Widget:
        self._keys = Guarded()
        self._view = RevealView(self.stage, self.game, self.shown, self.landscape, self.zoom, self._keys)
        self._view.show(self._seconds)
        self._update()
        return self._view

    def changed(self, move: bytes | None) -> None:
        if move and moves.kind_of(move) == moves.TELL and self.live.game.result is self.result:
            self._add_earlier_hands()
        self._update()

    def _add_earlier_hands(self) -> None:
        """They follow the lift in a move of their own. After giving up, they bring the last dice too."""
        had_dice = bool(self.shown.dice)
        self._read_result()
        if self._show:
            self._show.seconds = self._length
        if not had_dice:
            self.rebuild()

    def _update(self) -> None:
        """Its keys mend this result only, and not what has come since."""
        live = self.live
        is_the_latest = live.has_game and live.game.result is self.result and not live.game.under_way()
        offers = corrections(self.stage, live) if is_the_latest else ()

        def build() -> Widget:
            text = self.say("reveal-next" if self.is_home and not self.game.over else "reveal-on")
            go_on = Button("go-on", text, self.leave, fill=theme.IVORY, points=18 * self.zoom, size_hint_y=1)
            keys = [offer.button(self.stage, self.zoom, with_icon=len(offers) == 1) for offer in offers]
            return Row(*keys, go_on, gap=6, **tall(52 * self.zoom))

        self._keys.show(offers, build)
