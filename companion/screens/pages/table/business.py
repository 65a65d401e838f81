"""The table outranks the box: lives, seats, names, joining, leaving and voiding a round."""

from collections.abc import Hashable, Iterator
from functools import partial
from typing import Any

from kivy.uix.widget import Widget

from companion.screens.kit import Column, Paragraph, Stack, Stage, Token, brief, entry, tall, theme, wide
from shared_rules import moves, narration, phrases

from ..lives import absence, lives_of
from ..names import Regulars
from .confirm import LeaveSheet, ask_to_void, void_words
from .live import GameSheet, LiveGame, soonest
from .naming import JoinSheet, RenameSheet

_AT_ONE_TAP = {
    moves.GIVE_LIFE: "plus",
    moves.TAKE_LIFE: "minus",
    moves.SIT_OUT: "pause",
    moves.SIT_IN: "play",
}


class _TableSheet(GameSheet):
    def shows(self) -> Hashable:
        game = self.game
        seats = (tuple(game.lives), tuple(game.order), tuple(game.away), tuple(game.names))
        return game.under_way(), game.voidable, seats, tuple(game.postponed)

    def name_of(self, seat: int) -> str:
        return brief(phrases.name(self.game, seat, self.say), 12)

    def token(self, seat: int) -> Widget:
        return Token(self.stage.people.at(self.game)[seat])

    def lives(self, seat: int, **layout: Any) -> Widget:
        return lives_of(self.game, seat, self.stage.people.at(self.game)[seat].color, **layout)

    def waiting(self) -> Widget | None:
        game, say = self.game, self.say
        if not game.under_way():
            return None
        asked = [Paragraph(narration.postponed(move, game, say), 14, theme.STRAW) for move in game.postponed]
        return Stack(Paragraph(say("business-wait"), 14, theme.MUTED), *asked, gap=2, pad=(6, 0))


class BusinessSheet(_TableSheet):
    def __init__(self, stage: Stage, live: LiveGame, regulars: Regulars) -> None:
        super().__init__(stage, live)
        self.regulars = regulars

    def build(self) -> Widget:
        game, say, live = self.game, self.say, self.live
        lines = []
        if game.can(moves.VOID):
            title, _ = void_words(live.record, say)
            lines.append(entry("void", title, live.opening(ask_to_void), lead="undo"))
        if soonest(game, moves.make(moves.JOIN)):
            lines.append(entry("join", say("do-join"), live.opening(JoinSheet, self.regulars), lead="plus"))
        for seat in game.order:
            note = "" if seat in game.playing() else say(absence(game, seat))
            pips = Column(self.lives(seat), **wide(84), **tall(12), pos_hint={"center_y": 0.5})
            action = None if game.over else live.opening(SeatSheet, seat, self.regulars)
            lines.append(entry(f"player-{seat}", self.name_of(seat), action, note, self.token(seat), pips))
        return self.sheet(say("business"), self.waiting(), *lines)


class SeatSheet(_TableSheet):
    def __init__(self, stage: Stage, live: LiveGame, seat: int, regulars: Regulars) -> None:
        super().__init__(stage, live)
        self.seat, self.regulars = seat, regulars

    def stale(self) -> bool:
        """Its player's joining may have been undone."""
        return super().stale() or self.seat not in self.game.order

    def build(self) -> Widget:
        pips = self.lives(self.seat, **tall(24))
        return self.sheet(self.name_of(self.seat), pips, *self._lines(), self.waiting())

    def _lines(self) -> Iterator[Widget]:
        game, say, live, seat = self.game, self.say, self.live, self.seat
        for kind, icon in _AT_ONE_TAP.items():
            if move := soonest(game, moves.make(kind, seat)):
                text = say("do-" + moves.name(kind), phrases.amount(game, 1, say))
                title, note = text[0].upper() + text[1:], say("after-round") if game.under_way() else ""
                yield entry(moves.name(kind), title, partial(live.finish, move), note, icon, trail=None)
        if game.can(moves.RENAME, seat):
            note = say("stays-a-bot") if game.bots[seat] else ""
            yield entry(
                "rename", say("do-rename"), live.opening(RenameSheet, seat, self.regulars), note, "pencil"
            )
        if _reseatings(self):
            yield entry(
                "reseat", say("do-reseat"), live.opening(ReseatSheet, seat, self.regulars), lead="swap"
            )
        if game.can(moves.LEAVE, seat) or soonest(game, moves.make(moves.LEAVE, seat)):
            yield entry("leave", say("do-leave"), live.opening(LeaveSheet, seat), lead="leave")


def _reseatings(sheet: SeatSheet) -> dict[int, bytes]:
    """The move for each seat that this one may sit after."""
    game = sheet.game
    asked = {other: soonest(game, moves.make(moves.RESEAT, sheet.seat, other)) for other in game.order}
    return {other: move for other, move in asked.items() if move}


class ReseatSheet(SeatSheet):
    def stale(self) -> bool:
        return super().stale() or not _reseatings(self)

    def build(self) -> Widget:
        lines = [
            entry(
                f"after-{other}", self.name_of(other), partial(self.finish, move), "", self.token(other), None
            )
            for other, move in _reseatings(self).items()
        ]
        return self.sheet(self.say("reseat-after", brief(self.name_of(self.seat))), self.waiting(), *lines)
