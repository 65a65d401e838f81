"""The table outranks the box: lives, seats, joining, leaving and voiding a round."""

from collections.abc import Hashable
from functools import partial
from typing import Any

from kivy.uix.widget import Widget

from companion.screens.kit import (
    Avatar,
    Button,
    Column,
    Confirm,
    Lives,
    Paragraph,
    Stack,
    Stage,
    brief,
    entry,
    tall,
    theme,
    wide,
)
from shared_rules import moves, telling

from ..names import Regulars, name_field, regular_keys
from .felt import full_lives
from .live import GameSheet, LiveGame


class _TableSheet(GameSheet):
    def shows(self) -> Hashable:
        game = self.game
        return game.under_way(), game.undo, *map(tuple, (game.lives, game.order, game.away))

    def name_of(self, seat: int) -> str:
        return brief(telling.name(self.game, seat, self.say), 12)

    def token(self, seat: int) -> Widget:
        return Avatar(self.name_of(seat), seat, self.game.bots[seat])

    def lives(self, seat: int, **layout: Any) -> Widget:
        return Lives(
            self.game.lives[seat], full_lives(self.game), theme.SEATS[seat], self.game.UNIT, **layout
        )

    def waiting(self) -> Widget | None:
        if not self.game.under_way():
            return None
        return Stack(Paragraph(self.say("business-wait"), 14, theme.MUTED), pad=(6, 0))

    def confirm(self, title: str, text: str, move: bytes) -> None:
        def play() -> None:
            if not self.stale():
                self.finish(move)

        self.stage.open(Confirm(self.stage, title, text, self.say("do-" + moves.name(move[0])), play))


class BusinessSheet(_TableSheet):
    def __init__(self, stage: Stage, live: LiveGame, regulars: Regulars) -> None:
        super().__init__(stage, live)
        self.regulars = regulars

    def build(self) -> Widget:
        game, say, stage = self.game, self.say, self.stage
        lines = []
        if game.can(moves.VOID):
            void = partial(self.confirm, say("do-void"), say("void-about"), moves.make(moves.VOID))
            lines.append(entry("void", say("do-void"), void, lead="undo"))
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
            note = "" if seat in game.playing() else say("seat-away" if game.lives[seat] else "seat-out")
            pips = Column(self.lives(seat), **wide(84), **tall(12), pos_hint={"center_y": 0.5})
            action = partial(self._open, seat) if game.winner is None else None
            lines.append(entry(f"player-{seat}", self.name_of(seat), action, note, self.token(seat), pips))
        return self.sheet(say("business"), self.waiting(), *lines)

    def _open(self, seat: int) -> None:
        self.stage.open(SeatSheet(self.stage, self.live, seat))


class SeatSheet(_TableSheet):
    def __init__(self, stage: Stage, live: LiveGame, seat: int) -> None:
        super().__init__(stage, live)
        self.seat = seat

    def build(self) -> Widget:
        game, say, seat, stage = self.game, self.say, self.seat, self.stage
        name, one = self.name_of(seat), telling.amount(game, 1, say)
        leave = moves.make(moves.LEAVE, seat)
        offers = (
            (moves.GIVE_LIFE, "plus", None),
            (moves.TAKE_LIFE, "minus", None),
            (moves.SIT_OUT, "pause", None),
            (moves.SIT_IN, "play", None),
            (moves.RESEAT, "swap", lambda: stage.open(ReseatSheet(stage, self.live, seat))),
            (
                moves.LEAVE,
                "leave",
                partial(self.confirm, say("leave-ask", brief(name)), say("leave-about"), leave),
            ),
        )
        lines = []
        for kind, shape, ask in offers:
            if game.can(kind, seat):
                text, action = (
                    say("do-" + moves.name(kind), one),
                    ask or partial(self.finish, moves.make(kind, seat)),
                )
                title = text[0].upper() + text[1:]
                lines.append(
                    entry(moves.name(kind), title, action, lead=shape, trail="next" if ask else None)
                )
        return self.sheet(name, self.lives(seat, **tall(24)), self.waiting(), *lines)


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
        default = telling.default_name(len(self.game.names), 0, self.say)
        return self.sheet(
            self.say("do-join"),
            name_field(self.stage, self.typed, default, partial(setattr, self, "typed")),
            Button("add", self.say("do-join"), lambda: self._join(self.typed), "plus", theme.GOLD),
            *regular_keys(self.say, self.regulars, self.game.names, self._join),
        )

    def _join(self, name: str) -> None:
        move = moves.make(moves.JOIN, 0, name.encode())
        if self.game.can(moves.JOIN):
            self.finish(move)
        else:
            self.live.play(move)
