"""Making a move in the live game, whoever's it is, and the bots' pace. `Turn` adds the controls."""

from device.firmware.game.referee import Referee
from device.firmware.ui import cues
from device.firmware.ui.dialogs.ask_claim import AskClaim
from device.firmware.ui.dialogs.menu import Menu
from device.firmware.ui.dialogs.question import Question
from device.firmware.ui.input import controls
from device.firmware.ui.kit.picker import Picker
from device.firmware.ui.play.dice_pages import DicePages
from device.firmware.ui.play.reveal import Reveal
from device.firmware.ui.play.turn_picture import TurnPicture
from device.firmware.ui.play.verdict import Verdict
from device.firmware.ui.stage import Stage
from shared_rules import moves, undoing
from shared_rules.refusal import Unavailable
from shared_rules.result import Result
from shared_rules.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from device.firmware.ui.navigation import Navigation

    Action = Callable[[], object]

_BOT_MS = 1500
_THINKS_MS = 750  # before its move
_CORRECTION_MS = 2000  # for which a correction holds off a lift
_LONG_AGO = -60_000


class TurnMoves(TurnPicture):
    DICE_PAGES = DicePages
    reveal: Reveal | None = None

    def __init__(self, stage: Stage, navigation: "Navigation", referee: Referee, game: Table) -> None:
        super().__init__(stage, navigation, referee, game)
        self.lift_from = 0
        self._plan: tuple[bytes, int] | None = None  # a bot's next move
        self._follow_game(fresh=False)
        self.held_at = _LONG_AGO  # when the holder was last known to have the box

    def _follow_game(self, fresh: bool) -> None:
        game = self.game
        self.picker = self.new_picker(moves.CLAIM) if self.must_enter() else None
        self.ending = self.reveal = None
        if game.shown:
            self.ending = self._await_verdict()
        elif game.over or (game.result and not game.under_way()):
            self.ending = self.reveal = self._new_reveal(fresh)
        self._plan = None
        self.liftable = game.under_way() and not (game.shown or self.bots_turn())
        # A bot leaves time to read a reveal, and for a person to take a claim back.
        self._pause = 2 * _BOT_MS if self.reveal or game.undoable else _BOT_MS
        self.know_holder()

    def _new_reveal(self, fresh: bool) -> Reveal:
        result = self.game.result
        pages = self.DICE_PAGES(self.stage, self.game, self.captions, result) if result else None
        return Reveal(self.stage, self.game, self.captions, pages, self.draw_between_rounds, fresh)

    def _await_verdict(self) -> Verdict:
        game = self.game
        unjudged = Result(game, moves.make(moves.SHOW), game.score(game.shown), False, game.turn, 0)
        return self.new_verdict(unjudged)

    def new_verdict(self, result: Result) -> Verdict:
        def give(seat: int, cost: int) -> None:
            self.play(moves.VERDICT, seat, cost)

        pages = self.DICE_PAGES(self.stage, self.game, self.captions, result)
        return Verdict(self.stage, self.game, pages, give)

    def know_holder(self) -> None:
        """A peek's time-out and a bot's pause start again."""
        self.held_at = self.busy_at = self.stage.now

    def peek_ended(self, last_known_at: int) -> None:
        self.held_at = last_known_at

    def covered(self) -> None:
        if self.reveal:
            self.reveal.finish()

    # What a game may do differently.

    def must_enter(self) -> bool:
        """Whether the picker is up unasked, because a bot has to hear the claim."""
        game = self.game
        return self.has_the_cup() and game.bots[game.after(game.turn)] > 0 and not self.bots_turn()

    def new_picker(self, kind: int) -> Picker:
        return Picker(self.game.claims(kind), self.captions)

    def holds_up_bots(self) -> bool:
        return bool(self.stage.seen or (self.reveal and not self.reveal.is_over()))

    def moved(self, kind: int) -> None:
        if kind == moves.LOOK:
            self.know_holder()
        elif moves.class_of(kind) != moves.ASIDE:
            self._follow_game(fresh=kind not in moves.BY_THE_TABLE and kind != moves.TAKE_BACK)

    # Moves.

    def make(self, move: bytes, marks: int = 0, cue: tuple[int, ...] | None = None) -> None:
        """Makes a move, whether a button's, a phone's or a bot's, or raises Refused.

        One with a `cue` of its own is the first half of a gesture, so the buttons stay awake.
        """
        stage, game, kind = self.stage, self.game, moves.kind_of(move)
        self._refuse_if_late(kind)
        seat = game.turn
        seen = self.referee.submit(move, marks)
        if kind == moves.CORRECT:
            self.lift_from = stage.now + _CORRECTION_MS
        changes_hands = game.turn != seat or game.shown or not game.under_way()
        stage.close(controls.GUARD_MS if changes_hands and cue is None else 0)
        stage.used_at = stage.now
        if seen:
            stage.show_secret(seen)
        stage.cues.play(cue or cues.of_move(kind, game))
        self.moved(kind)

    def _refuse_if_late(self, kind: int) -> None:
        stage = self.stage
        if kind in moves.REVEALS and stage.now < self.lift_from:
            raise Unavailable("just-corrected")
        if kind in undoing.PASSING or not (stage.screen.lifts or stage.controls.shaking):
            return
        takes_back = kind == moves.TAKE_BACK and self.game.claimed() and not self.game.shake_unseen()
        if takes_back or kind == moves.CORRECT or (kind in moves.CLAIMS and stage.screen.lifts):
            raise Unavailable("claim-final")

    def play(self, kind: int, seat: int | None = None, value: int | bytes = b"") -> None:
        self.make(moves.make(kind, self.game.turn if seat is None else seat, value))

    def undo(self) -> None:
        self.play(moves.TAKE_BACK, moves.seat_of(self.game.undoable))

    # Questions.

    def confirm(self, text: str, yes: "Action") -> None:
        self.stage.open(Question(self.stage, text, yes))

    def ask_claim(self, title: str, kind: int, seat: int, then: "Action | None" = None) -> None:
        def enter(claim: int) -> None:
            self.play(kind, seat, claim)
            if then:
                then()

        # What was dialled and never entered is most likely what was said.
        picker = self.picker if self.picker and kind == moves.CLAIM else self.new_picker(kind)
        self.stage.open(AskClaim(self.stage, title, picker, enter))

    def ask_seat(self, title: str, seats: list[int], then: "Callable[[int], object]") -> None:
        rows = [(self.name(seat), self.lives(seat), seat) for seat in seats]
        self.stage.open(Menu(self.stage, title, rows, then))

    # Time.

    def step(self) -> None:
        if self.stage.seen:
            super().step()
        if self.ending:
            self.ending.step()
        if self.bots_turn():
            self._let_bot_play()

    def _let_bot_play(self) -> None:
        now = self.stage.now
        left = self.busy_at + self._pause - now
        if self.holds_up_bots():
            if not self.stage.seen:
                self.busy_at = now
        elif not self._plan:
            # It thinks in the quiet middle of its pause.
            if left < _THINKS_MS:
                self.busy_at = now + _THINKS_MS - self._pause
                self._plan = self.referee.ask_bot(self.game)
        elif left <= 0 and now >= self.lift_from:
            self.know_holder()
            self.make(*self._plan)
