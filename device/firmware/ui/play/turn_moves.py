"""Making a move in the live game, whoever's it is, and the bots' pace. `Turn` adds the controls."""

from device.firmware.game.referee import Referee
from device.firmware.ui import cues
from device.firmware.ui.dialogs.ask_claim import AskClaim
from device.firmware.ui.dialogs.menu import Menu
from device.firmware.ui.dialogs.question import Question
from device.firmware.ui.input import controls
from device.firmware.ui.kit.picker import Picker
from device.firmware.ui.play.dice_pages import DicePages
from device.firmware.ui.play.outcome import Outcome
from device.firmware.ui.play.turn_picture import TurnPicture
from device.firmware.ui.play.verdict import Verdict
from device.firmware.ui.stage import Stage
from shared_rules import moves, offers, reveal, undoing
from shared_rules.offers import Offer
from shared_rules.refusal import Unavailable
from shared_rules.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from device.firmware.ui.navigation import Navigation

_BOT_MS = 1500
_THINKS_MS = 750  # before its move
_CORRECTION_MS = 2000  # for which a correction holds off a lift


class TurnMoves(TurnPicture):
    DICE_PAGES = DicePages
    reveal: Outcome | None = None

    def __init__(self, stage: Stage, navigation: "Navigation", referee: Referee, game: Table) -> None:
        super().__init__(stage, navigation, referee, game)
        self.lift_from = 0
        self._admitted_until = 0
        self._plan: tuple[bytes, int] | None = None  # a bot's next move
        self._follow_game(fresh=False)

    def _follow_game(self, fresh: bool) -> None:
        game = self.game
        self.picker = self.ending = self.reveal = self.cursor = self._plan = None
        self.open_picker_for_a_bot()
        if game.shown:
            self.ending = self.new_verdict()
        elif game.over or reveal.is_due(game):
            pages = self._dice_pages() if game.result else None
            outcome = Outcome(self.stage, game, self.captions, pages, self.draw_between_rounds, fresh)
            self.ending = self.reveal = outcome
        self.liftable = game.under_way() and not (game.shown or self.bots_turn())
        # A bot leaves time to read a reveal, and for a person to take a claim back.
        self._pause = 2 * _BOT_MS if self.reveal or game.undoable else _BOT_MS
        self.busy_at = self.stage.now

    def _dice_pages(self) -> DicePages:
        shown = reveal.of(self.game)
        assert shown
        return self.DICE_PAGES(self.stage, self.captions, shown)

    def new_verdict(self) -> Verdict:
        def give(seat: int, cost: int) -> None:
            self.play(moves.VERDICT, seat, cost)

        return Verdict(self.stage, self.game, self._dice_pages(), give)

    def open_picker(self, offer: Offer) -> None:
        self.picker_offer, self.picker = offer, self.new_picker(offer.kind)

    def open_picker_for_a_bot(self) -> None:
        if not self.picker and self.must_enter() and (offer := offers.claim(self.game)):
            self.open_picker(offer)

    def let_look(self, seat: int, ms: int, announce: bool = True) -> None:
        """For a while PEEK shows this seat's dice with no question."""
        self.admitted, self.announced = seat, announce
        self._admitted_until = self.stage.now + ms

    def covered(self) -> None:
        if self.reveal:
            self.reveal.finish()

    # What a game may do differently.

    def must_enter(self) -> bool:
        """Whether the picker is up unasked, because a bot has to hear the claim. Never before the look."""
        game = self.game
        return game.bots[game.after(game.turn)] > 0 and not self.bots_turn() and self.has_a_claim_to_make()

    def new_picker(self, kind: int) -> Picker:
        return Picker(self.game.claims(kind), self.captions)

    def holds_up_bots(self) -> bool:
        return bool(self.stage.seen or (self.reveal and not self.reveal.is_over()))

    def moved(self, kind: int) -> None:
        if kind in undoing.BESIDE_THE_PLAY and kind != moves.READY:
            return
        if kind not in (moves.READY, moves.DEAL):
            self.admitted = None
        if kind == moves.LOOK:
            self.busy_at, self.cursor = self.stage.now, None
            if self.picker and self.picker_offer.first:
                self.picker = None  # it was for a blind roll, and the look shows that this was none
            self.open_picker_for_a_bot()
        else:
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
        changes_hands = game.turn != seat or game.shown or not game.under_way() or kind == moves.CORRECT
        stage.close(controls.GUARD_MS if changes_hands and cue is None else 0)
        stage.used_at = stage.now
        if seen:
            self.seen_by = moves.seat_of(move)
            stage.show_secret(seen)
        stage.cues.play(cue or cues.of_move(kind, game))
        self.moved(kind)

    def _refuse_if_late(self, kind: int) -> None:
        stage = self.stage
        if kind in moves.REVEALS and stage.now < self.lift_from:
            raise Unavailable("just-corrected")
        if kind in undoing.BESIDE_THE_PLAY or not (stage.screen.lifts or stage.controls.shaking):
            return
        takes_back = kind == moves.TAKE_BACK and self.game.claimed() and not self.game.shake_unseen()
        if takes_back or kind == moves.CORRECT or (kind in moves.CLAIMS and stage.screen.lifts):
            raise Unavailable("claim-final")

    def play(self, kind: int, seat: int | None = None, value: int | bytes = b"") -> None:
        self.make(moves.make(kind, self.game.turn if seat is None else seat, value))

    def take(self, offer: Offer, value: int | bytes = b"", seat: int | None = None, marks: int = 0) -> None:
        *implied, move = offer.moves(value, seat)
        self.imply(implied)
        self.make(move, marks)

    def imply(self, implied: "list[bytes] | tuple[bytes, ...]") -> None:
        """The moves that nobody told the box of."""
        for move in implied:
            self.make(move, cue=cues.NEXT_PLAYER)

    # Questions.

    def confirm(self, text: str, yes: "Callable[[], object]") -> None:
        question = Question(self.stage, text, yes)
        question.gives_way = True
        self.stage.open(question)

    def ask_claim(self, offer: Offer, seat: int) -> None:
        title, picker = self.stage.say("what-said", self.name(seat)), self.new_picker(offer.kind)
        self.stage.open(AskClaim(self.stage, title, picker, lambda claim: self.take(offer, claim, seat)))

    def ask_seat(self, title: str, seats: list[int], then: "Callable[[int], object]") -> None:
        rows = [(self.name(seat), self.lives(seat), seat) for seat in seats]
        self.stage.open(Menu(self.stage, title, rows, then))

    # Time.

    def step(self) -> None:
        stage = self.stage
        if stage.seen:
            super().step()
        elif self.admitted is not None and stage.now > self._admitted_until:
            self.admitted = None
            stage.dirty = stage.dirty or self.announced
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
            self.busy_at = now
            self.make(*self._plan)
