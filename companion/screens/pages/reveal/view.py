"""A result: the claim beside what was found, the dice, and the verdict."""

from kivy.uix.widget import Widget

from companion.screens.games import view_of
from companion.screens.kit import Card, Column, Pop, Row, Stage, Text, Token, brief, motion, tall, theme
from companion.screens.kit.cloth import Cloth
from shared_rules import moves, telling
from shared_rules.result import Result
from shared_rules.table import NOBODY, Table

from ..lives import lives_of
from .board import Board

_STAMP_SECONDS = 0.3  # that the verdict takes to arrive


class RevealView(Column):
    """`game.result`, as far as `show` says. It needs about 360 by 560 dp, or 640 by 360."""

    def __init__(self, stage: Stage, game: Table, landscape: bool, zoom: float, foot: Widget) -> None:
        assert game.result
        self.game, self.result, self.say, self.zoom = game, game.result, stage.say, zoom
        self.looks, self.view = stage.people.at(game), view_of(game, stage.say)
        self.board = Board(self.view, self.result, zoom)
        self.found = Text("?", 40 * zoom, font=theme.DISPLAY, align="center", **tall(46 * zoom))
        self.tally = self._caption("", theme.GOLD)
        self.verdict = Pop(self._verdict(), **tall(126 * zoom))
        called = self.say("reveal-" + moves.name(self.result.kind), self._name(self.result.caller))
        title = Text(called, 26 * zoom, font=theme.DISPLAY, align="center", **tall(36 * zoom))
        cloth = Cloth(Column(self.board, pad=(14, 12)), round_ends=False)
        if landscape:
            words = Column(Widget(), title, self._claims(), self.verdict, Widget(), foot, gap=5)
            super().__init__(Row(cloth, words), pad=8)
        else:
            super().__init__(title, self._claims(), cloth, self.verdict, foot, pad=(8, 8, 8, 12))

    def show(self, seconds: float) -> None:
        """As it is this long after the move."""
        result, verdict_at = self.result, self.result.dice_ms() / 1000
        self.board.turn(seconds if verdict_at else None)
        self.verdict.arrive(motion.between(seconds, verdict_at, verdict_at + _STAMP_SECONDS))
        turned = self.board.turned()
        all_show = result.dice and len(turned) == self.board.dice_count
        found = result.found if all_show else self.view.found_so_far(turned, result)
        self.found.change(self.game.tell(found, self.say) if found else "?")
        self.tally.change(self.view.count_note(turned, result))

    def _name(self, seat: int, room: float = 10) -> str:
        return brief(self.looks[seat].name, room)

    def _caption(self, text: str, color: theme.Color = theme.MUTED) -> Text:
        return Text(text, 13 * self.zoom, color, theme.BOLD, "center", **tall(17 * self.zoom))

    def _claims(self) -> Widget | None:
        result, say = self.result, self.say
        if result.dice and not result.found:
            return self.view.totals(result, self.zoom)
        found = self._caption(say("reveal-found" if result.dice else "reveal-hidden"))
        shown = Card(found, self.found, self.tally, gap=0, pad=(6, 6, 6, 2))
        return Row(None if result.claimer == NOBODY else self._said(), shown, **tall(80 * self.zoom + 8))

    def _said(self) -> Widget:
        result, say = self.result, self.say
        was = say("fact-was", self.game.tell(result.corrected, say)) if result.corrected else ""
        return Card(
            self._caption(
                say("reveal-said", self._name(result.claimer, 7)), self.looks[result.claimer].color
            ),
            Column(self.view.claim_picture(result.claim), **tall(46 * self.zoom)),
            self._caption(was, theme.GOLD),
            gap=0,
            pad=(6, 6, 6, 2),
        )

    def _verdict(self) -> Widget:
        game, result, say, zoom = self.game, self.result, self.say, self.zoom
        look, who, why = self.looks[result.seat], self._name(result.seat), _why(result)
        stamp = Row(
            Text(telling.verdict(result, say), 36 * zoom, theme.INK, theme.DISPLAY, "center"),
            Text(say(why), 14 * zoom, theme.INK, theme.BOLD) if why else None,
            **tall(48 * zoom),
        )
        pays = telling.outcome(game, result, who, say)
        drinks = say(game.FORFEIT, who) if game.loser_drinks(result) else ""
        words = Column(
            Text(pays, 20 * zoom, font=theme.DISPLAY, align="center", size_hint_y=2),
            Text(drinks, 14 * zoom, theme.GOLD, theme.BOLD, "center") if drinks else None,
            lives_of(game, result.seat, look.color, lost=max(0, -result.change), **tall(14 * zoom)),
            gap=1,
        )
        payer = Row(Token(look, 46 * zoom), words, pad=(10, 4, 10, 8), **tall(78 * zoom))
        return Card(Card(stamp, fill=_color(result), pad=(8, 0)), payer, pad=0, gap=0)


def _color(result: Result) -> theme.Color:
    if result.kind in (moves.GIVE_UP, moves.VERDICT):
        return theme.GOLD
    return theme.GREEN if result.held else theme.RED


def _why(result: Result) -> str:
    """The table gives no reasons."""
    if result.kind == moves.VERDICT:
        return ""
    if result.kind == moves.GIVE_UP:
        return "why-gave-up"
    if result.kind == moves.EXACT:
        return "why-spot-on" if result.held else "why-not-exact"
    return "why-true" if result.held else "why-bluff"
