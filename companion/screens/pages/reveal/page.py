"""The reveal's page: its timing, the claim beside what was found, and the verdict."""

from copy import deepcopy
from functools import partial

from kivy.uix.widget import Widget

from companion.screens.feedback import Cue
from companion.screens.games import view_of
from companion.screens.kit import (
    Action,
    Avatar,
    Button,
    Card,
    Column,
    Page,
    Pop,
    Row,
    Stack,
    Stage,
    Text,
    brief,
    motion,
    tall,
    theme,
)
from companion.screens.kit.cloth import Cloth
from shared_rules import moves, telling
from shared_rules.result import Result
from shared_rules.table import Table
from shared_rules.words import Say

from ..lives import lives_of
from .board import Board

SECONDS = 2.6
LINGER = 2.5  # the least time that the verdict stays when play goes on
TURNING = (0.15, 0.72)  # the shares of the show in which the dice turn over
VERDICT = (0.8, 0.92)


class RevealPage(Page):
    """Shows the whole result at once, unless it is asked to `play_out`."""

    def __init__(self, stage: Stage, game: Table, leave: Action) -> None:
        super().__init__(stage)
        self.game = deepcopy(game)  # play may go on meanwhile
        self.leave = leave
        self._view: RevealView | None = None
        self._share = 1.0
        self._show: motion.Tween | None = None

    @property
    def playing(self) -> bool:
        return bool(self._show and self._show.running)

    def play_out(self, cue: Cue, done: Action) -> None:
        cue("drumroll")
        self._show = motion.Tween(SECONDS + LINGER, partial(self._step, cue), done)

    def cut_short(self) -> None:
        if self._show:
            self._show.cancel()

    def _step(self, cue: Cue, share_with_linger: float) -> None:
        before = self._share
        self._share = min(1, share_with_linger * (SECONDS + LINGER) / SECONDS)
        verdict_from, _ = VERDICT
        if before < verdict_from <= self._share and self.game.result:
            cue("true" if self.game.result.held else "bluff")
        if self._view:
            self._view.show(self._share)

    def build(self) -> Widget:
        going_on = not self.game.over and self.is_home
        text = self.say("reveal-next" if going_on else "reveal-on")
        button = Button("go-on", text, self.leave, **tall(52 * self.zoom), points=18 * self.zoom)
        self._view = RevealView(self.game, self.say, self.landscape, self.zoom, button)
        self._view.show(self._share)
        return self._view


class RevealView(Column):
    """`game.result` in full, or as far as `show` says. It needs about 360 by 560 dp, or 640 by 360."""

    def __init__(
        self, game: Table, say: Say, landscape: bool = False, zoom: float = 1, foot: Widget | None = None
    ) -> None:
        assert game.result
        self.game, self.result, self.say, self.zoom = game, game.result, say, zoom
        self.view = view_of(game, say)
        self.board = Board(self.view, self.result, zoom)
        self.found = Column(pad=0)
        self.tally = self._caption("", theme.GOLD)
        self.verdict = Pop(self._verdict(), **tall(126 * zoom))
        self._counted: list[int] | None = None
        called = say("reveal-" + moves.name(self.result.kind), self._name(self.result.caller))
        title = Text(called, 26 * zoom, font=theme.DISPLAY, align="center", **tall(36 * zoom))
        cloth = Cloth(Column(self.board, pad=(14, 12)), round_ends=False)
        if landscape:
            words = Column(Widget(), title, self._claims(), self.verdict, Widget(), foot, gap=5)
            super().__init__(Row(cloth, words), pad=8)
        else:
            super().__init__(title, self._claims(), cloth, self.verdict, foot, pad=(8, 8, 8, 12))
        self.show(1)

    def show(self, share: float) -> None:
        self.board.turn(motion.between(share, *TURNING), share)
        self.verdict.arrive(motion.between(share, *VERDICT))
        turned = self.board.turned()
        if turned != self._counted:
            self._counted = turned
            self._count(turned)

    def _count(self, turned: list[int]) -> None:
        result = self.result
        all_show = result.dice and len(turned) == self.board.dice_count
        found = result.found if all_show else self.view.found_so_far(turned, result)
        self.found.clear_widgets()
        if found is None:
            self.found.add_widget(Text("?", 60, font=theme.DISPLAY, align="center"))
        else:
            self.found.add_widget(self.view.claim_picture(found))
        self.tally.change(self.view.count_note(turned, result))

    def _name(self, seat: int) -> str:
        return brief(telling.name(self.game, seat, self.say))

    def _caption(self, text: str, color: theme.Color = theme.MUTED) -> Text:
        return Text(text, 13 * self.zoom, color, theme.BOLD, "center", **tall(17 * self.zoom))

    def _claims(self) -> Widget:
        result, say, height = self.result, self.say, 46 * self.zoom
        was = say("fact-was", self.game.tell(result.corrected, say)) if result.corrected else ""
        said = Card(
            self._caption(
                say("reveal-said", brief(self._name(result.claimer), 7)), theme.SEATS[result.claimer]
            ),
            Column(self.view.claim_picture(result.claim), **tall(height)),
            self._caption(was, theme.GOLD),
            gap=0,
            pad=(6, 6, 6, 2),
        )
        shown = Card(
            self._caption(say("reveal-found" if result.dice else "reveal-hidden")),
            Column(self.found, **tall(height)),
            self.tally,
            gap=0,
            pad=(6, 6, 6, 2),
        )
        return Row(said, shown, **tall(80 * self.zoom + 8))

    def _verdict(self) -> Widget:
        game, result, say, zoom = self.game, self.result, self.say, self.zoom
        seat, who = result.seat, self._name(result.seat)
        stamp = Row(
            Text(telling.verdict(result, say), 36 * zoom, theme.INK, theme.DISPLAY, "center"),
            Text(say(_why(result)), 14 * zoom, theme.INK, theme.BOLD),
            **tall(48 * zoom),
        )
        pays = telling.outcome(game, result, who, say)
        drinks = say(game.FORFEIT, who) if game.loser_drinks(result) else ""
        lives = lives_of(game, seat, lost=max(0, -result.change))
        words = Column(
            Text(pays, 20 * zoom, font=theme.DISPLAY, align="center", size_hint_y=2),
            Text(drinks, 14 * zoom, theme.GOLD, theme.BOLD, "center") if drinks else None,
            Column(lives, **tall(14 * zoom)),
            gap=1,
        )
        payer = Row(
            Avatar(who, seat, game.bots[seat], 46 * zoom), words, pad=(10, 4, 10, 8), **tall(78 * zoom)
        )
        return Card(Card(stamp, fill=_color(result), pad=(8, 0)), Stack(payer), pad=0, gap=0)


def _color(result: Result) -> theme.Color:
    if result.kind == moves.GIVE_UP:
        return theme.GOLD
    return theme.GREEN if result.held else theme.RED


def _why(result: Result) -> str:
    if result.kind == moves.GIVE_UP:
        return "why-gave-up"
    if result.kind == moves.EXACT:
        return "why-spot-on" if result.held else "why-not-exact"
    return "why-true" if result.held else "why-bluff"
