"""A result: what was found, the dice, and as the headline who loses. With tell-all, the round too."""

from math import ceil

from kivy.uix.widget import Widget

from companion.screens.games import view_of
from companion.screens.kit import Card, Column, Pop, Row, Scroll, Slot, Stage, Text, motion, tall, theme
from companion.screens.kit.cloth import Cloth
from shared_rules import prompts
from shared_rules.reveal import Reveal
from shared_rules.table import Table

from .. import ending
from ..findings import findings
from ..lives import lives_of
from .board import Board
from .playback import Playback

_TURNING_SECONDS = 0.2  # that the dice take to appear
_STAMP_SECONDS = 0.3  # that the verdict takes to arrive
_PLAYBACK_AFTER = 1.0  # seconds after the verdict
_SECONDS_A_TURN = 0.6
_LONGEST_PLAYBACK = 3.0
_FEW_TURNS = 4  # which have room to be drawn larger
_LARGER = 1.3
_VERDICT_HEIGHT = 150  # dp
_MS = 1000


def verdict_at(shown: Reveal) -> float:
    """In seconds after the move, as on the box."""
    return shown.result.dice_ms() / _MS


def playback_seconds(shown: Reveal) -> float:
    """From the verdict until the whole round has been told."""
    turns = len(shown.result.told)
    return _PLAYBACK_AFTER + min(turns * _SECONDS_A_TURN, _LONGEST_PLAYBACK) if turns else 0


class RevealView(Column):
    """As far as `show` says. It needs about 360 by 560 dp, or 640 by 360."""

    def __init__(
        self, stage: Stage, game: Table, shown: Reveal, landscape: bool, zoom: float, foot: Widget
    ) -> None:
        self.stage, self.game, self.shown, self.zoom = stage, game, shown, zoom
        self.playback: Playback | None = None
        self.board = Board(view_of(game, stage.say), shown, zoom)
        self.verdict = Pop(Slot(), **tall(_VERDICT_HEIGHT * zoom))
        called = prompts.call(shown.result, stage.say, ending.namer(game, stage.say))
        title = Text(called, 20 * zoom, font=theme.DISPLAY, align="center", **tall(28 * zoom))
        found = (title if called else None, findings(stage, game, shown, zoom))
        cloth = Cloth(Column(self.board, pad=(14, 12)), round_ends=False)
        if landscape:
            self._evidence = Column(cloth)
            words = Column(Widget(), *found, self.verdict, Widget(), foot, gap=4)
            super().__init__(Row(self._evidence, words), pad=8)
        else:
            self._evidence = Column(*found, cloth, gap=6)
            super().__init__(self._evidence, self.verdict, foot, pad=(8, 8, 8, 10))

    def show(self, seconds: float) -> None:
        """As it is this long after the move."""
        at, playback_lasts = verdict_at(self.shown), playback_seconds(self.shown)
        self.board.turn(motion.between(seconds, 0, _TURNING_SECONDS) if at else 1)
        if seconds > at:
            self.verdict.child.show(None, self._verdict)  # only now, so that the dice are there sooner
        self.verdict.arrive(motion.between(seconds, at, at + _STAMP_SECONDS))
        if playback_lasts and seconds > at + _PLAYBACK_AFTER:
            self._play_back(motion.between(seconds, at + _PLAYBACK_AFTER, at + playback_lasts))

    def _play_back(self, share: float) -> None:
        """It takes the place of the dice, which are its last row."""
        if not self.playback:
            turns = self.shown.told()
            has_room = len(turns) <= _FEW_TURNS and self.height > self.width
            zoom = self.zoom * (_LARGER if has_room else 1)
            self.playback = Playback(self.stage, self.game, turns, zoom, shown=0)
            self._list = Scroll(self.playback)
            title = Text(self.stage.say("really-had"), 20 * self.zoom, font=theme.DISPLAY, align="center")
            self._evidence.clear_widgets()
            self._evidence.add_widget(Column(title, **tall(28 * self.zoom)))
            self._evidence.add_widget(self._list)
        count = ceil(share * len(self.playback.turns))
        if count > len(self.playback.children):
            self.playback.show(count)
            self._list.scroll_y = 0  # to the newest row

    def _verdict(self) -> Widget:
        game, shown, say, zoom = self.game, self.shown, self.stage.say, self.zoom
        result, name_of = shown.result, ending.namer(game, say, 8)
        color = self.stage.people.at(game)[result.seat].color
        who = name_of(result.seat)
        headline = shown.headline(say, name_of).replace(who + " ", who + "\n", 1)
        aside = " ".join(filter(None, (shown.reason(say), shown.forfeit(say, name_of))))
        words = Column(
            Text(aside, 20 * zoom, theme.INK, theme.BOLD, "center", **tall(26 * zoom)) if aside else None,
            Text(headline, 44 * zoom, theme.INK, theme.DISPLAY, "center"),
            lives_of(game, result.seat, theme.INK, lost=max(0, -result.change), **tall(18 * zoom)),
            gap=0,
            **tall(_VERDICT_HEIGHT * zoom - 14),
        )
        return Card(words, fill=color, pad=(12, 6, 12, 8))
