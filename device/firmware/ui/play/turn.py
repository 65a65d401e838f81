"""The live game's screen: shake, peek, claim, pass, lift. Each game's own view builds on it."""

from device.firmware.ui import cues
from device.firmware.ui.dialogs.ask_claim import AskClaim
from device.firmware.ui.dialogs.drumroll import Drumroll
from device.firmware.ui.dialogs.menu import Menu
from device.firmware.ui.dialogs.question import Question
from device.firmware.ui.input import controls
from device.firmware.ui.kit.picker import Picker
from device.firmware.ui.play import choices
from device.firmware.ui.play.reveal import Reveal
from device.firmware.ui.play.turn_picture import TurnPicture
from shared_rules import moves, telling
from shared_rules.marks import seldom
from shared_rules.refusal import Unavailable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from device.firmware.game.referee import Referee
    from device.firmware.ui.navigation import Navigation
    from device.firmware.ui.stage import Stage
    from shared_rules.table import Table

    Action = Callable[[], object]

_BOT_MS = 1500
_THINKS_MS = 750  # before its move
_CORRECTION_MS = 2000  # for which a correction holds off a lift
# After so long, the box may be in other hands.
_SAME_HANDS_MS = 4000
_FIRST_LOOK_MS = 30_000
_LONG_AGO = -60_000


class Turn(TurnPicture):
    def __init__(self, stage: "Stage", navigation: "Navigation", referee: "Referee", game: "Table") -> None:
        super().__init__(stage, navigation, referee, game)
        self._lift_from = 0
        self._plan: tuple[bytes, int] | None = None  # a bot's next move
        self._follow_game(fresh=False)
        self._held_at = _LONG_AGO  # when the holder was last known to have the box

    def _follow_game(self, fresh: bool) -> None:
        game = self.game
        self.picker = self.new_picker(moves.CLAIM) if self.claiming() else None
        settled = game.over or (game.result and not game.under_way())
        self.reveal = self.new_reveal(fresh) if settled else None
        self._plan = None
        self.liftable = game.under_way() and not self.bots_turn()
        # A bot leaves time to read a reveal, and for a person to correct a claim.
        correctable = game.standing and not (game.bots[game.claimer] or game.rolls or game.answered)
        self._pause = 2 * _BOT_MS if self.reveal or correctable else _BOT_MS
        self.know_holder()

    def know_holder(self) -> None:
        """A peek's time-out and a bot's pause start again."""
        self._held_at = self.busy_at = self.stage.now

    def peek_ended(self, last_known_at: int) -> None:
        self._held_at = last_known_at

    def covered(self) -> None:
        if self.reveal:
            self.reveal = self.new_reveal(False)

    # What a game may do differently.

    def claiming(self) -> bool:
        """Whether the picker is up."""
        return self.game.rolls > 0 and not self.bots_turn()

    def new_picker(self, kind: int) -> Picker:
        return Picker(self.game.claims(kind), self.draw_claim)

    def new_reveal(self, fresh: bool) -> Reveal:
        return Reveal(self.stage, self.game, self.captions, fresh)

    def holds_up_bots(self) -> bool:
        return bool(self.stage.seen or (self.reveal and not self.reveal.is_over()))

    def answer(self) -> None:
        """OK, facing a claim."""

    def moved(self, kind: int) -> None:
        if kind == moves.LOOK:
            self.know_holder()
        else:
            self._follow_game(fresh=kind not in moves.BY_THE_TABLE)

    def label(self, kind: int) -> str:
        """Of a move, in a menu."""
        say = self.stage.say
        if kind in (moves.GIVE_LIFE, moves.TAKE_LIFE):
            text = say("do-" + moves.name(kind), telling.amount(self.game, 1, say))
            return text[0].upper() + text[1:]
        return say("do-" + moves.name(kind))

    def choose(self, kind: int) -> None:
        """A move from the menu."""
        if kind in moves.REVEALS:
            self.lift(kind)
        elif kind in moves.CLAIMS:
            seat = next(choices.people_who_may(self.game, kind))
            self.ask_claim(self.name(seat) + ": " + self.label(kind), kind, seat)
        else:
            self.play(kind)

    # Moves.

    def make(self, move: bytes, marks: int = 0) -> None:
        """Makes a move, whether a button's, a phone's or a bot's, or raises Refused."""
        stage, game, kind = self.stage, self.game, moves.kind_of(move)
        if kind in moves.REVEALS and stage.now < self._lift_from:
            raise Unavailable("just-corrected")
        seat = game.turn
        seen = self.referee.submit(move, marks)
        if kind == moves.CORRECT:
            self._lift_from = stage.now + _CORRECTION_MS
        changes_hands = game.turn != seat or not game.under_way()
        stage.close(controls.GUARD_MS if changes_hands else 0)
        stage.used_at = stage.now
        if seen:
            stage.show_secret(seen)
        stage.cues.play(cues.of_move(kind, game))
        self.moved(kind)

    def play(self, kind: int, seat: "int | None" = None, value: "int | bytes" = b"") -> None:
        self.make(moves.make(kind, self.game.turn if seat is None else seat, value))

    # Controls.

    def key(self, event: int) -> None:
        if event == controls.MENU:
            self._open_menu()
        elif event == controls.PEEK:
            self._peek()
        elif event in controls.STEPS:
            self._step_by(controls.direction(event))
        elif event == controls.OK and self.reveal:
            if not self.reveal.is_over():
                self.reveal.skip()
            elif self.game.over:
                self.navigation.begin_game(self.game.rematch())
        elif not (self.bots_turn() or self.game.over):
            self._players_key(event)

    def _step_by(self, direction: int) -> None:
        if self.picker:
            self.picker.step(direction)
        elif self.reveal:
            self.reveal.flip(direction)
        # Anyone may press these, so they keep a peek lit but don't say who has the box.
        self.busy_at = self.stage.now

    def _players_key(self, event: int) -> None:
        if event == controls.SHAKE:
            self.shaken()
        elif event == controls.LIFT:
            self.lift(moves.LIFT, by_hand=True)
        elif event == controls.OK and self.picker:
            if self.picker.ok():
                self.play(moves.CLAIM, None, self.picker.claim)
        elif event == controls.OK and self.game.standing:
            self.answer()

    def _open_menu(self) -> None:
        say, legal = self.stage.say, choices.legal_moves(self.game)
        if self.picker and moves.CLAIM in legal:
            legal.remove(moves.CLAIM)  # the picker is the way to claim while it is up
        rows: list[tuple[str, str, Any]] = [(self.label(kind), "", kind) for kind in legal]
        rows += [(say(page), "", page) for page in choices.pages(self.game)]
        self.stage.open(Menu(self.stage, say("menu"), rows, self._chosen))

    @seldom
    def _chosen(self, row: "int | str") -> None:
        if isinstance(row, str):
            self.navigation.open_page(row)
        else:
            self.choose(row)

    def rattles(self) -> bool:
        return not self.bots_turn() and bool(self.game.can(moves.ROLL) or self.game.shake_unseen())

    def shaken(self) -> None:
        game = self.game
        if not game.rolls:
            self.play(moves.ROLL)
        elif game.shake_unseen() and (game.can(moves.LOOK) or self._held_for() < _SAME_HANDS_MS):
            self.stage.cues.play(cues.CLICK)  # nobody has looked, so it is the same roll
        else:
            self.ask_for_forgotten_claim(self.roll_if_legal)

    def _held_for(self) -> int:
        return self.stage.now - self._held_at

    @seldom
    def roll_if_legal(self) -> None:
        if self.game.can(moves.ROLL) and not self.bots_turn():
            self.play(moves.ROLL)

    def _peek(self) -> None:
        stage, seat = self.stage, self.looker()
        if seat is None or stage.seen:
            return
        self.require_hood_down()
        has_company = self.game.bots.count(0) > 1
        if has_company and self._held_for() > (_SAME_HANDS_MS if self.game.looks else _FIRST_LOOK_MS):
            still = stage.say("still", self.name(seat))
            stage.open(
                Question(stage, stage.say("before-look"), self.know_holder, still, self.not_the_holder)
            )
        else:
            self.play(moves.LOOK, seat)

    def not_the_holder(self) -> None:
        if not self.game.bots[self.game.after(self.game.turn)]:
            self.ask_for_forgotten_claim(None)

    def lift(self, kind: int, by_hand: bool = False) -> None:
        game, stage = self.game, self.stage
        if game.can(kind) and not self.bots_turn():
            title = stage.say("lifts" if kind == moves.LIFT else "calls-exact", self.name(game.turn))
            claim = self.captions.claim(game.standing)
            stage.open(Drumroll(stage, title, claim, lambda: self.play(kind), by_hand, self._lift_from))
        elif by_hand and game.standing and game.shake_unseen() and not game.answered:
            self.ask_which("take-back-and-lift", self._take_back_and_lift, self._lift_after_the_claim)
        elif by_hand:
            self._lift_after_the_claim()

    @seldom
    def _take_back_and_lift(self) -> None:
        self.play(moves.TAKE_BACK)
        self.lift(moves.LIFT)

    @seldom
    def _lift_after_the_claim(self) -> None:
        self.ask_for_forgotten_claim(self._lift_if_hood_up)

    @seldom
    def _lift_if_hood_up(self) -> None:
        # With no hood it may have been the claimer's own slow press of OK, so a lift needs a new hold.
        if self.stage.controls.hood_up:
            self.lift(moves.LIFT)

    # Questions.

    @seldom
    def confirm(self, text: str, yes: "Action") -> None:
        self.stage.open(Question(self.stage, text, yes))

    @seldom
    def ask_for_forgotten_claim(self, then: "Action | None") -> None:
        """The box has been passed on with no claim entered."""
        seat = self.game.turn
        if self.game.can(moves.CLAIM):
            self.ask_claim(self.stage.say("what-said", self.name(seat)), moves.CLAIM, seat, then)

    @seldom
    def ask_claim(self, title: str, kind: int, seat: int, then: "Action | None" = None) -> None:
        def enter(claim: int) -> None:
            self.play(kind, seat, claim)
            if then:
                then()

        # What was dialled and never entered is most likely what was said.
        picker = self.picker if self.picker and kind == moves.CLAIM else self.new_picker(kind)
        self.stage.open(AskClaim(self.stage, title, picker, enter))

    @seldom
    def ask_seat(self, title: str, seats: "list[int]", then: "Callable[[int], object]") -> None:
        rows = [(self.name(seat), self.lives(seat), seat) for seat in seats]
        self.stage.open(Menu(self.stage, title, rows, then))

    @seldom
    def ask_which(self, key: str, meant: "Action", passed_on: "Action") -> None:
        """Did the holder mean this, or has the box been passed on with no claim entered?"""
        say, name = self.stage.say, self.name(self.game.turn)
        rows = [(say(key), "", meant), (say("what-said", name), "", passed_on)]
        self.stage.open(Menu(self.stage, name, rows, lambda chosen: chosen()))

    # Time.

    def step(self) -> None:
        if self.stage.seen:
            super().step()
        if self.reveal:
            self.reveal.step()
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
                self.stage.dirty = True
        elif left <= 0 and now >= self._lift_from:
            self.know_holder()
            self.make(*self._plan)
