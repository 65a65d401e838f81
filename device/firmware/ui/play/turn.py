"""The live game's controls: shake, peek, say it, hand on, lift. Each game's own view builds on it.

Nobody has to tell the box of a claim. A shake or lift after a player's look is taken as the next player's.
"""

from device.firmware.ui import cues
from device.firmware.ui.dialogs.drumroll import Drumroll
from device.firmware.ui.dialogs.menu import Menu
from device.firmware.ui.dialogs.question import Question
from device.firmware.ui.dialogs.whose_shake import WhoseShake
from device.firmware.ui.input import controls
from device.firmware.ui.kit.screen import Screen
from device.firmware.ui.play import choices
from device.firmware.ui.play.turn_moves import TurnMoves
from shared_rules import moves, telling

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from device.firmware.ui.play.turn_moves import Action

# After so long, the box may be in other hands.
SAME_HANDS_MS = 4000
FIRST_LOOK_MS = 30_000


class Turn(TurnMoves):
    def key(self, event: int) -> None:
        if event == controls.MENU:
            self._open_menu()
        elif self.ending:
            self._key_between_rounds(event)
        elif event == controls.PEEK:
            self.peek()
        elif event in controls.STEPS:
            if self.picker:
                self.picker.step(controls.direction(event))
            # Anyone may press these, so they keep a peek lit but don't say who has the box.
            self.busy_at = self.stage.now
        elif not self.bots_turn():
            self._players_key(event)

    def _key_between_rounds(self, event: int) -> None:
        assert self.ending
        if event == controls.OK and self.game.over and self.reveal and self.reveal.is_over():
            self.navigation.begin_game(self.game.rematch())
        elif event == controls.SHAKE and not (self.game.over or self.bots_turn()):
            self.play(moves.ROLL)
        else:
            self.ending.key(event)
            self.busy_at = self.stage.now

    def _players_key(self, event: int) -> None:
        if event == controls.SHAKE:
            self.shaken()
        elif event == controls.LIFT:
            self.lift(moves.LIFT, by_hand=True)
        elif event == controls.TAP:
            self.bring_up_picker()
        elif event == controls.OK and self.picker:
            if self.picker.ok():
                self.play(moves.CLAIM, None, self.picker.claim)
        elif event == controls.OK and self.game.under_way():
            self.pressed_ok()

    def bring_up_picker(self) -> None:
        if not self.picker and self.has_the_cup() and self.game.can(moves.CLAIM):
            self.picker = self.new_picker(moves.CLAIM)
            self.stage.dirty = True
            self.stage.show_secret(self.stage.seen)  # their name makes room for it

    def pressed_ok(self) -> None:
        """In a round, with no picker."""
        if self.has_the_cup():
            self.play(moves.SPEAK)

    def held_for(self) -> int:
        return self.stage.now - self.held_at

    def ask(self, question: Screen) -> None:
        """One that the next shake or lift closes, so that a forgotten question holds nobody up."""
        question.gives_way = True
        self.stage.open(question)

    # The menu.

    def label(self, kind: int) -> str:
        say = self.stage.say
        if kind == moves.TAKE_BACK:
            return telling.undo(self.game, say)
        if kind == moves.CORRECT and self.game.spoken():
            return say("enter-claim")
        if kind in (moves.GIVE_LIFE, moves.TAKE_LIFE):
            text = say("do-" + moves.name(kind), telling.amount(self.game, 1, say))
            return text[0].upper() + text[1:]
        return say("do-" + moves.name(kind))

    def _open_menu(self) -> None:
        self.ask(choices.GameMenu(self.stage, self.game, self.label, self.draw_scores, self._chosen))

    def _chosen(self, row: int | str) -> None:
        if isinstance(row, str):
            self.navigation.open_page(row)
        else:
            self.choose(row)

    def choose(self, kind: int) -> None:
        """A move from the menu."""
        game = self.game
        if kind in moves.REVEALS:
            self.lift(kind)
        elif kind in moves.CLAIMS:
            seat = game.claimer if kind == moves.CORRECT else game.turn
            self.ask_claim(self.stage.say("what-said", self.name(seat)), kind, seat)
        elif kind == moves.TAKE_BACK:
            self.undo()
        elif kind == moves.VERDICT and game.result:
            self.ask(self.new_verdict(game.result))
        elif kind == moves.RESTART:
            self.confirm(self.stage.say("sure-restart"), lambda: self.play(kind))
        else:
            self.play(kind)

    # The end of a turn that nobody told the box of.

    def end_turn(self, then: "Action | None") -> None:
        """The box has been handed on. `then` is what the next player did with it."""
        game, say = self.game, self.stage.say

        def speak() -> None:
            self.make(moves.make(moves.SPEAK, game.turn), cue=cues.NEXT_PLAYER)
            if then:
                then()

        if not game.can(moves.SPEAK):
            self.ask_claim(say("what-said", self.name(game.turn)), moves.CLAIM, game.turn, then)
        elif self.picker:
            self.ask_about_the_picker(then, speak)
        else:
            speak()

    def ask_about_the_picker(self, then: "Action | None", otherwise: "Action") -> None:
        """A claim was dialled and never entered."""
        assert self.picker
        stage, claim = self.stage, self.picker.claim

        def enter() -> None:
            self.make(moves.make(moves.CLAIM, self.game.turn, claim), cue=cues.NEXT_PLAYER)
            if then:
                then()

        question = stage.say("did-say", self.name(self.game.turn))
        stage.open(Question(stage, question, enter, self.captions.claim(claim) + "?", otherwise))

    # Shaking.

    def rattles(self) -> bool:
        return not (self.bots_turn() or self.game.over or self.game.shown)

    def shaken(self) -> None:
        game = self.game
        if not self.has_the_cup():
            self.play(moves.ROLL)
        elif game.shake_unseen() and (game.can(moves.LOOK) or self.held_for() < SAME_HANDS_MS):
            self.stage.cues.play(cues.CLICK)  # nobody has looked, so it is the same roll
        else:
            self.shaken_after_a_look()

    def shaken_after_a_look(self) -> None:
        self.end_turn(self.next_player_shook)

    def next_player_shook(self) -> None:
        if not self.bots_turn():
            self.play(moves.ROLL)

    def ask_whose_shake(self, own_key: str, own: "Action") -> None:
        """It may be the holder's own second shake, which `own_key` names."""
        game = self.game
        holder, following = self.name(game.turn), self.name(game.after(game.turn))
        if game.bots[game.after(game.turn)]:
            self.confirm(self.stage.say(own_key) + "?", own)
            return
        other = holder + ": " + self.stage.say(own_key)
        self.stage.open(
            WhoseShake(self.stage, following, lambda: self.end_turn(self.next_player_shook), other, own)
        )

    # Peeking.

    def peek(self) -> None:
        stage, seat = self.stage, self.looker()
        if seat is None or stage.seen:
            return
        self.require_hood_down()
        has_company = self.game.bots.count(0) > 1
        if has_company and self.held_for() > (SAME_HANDS_MS if self.game.looks else FIRST_LOOK_MS):
            still = stage.say("still", self.name(seat))
            self.ask(Question(stage, stage.say("before-look"), self.know_holder, still, self._not_the_holder))
        else:
            self.play(moves.LOOK, seat)

    def _not_the_holder(self) -> None:
        if self.game.can(moves.SPEAK):
            self.end_turn(None)

    # Lifting.

    def lift(self, kind: int, by_hand: bool = False) -> None:
        game = self.game
        if game.can(kind) and not (self.picker and by_hand and not self.must_enter()):
            self._drum_for_the_claim(kind, by_hand)
        elif game.can(moves.SHOW):
            self._lift_spoken(by_hand)
        elif by_hand and game.claimed() and game.shake_unseen() and game.rolls == 1 and not game.answered:
            self._ask_about_the_shake()
        elif by_hand and game.can(moves.CLAIM):
            self._lift_after_the_turn()

    def _drum_for_the_claim(self, kind: int, by_hand: bool) -> None:
        game, say = self.game, self.stage.say
        title = say("lifts" if kind == moves.LIFT else "calls-exact", self.name(game.turn))
        claim, maker = self.captions.claim(game.standing), say("says", self.name(game.claimer))
        drumroll = Drumroll(self.stage, title, claim, lambda: self.play(kind), by_hand, self.lift_from, maker)
        if game.can(moves.SHOW) or game.can(moves.WAVE_OFF):
            drumroll.offer(self._show)
        self.stage.open(drumroll)

    def _lift_spoken(self, by_hand: bool) -> None:
        def drum() -> None:
            self.picker = None
            self._drum_to_show(by_hand)

        if self.picker and by_hand:
            self.ask_about_the_picker(self._lift_if_hood_up, drum)
        else:
            drum()

    def _lift_after_the_turn(self) -> None:
        if self.picker or not self.game.can(moves.SPEAK):
            self.end_turn(self._lift_if_hood_up)
        else:
            self._drum_to_show(by_hand=True)

    def _drum_to_show(self, by_hand: bool) -> None:
        """Nothing is played until the drumroll ends, so calling it off costs nothing."""
        stage, game = self.stage, self.game
        title = stage.say("do-lift")  # where bids leave no move, anyone may be lifting
        if game.can(moves.SPEAK) and not game.can(moves.SHOW):
            title = stage.say("lifts", self.name(game.after(game.turn)))
        elif game.spoken():
            title = stage.say("lifts", self.name(game.turn))
        marks = self.mark_lines(stage.display.canvas, self.notes())
        mark = marks[0] if marks else ""
        stage.open(Drumroll(stage, title, stage.say("show"), self._show, by_hand, self.lift_from, mark))

    def _show(self) -> None:
        game = self.game
        if game.can(moves.WAVE_OFF):
            self.make(moves.make(moves.WAVE_OFF, game.turn), cue=cues.LOUD)
        elif not game.can(moves.SHOW):
            self.make(moves.make(moves.SPEAK, game.turn), cue=cues.NEXT_PLAYER)
        self.play(moves.SHOW)

    def _lift_if_hood_up(self) -> None:
        # With no hood it may have been the claimer's own slow press of OK, so a lift needs a new hold.
        if self.stage.controls.hood_up and not self.bots_turn():
            self.lift(moves.LIFT, by_hand=True)

    def _ask_about_the_shake(self) -> None:
        """Nobody looked after it. Was it a stray one, or did its player claim unseen and hand on?"""
        say, name = self.stage.say, self.name(self.game.turn)

        def undo_and_lift() -> None:
            self.undo()
            self.lift(moves.LIFT, by_hand=True)

        rows: list[tuple[str, str, Any]] = [
            (say("take-back-and-lift"), "", undo_and_lift),
            (say("claimed-unseen", name), "", self._lift_after_the_turn),
        ]
        self.stage.open(Menu(self.stage, name, rows, lambda chosen: chosen()))
