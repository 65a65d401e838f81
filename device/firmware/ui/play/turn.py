"""The live game's controls: shake, peek, say it, hand on, lift. Each game's own view builds on it.

The box only guesses who holds it, and `offers` makes the guess. It decides a name, never what the dice do.
"""

from device.firmware.ui import cues
from device.firmware.ui.dialogs.drumroll import Drumroll
from device.firmware.ui.dialogs.who_looks import WhoLooks
from device.firmware.ui.input import controls
from device.firmware.ui.kit.screen import Screen
from device.firmware.ui.play.choices import GameMenu
from device.firmware.ui.play.turn_moves import TurnMoves
from device.firmware.ui.play.verdict import Verdict
from shared_rules import moves, offers
from shared_rules.offers import Offer
from shared_rules.refusal import Illegal
from shared_rules.table import NOBODY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from device.firmware.ui.dialogs.who_looks import Answer

# For so long PEEK shows a seat's dice with no question.
_SLIP_MS = 1000  # after it was let go
ADMITTED_MS = 5000  # after the question was answered


class Turn(TurnMoves):
    def key(self, event: int) -> None:
        if event == controls.MENU:
            self._open_menu()
        elif event == controls.FIRST_LIFT:
            self.adopt_hood()
        elif self.ending:
            self._key_between_rounds(event)
        elif event == controls.PEEK:
            self.peek()
        elif event in controls.STEPS:
            if self.picker:
                self.picker.step(controls.direction(event))
            self.busy_at = self.stage.now
        elif not self.bots_turn() or self.game.looks_go_round():
            self._players_key(event)

    def _key_between_rounds(self, event: int) -> None:
        assert self.ending
        if event == controls.OK and self.game.over and self.reveal and self.reveal.is_over():
            self.navigation.begin_game(self.game.rematch())
        elif event == controls.SHAKE and self.rattles():
            self.shaken()
        else:
            self.ending.key(event)
            self.busy_at = self.stage.now

    def _players_key(self, event: int) -> None:
        if event == controls.SHAKE:
            self.shaken()
        elif event == controls.LIFT:
            self._lifted()
        elif event == controls.TAP:
            self.bring_up_picker()
        elif event == controls.OK and self.picker:
            self._enter_claim()
        elif event == controls.OK:
            self.pressed_ok()

    def pressed_ok(self) -> None:
        """With no picker. It confirms only what the screen offers."""

    def ask(self, question: Screen) -> None:
        """One that the next shake or lift closes, so that a forgotten question holds nobody up."""
        question.gives_way = True
        self.stage.open(question)

    # Claims.

    def bring_up_picker(self) -> None:
        offer = None if self.picker else offers.claim(self.game)
        if offer and offer.name == "claim":
            self.open_picker(offer)
            self.stage.dirty = True
            self.stage.show_secret(self.stage.seen)  # their name makes room for it

    def _enter_claim(self) -> None:
        assert self.picker
        if self.picker.ok():
            self.take(self.picker_offer, self.picker.claim)

    def _insist_on_the_claim(self) -> None:
        """A bot is next, and has to hear it."""
        self.bring_up_picker()
        raise Illegal("bots-listen")

    # Shaking.

    def rattles(self) -> bool:
        return not (self.bots_turn() or self.game.over or self.game.shown)

    def shaken(self) -> None:
        game = self.game
        if game.shake_unseen() and self.stage.controls.shakes_on:
            self.stage.cues.play(cues.CLICK)
        elif offer := offers.shake(game):
            self.roll(offer)
        elif game.has_the_cup():
            self._insist_on_the_claim()
        else:
            raise Illegal("top-claim")

    def roll(self, offer: Offer) -> None:
        self.take(offer)

    # Peeking.

    def peek(self) -> None:
        if self.stage.seen:
            self.end_peek(let_go=False)  # they had stayed lit for marking
            return
        seat = self.looker()
        if seat is not None:
            self.look(seat)
        elif self.picker and not self.must_enter():
            self.picker = None
        else:
            self.ask_who_looks()

    def ask_who_looks(self) -> None:
        if answers := self.who_may_look():
            self.require_hood_down()
            self.stage.open(WhoLooks(self.stage, answers, self.admit))

    def who_may_look(self) -> "list[Answer]":
        """For the question before dice show again, the likeliest first."""
        seat = self.game.turn
        return [(seat, self.stage.say("again", self.name(seat)))] if self.game.can(moves.LOOK) else []

    def admit(self, seat: int) -> None:
        """The holder has said that they are this seat."""
        if self.stage.controls.is_down(controls.PEEK):
            self.look(seat)
        else:
            self.let_look(seat, ADMITTED_MS)

    def look(self, seat: int) -> None:
        self.require_hood_down()
        self.play(moves.LOOK, seat)

    def peek_ended(self, let_go: bool) -> None:
        if let_go:
            self.let_look(self.seen_by, _SLIP_MS, announce=False)

    # Lifting.

    def _lifted(self) -> None:
        if offer := offers.lift(self.game):
            self._start_drumroll(offer, by_hand=True)
        elif self.stage.controls.hood_up and self.game.has_the_cup():
            self._insist_on_the_claim()

    def _start_drumroll(self, offer: Offer, by_hand: bool) -> None:
        """Nothing is played until the drumroll ends, so calling it off costs nothing."""
        stage, game, say = self.stage, self.game, self.stage.say
        title = say("do-lift")
        if offer.seat != NOBODY:
            title = say("calls-exact" if offer.kind == moves.EXACT else "lifts", self.name(offer.seat))
        if offer.kind == moves.SHOW:
            marks = self.mark_lines()
            claim, above = say("show"), marks[0] if marks else ""
        else:
            claim, above = self.captions.claim(game.standing), say("says", self.name(game.claimer))
        drumroll = Drumroll(stage, title, claim, lambda: self.take(offer), by_hand, self.lift_from, above)
        if offer.kind != moves.SHOW and (game.can(moves.SHOW) or game.can(moves.WAVE_OFF)):
            drumroll.offer(self._show_instead)
        stage.open(drumroll)

    def _show_instead(self) -> None:
        if self.game.can(moves.WAVE_OFF):
            self.make(moves.make(moves.WAVE_OFF, self.game.turn), cue=cues.LOUD)
        self.play(moves.SHOW)

    # The menu.

    def _open_menu(self) -> None:
        self.cursor = None
        first = self.ending.other_costs() if isinstance(self.ending, Verdict) else []
        self.ask(GameMenu(self.stage, self.game, self.name, first, self.draw_scores, self._chosen))

    def _chosen(self, row: "Any") -> None:
        if isinstance(row, str):
            self.navigation.open_page(row)
        elif isinstance(row, Offer):
            self.choose(row)
        else:
            row()

    def choose(self, offer: Offer) -> None:
        say, kind = self.stage.say, offer.kind
        if kind in moves.REVEALS:
            self._start_drumroll(offer, by_hand=False)
        elif kind in moves.SHAKES:
            self.roll(offer)
        elif kind == moves.SAID:
            self.ask_seat(say("who-bid"), offer.seats(), lambda seat: self.ask_claim(offer, seat))
        elif kind in moves.CLAIMS:
            self.ask_claim(offer, offer.seat)
        elif kind == moves.VERDICT:
            self.ask(self.new_verdict())
        elif kind == moves.GIVE_UP:
            self.confirm(say("sure-give-up", self.name(offer.seat)), lambda: self.take(offer))
        elif kind == moves.RESTART:
            self.confirm(say("sure-restart"), lambda: self.take(offer))
        else:
            self.take(offer)
