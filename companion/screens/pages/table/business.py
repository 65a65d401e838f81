"""The table outranks the box: lives, seats, joining, leaving and voiding a round."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any

from kivy.uix.widget import Widget

from companion.screens.kit import (
    Button,
    Column,
    Page,
    Paragraph,
    Stack,
    Stage,
    Token,
    brief,
    entry,
    tall,
    theme,
    wide,
)
from shared_rules import moves, telling

from ..lives import absence, lives_of
from ..names import Regulars, name_field, regular_keys
from ..setup.draft import PERSON
from .confirm import ask_to_leave, ask_to_void, void_words
from .live import GameSheet, LiveGame

_Question = Callable[[Stage, LiveGame, int], Page]  # about a seat
_SEAT_MOVES = {
    moves.GIVE_LIFE: "plus",
    moves.TAKE_LIFE: "minus",
    moves.SIT_OUT: "pause",
    moves.SIT_IN: "play",
    moves.RESEAT: "swap",
    moves.LEAVE: "leave",
}


class _TableSheet(GameSheet):
    def shows(self) -> Hashable:
        game = self.game
        return game.under_way(), game.undo, *map(tuple, (game.lives, game.order, game.away))

    def name_of(self, seat: int) -> str:
        return brief(telling.name(self.game, seat, self.say), 12)

    def token(self, seat: int) -> Widget:
        return Token(self.stage.people.at(self.game)[seat])

    def lives(self, seat: int, **layout: Any) -> Widget:
        return lives_of(self.game, seat, self.stage.people.at(self.game)[seat].color, **layout)

    def waiting(self) -> Widget | None:
        if not self.game.under_way():
            return None
        return Stack(Paragraph(self.say("business-wait"), 14, theme.MUTED), pad=(6, 0))


class BusinessSheet(_TableSheet):
    def __init__(self, stage: Stage, live: LiveGame, regulars: Regulars) -> None:
        super().__init__(stage, live)
        self.regulars = regulars

    def build(self) -> Widget:
        game, say, stage = self.game, self.say, self.stage
        lines = []
        if game.can(moves.VOID):
            title, _ = void_words(self.live.record, say)
            lines.append(entry("void", title, lambda: stage.open(ask_to_void(stage, self.live)), lead="undo"))
        if game.can(moves.JOIN):
            lines.append(
                entry(
                    "join",
                    say("do-join"),
                    lambda: stage.open(JoinSheet(stage, self.live, self.regulars)),
                    lead="plus",
                )
            )
        for seat in game.order:
            note = "" if seat in game.playing() else say(absence(game, seat))
            pips = Column(self.lives(seat), **wide(84), **tall(12), pos_hint={"center_y": 0.5})
            action = partial(self._open, seat) if not game.over else None
            lines.append(entry(f"player-{seat}", self.name_of(seat), action, note, self.token(seat), pips))
        return self.sheet(say("business"), self.waiting(), *lines)

    def _open(self, seat: int) -> None:
        self.stage.open(SeatSheet(self.stage, self.live, seat))


class SeatSheet(_TableSheet):
    def __init__(self, stage: Stage, live: LiveGame, seat: int) -> None:
        super().__init__(stage, live)
        self.seat = seat

    def build(self) -> Widget:
        game, say, seat = self.game, self.say, self.seat
        name, one = self.name_of(seat), telling.amount(game, 1, say)
        # These lead to a further sheet, and the others are made at once.
        questions: dict[int, _Question] = {moves.RESEAT: ReseatSheet, moves.LEAVE: ask_to_leave}
        lines = []
        for kind, shape in _SEAT_MOVES.items():
            if not game.can(kind, seat):
                continue
            text = say("do-" + moves.name(kind), one)
            title = text[0].upper() + text[1:]
            if kind in questions:
                action, trail = partial(self._ask, questions[kind]), "next"
            else:
                action, trail = partial(self.finish, moves.make(kind, seat)), None
            lines.append(entry(moves.name(kind), title, action, lead=shape, trail=trail))
        return self.sheet(name, self.lives(seat, **tall(24)), self.waiting(), *lines)

    def _ask(self, question: _Question) -> None:
        self.stage.open(question(self.stage, self.live, self.seat))


class ReseatSheet(SeatSheet):
    def stale(self) -> bool:
        return super().stale() or not self.game.can(moves.RESEAT, self.seat)

    def build(self) -> Widget:
        lines = []
        for other in self.game.order:
            if other != self.seat:
                move = partial(self.finish, moves.make(moves.RESEAT, self.seat, other))
                lines.append(entry(f"after-{other}", self.name_of(other), move, "", self.token(other), None))
        return self.sheet(self.say("reseat-after", brief(self.name_of(self.seat))), *lines)


class JoinSheet(_TableSheet):
    """It stays open through a shake, so that a half-typed name isn't lost."""

    def __init__(self, stage: Stage, live: LiveGame, regulars: Regulars) -> None:
        super().__init__(stage, live)
        self.regulars = regulars
        self.typed = ""

    def shows(self) -> Hashable:
        return None

    def build(self) -> Widget:
        default = telling.default_name(len(self.game.names), PERSON, self.say)
        return self.sheet(
            self.say("do-join"),
            name_field(self.stage, self.typed, default, partial(setattr, self, "typed")),
            Button("add", self.say("do-join"), lambda: self._join(self.typed), "plus", theme.GOLD),
            *regular_keys(self.say, self.regulars, self.game.names, self._join),
        )

    def _join(self, name: str) -> None:
        move = moves.make(moves.JOIN, value=name.encode())
        if self.game.can(moves.JOIN):
            self.finish(move)
        else:
            self.live.play(move)
