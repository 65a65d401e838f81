"""The moves that the user is asked about first, because they undo or end something."""

from collections.abc import Hashable
from functools import partial

from kivy.uix.widget import Widget

from companion.screens.kit import Button, Confirm, Page, Paragraph, Row, Stack, Stage, brief, tall, theme
from shared_rules import moves, phrases
from shared_rules.record import Record
from shared_rules.words import Say

from .live import GameSheet, LiveGame, soonest


class ConfirmMove(Confirm):
    """It closes when the move can no longer be made in the game that it was asked about."""

    def __init__(self, stage: Stage, live: LiveGame, move: bytes, title: str, text: str, yes: str) -> None:
        super().__init__(stage, title, text, yes, self._play)
        self.live, self.game, self.move = live, live.game, move

    def stale(self) -> bool:
        allowed = self.game.can(moves.kind_of(self.move), moves.seat_of(self.move))
        return not (allowed and self.live.is_still(self.game))

    def _play(self) -> None:
        self.live.finish(self.move)


class LeaveSheet(GameSheet):
    """In a round, leaving at once is the lesser choice, as it voids the round for everyone."""

    def __init__(self, stage: Stage, live: LiveGame, seat: int) -> None:
        super().__init__(stage, live)
        self.seat, self.at_once = seat, moves.make(moves.LEAVE, seat)

    def shows(self) -> Hashable:
        return soonest(self.game, self.at_once), self.game.can(moves.LEAVE, self.seat)

    def stale(self) -> bool:
        return super().stale() or self.shows() == (None, False)

    def build(self) -> Widget:
        game, say, in_a_round = self.game, self.say, self.game.under_way()
        keys = [Button("cancel", say("cancel"), self.stage.back)]
        if in_a_round and game.can(moves.LEAVE, self.seat):
            keys.append(Button("now", say("leave-now"), partial(self.finish, self.at_once), points=16))
        if move := soonest(game, self.at_once):
            text = say("after-round" if in_a_round else "do-leave")
            keys.append(Button("confirm", text, partial(self.finish, move), fill=theme.RED))
        about = Paragraph(say("leave-about" if in_a_round else "leave-between"), 16, theme.MUTED)
        title = say("leave-ask", brief(phrases.name(game, self.seat, say)))
        return self.sheet(title, Stack(about, pad=(6, 0, 6, 8)), Row(*keys, **tall(52)))


def ask_about_half_entered(stage: Stage, live: LiveGame, kind: int) -> Page:
    """The call would judge the claim before the one that was meant, and in the wrong player's name."""
    game, say = live.game, stage.say
    caller, claimer = (brief(phrases.name(game, seat, say)) for seat in (game.turn, game.claimer))
    text = say("half-entered-about", caller, game.describe(game.standing, say), claimer)
    call = moves.make(kind, game.turn)
    return ConfirmMove(stage, live, call, say("half-entered"), text, say("half-entered-call"))


def ask_to_stop(stage: Stage, live: LiveGame) -> Page:
    title = stage.say("do-stop")
    return ConfirmMove(stage, live, moves.make(moves.STOP), title, stage.say("stop-about"), title)


def ask_to_restart(stage: Stage, live: LiveGame) -> Page:
    title = stage.say("do-restart")
    return ConfirmMove(stage, live, moves.make(moves.RESTART), title, stage.say("restart-about"), title)


def ask_to_void(stage: Stage, live: LiveGame) -> Page:
    title, text = void_words(live.record, stage.say)
    return ConfirmMove(stage, live, moves.make(moves.VOID), title, text, title)


def void_words(record: Record, say: Say) -> tuple[str, str]:
    """What a void is called now, and what it does."""
    if record.moves and moves.kind_of(record.moves[-1]) == moves.STOP:
        return say("void-stop"), say("void-stop-about")
    return say("do-void"), say("void-about")
