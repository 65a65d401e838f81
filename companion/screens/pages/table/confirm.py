"""The moves that the user is asked about first, because they undo or end something."""

from companion.screens.kit import Confirm, Page, Stage, brief
from shared_rules import moves, telling
from shared_rules.record import Record
from shared_rules.words import Say

from .live import LiveGame


class ConfirmMove(Confirm):
    """It closes when the move can no longer be made in the game that it was asked about."""

    def __init__(self, stage: Stage, live: LiveGame, move: bytes, title: str, text: str, yes: str) -> None:
        super().__init__(stage, title, text, yes, self._play)
        self.live, self.game, self.move = live, live.game, move

    def stale(self) -> bool:
        allowed = self.game.can(moves.kind_of(self.move), moves.seat_of(self.move))
        return not (allowed and self.live.is_still(self.game))

    def _play(self) -> None:
        self.stage.go_home()
        self.live.play(self.move)


def ask_to_stop(stage: Stage, live: LiveGame) -> Page:
    title = stage.say("do-stop")
    return ConfirmMove(stage, live, moves.make(moves.STOP), title, stage.say("stop-about"), title)


def ask_to_leave(stage: Stage, live: LiveGame, seat: int) -> Page:
    say = stage.say
    title = say("leave-ask", brief(telling.name(live.game, seat, say)))
    return ConfirmMove(stage, live, moves.make(moves.LEAVE, seat), title, say("leave-about"), say("do-leave"))


def ask_to_void(stage: Stage, live: LiveGame) -> Page:
    title, text = void_words(live.record, stage.say)
    return ConfirmMove(stage, live, moves.make(moves.VOID), title, text, title)


def void_words(record: Record, say: Say) -> tuple[str, str]:
    """What a void is called now, and what it does."""
    if record.moves and moves.kind_of(record.moves[-1]) == moves.STOP:
        return say("void-stop"), say("void-stop-about")
    return say("do-void"), say("void-about")
