"""The live game's screen: shake, peek, claim, pass, lift. Each game's own screen builds on it."""

from device.firmware import rare
from device.firmware.storage import settings
from device.firmware.ui import cues
from device.firmware.ui.input import controls
from device.firmware.ui.kit.menu import Menu
from device.firmware.ui.kit.picker import Picker
from device.firmware.ui.kit.screen import Screen
from device.firmware.ui.menus import game_menu
from device.firmware.ui.play.ask_claim import AskClaim
from device.firmware.ui.play.drumroll import Drumroll
from device.firmware.ui.play.reveal import Reveal
from shared_rules import moves
from shared_rules.refusal import Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from device.firmware.box import Box
    from device.firmware.ui.kit.canvas import Canvas
    from shared_rules.table import Table

_PEEK_MS = 8000
_BOT_MS = 1500


class Turn(Screen):
    SIGN = "\x80"  # for a life

    def __init__(self, box: "Box", game: "Table") -> None:
        self.box, self.game = box, game
        self.reveal: Reveal | None = None
        self._plan: tuple[bytes, int] | None = None  # a bot's next move
        self._reset(False)
        self._held_at = -60_000  # when the holder was last known to have the box

    def _reset(self, fresh: bool) -> None:
        game = self.game
        self.picker = self.new_picker(moves.CLAIM) if self.claiming() else None
        settled = game.over or (game.result and not game.under_way())
        self.reveal = self.new_reveal(fresh) if settled else None
        self._plan = None
        self.liftable = game.under_way() and not self.bots_turn()
        # A bot leaves time to read a reveal, and for a person to correct a claim.
        fresh_claim = game.standing and not (game.bots[game.claimer] or game.rolls or game.answered)
        self._pause = _BOT_MS * (2 if self.reveal or fresh_claim else 1)
        self._wait()

    def leave(self) -> None:
        """Another screen has opened. On the way back, a reveal is at its end."""
        if self.reveal:
            self.reveal = self.new_reveal(False)

    def _wait(self) -> None:
        """The holder is known: a peek's time-out and a bot's pause start again."""
        self._held_at = self._busy_at = self.box.now

    def moved(self, do: int) -> None:
        if do == moves.LOOK:
            self._wait()
        else:
            self._reset(do in moves.REVEALS or do == moves.GIVE_UP)

    # What a game may do differently.

    def claiming(self) -> bool:
        """Whether the picker is up."""
        return self.game.rolls > 0 and not self.bots_turn()

    def new_picker(self, do: int) -> Picker:
        return Picker(self, do)

    def new_reveal(self, fresh: bool) -> Reveal:
        return Reveal(self, fresh)

    def looker(self) -> "int | None":
        """Whose dice PEEK would show."""
        return self.game.turn if self.game.can(moves.LOOK) else None

    def stays_lit(self) -> bool:
        return self.box.controls.held(controls.PEEK)

    def holds_up_bots(self) -> bool:
        return bool(self.box.seen or (self.reveal and not self.reveal.over()))

    def answer(self) -> None:
        """OK, facing a claim."""

    def draw_claim(self, canvas: "Canvas", claim: int, y: int, huge: bool) -> None:
        canvas.headline(self.tell(claim), y, 112, 64, huge)

    def draw_seen(self, canvas: "Canvas") -> None:
        canvas.dice(self.box.seen, 12, 22)

    def picker_hint(self) -> str:
        return self.box.say("to-claim" if self.game.looks or self.looker() is None else "to-peek")

    def choices(self) -> str:
        """The hint for a player who faces a claim."""
        if not self.game.can_raise():
            return self.box.say("only-" + self.lift_by())
        return self.box.say("menu-hint" if self.box.motion.missing else "shake-or-" + self.lift_by())

    # Words.

    def name(self, seat: int) -> str:
        return self.box.name(self.game, seat)

    def tell(self, claim: int) -> str:
        return self.game.tell(claim, self.box.say)

    def bots_turn(self) -> bool:
        return self.game.bots[self.game.turn] > 0 and not self.game.over

    def lift_by(self) -> str:
        return "hood" if self.box.settings.values[settings.HOOD] else "hold"

    def next_step(self, named: bool) -> str:
        key = "is-playing" if self.bots_turn() else "roll-by-menu" if self.box.motion.missing else "to-shake"
        return self.box.say(key if named or key != "to-shake" else "menu-hint", self.name(self.game.turn))

    # Acting.

    def play(self, do: int, seat: "int | None" = None) -> None:
        self.box.play(moves.make(do, self.game.turn if seat is None else seat))

    def key(self, event: int) -> None:
        game, picker, reveal = self.game, self.picker, self.reveal
        if event == controls.MENU:
            game_menu.show(self)
        elif event == controls.PEEK:
            self.peek()
        elif event in (controls.MINUS, controls.PLUS):
            if picker:
                picker.step(2 * event - 1)
            elif reveal:
                reveal.flip(2 * event - 1)
            # Anyone may press these, so they keep a peek lit but don't say who has the box.
            self._busy_at = self.box.now
        elif event == controls.OK and reveal:
            if not reveal.over():
                reveal.flip(0)
            elif game.over:
                rare.rematch(self.box, game)
        elif self.bots_turn() or game.over:
            pass
        elif event == controls.SHAKE:
            self.shaken()
        elif event == controls.LIFT:
            self.lift(moves.LIFT, True)
        elif event == controls.OK and picker:
            if picker.ok():
                self.box.play(moves.make(moves.CLAIM, game.turn, picker.claim))
        elif event == controls.OK and game.standing:
            self.answer()

    def rattles(self) -> bool:
        game = self.game
        return not self.bots_turn() and bool(game.can(moves.ROLL) or game.before_shake)

    def shaken(self) -> None:
        if not self.game.rolls:
            self.play(moves.ROLL)
        elif self.game.before_shake and (self.game.can(moves.LOOK) or self.box.now - self._held_at < 4000):
            self.box.cues.play(cues.CLICK)  # nobody has looked, so it is the same roll
        else:
            self.forgotten(self._roll_if_legal)

    def _roll_if_legal(self) -> None:
        if self.game.can(moves.ROLL) and not self.bots_turn():
            self.play(moves.ROLL)

    def forgotten(self, then: "Callable[[], object] | None") -> None:
        """The box has been passed on with no claim entered."""
        seat = self.game.turn
        if self.game.can(moves.CLAIM):
            self.ask_claim(self.box.say("what-said", self.name(seat)), moves.CLAIM, seat, then)

    def ask_claim(self, title: str, do: int, seat: int, then: "Callable[[], object] | None" = None) -> None:
        self.box.open(AskClaim(self, title, do, seat, then))

    def ask_seat(self, title: str, seats: "list[int]", then: "Callable[[int], object]") -> None:
        rows = [(self.name(seat), "%s %d" % (self.SIGN, self.game.lives[seat]), seat) for seat in seats]
        self.box.open(Menu(self.box, title, rows, then))

    def seats(self, do: int) -> "list[int]":
        """Who may make this move."""
        return [seat for seat in self.game.order if self.game.can(do, seat)]

    def lift(self, do: int, by_hand: bool = False) -> None:
        game, box = self.game, self.box
        if game.can(do) and not self.bots_turn():
            title = box.say("lifts" if do == moves.LIFT else "calls-exact", self.name(game.turn))
            move = moves.make(do, game.turn)
            box.open(Drumroll(box, title, self.tell(game.standing), lambda: box.play(move), by_hand))
        elif by_hand and game.standing and game.before_shake and not game.answered:
            self.ask_which("take-back-and-lift", self._take_back_and_lift, self._lift_after_the_claim)
        elif by_hand:
            self._lift_after_the_claim()

    def _take_back_and_lift(self) -> None:
        self.play(moves.TAKE_BACK)
        self.lift(moves.LIFT)

    def _lift_after_the_claim(self) -> None:
        # With no hood it may have been the claimer's own slow press of OK, so a lift needs a new hold.
        self.forgotten(lambda: self.lift(moves.LIFT) if self.box.controls.hood_up else None)

    def ask_which(self, key: str, meant: "Callable[[], object]", passed_on: "Callable[[], object]") -> None:
        """Did the holder mean this, or has the box been passed on with no claim entered?"""
        say, name = self.box.say, self.name(self.game.turn)
        rows = [(say(key), "", meant), (say("what-said", name), "", passed_on)]
        self.box.open(Menu(self.box, name, rows, lambda chosen: chosen()))

    def peek(self) -> None:
        box, seat = self.box, self.looker()
        if seat is None or box.seen:
            return
        if box.controls.hood_up:
            raise Refused("hood-up")
        if box.now - self._held_at > (4000 if self.game.looks else 30_000) and self._has_company():
            still = box.say("still", self.name(seat))
            box.ask(box.say("before-look"), self._wait, still, self.not_the_holder)
        else:
            self.play(moves.LOOK, seat)

    def _has_company(self) -> bool:
        return sum(not bot for bot in self.game.bots) > 1

    def not_the_holder(self) -> None:
        if not self.game.bots[self.game.after(self.game.turn)]:
            self.forgotten(None)

    def step(self) -> None:
        box = self.box
        if box.seen and (box.now - self._busy_at > _PEEK_MS or not self.stays_lit()):
            box.hide()
            self._held_at = box.now if box.now - self._busy_at <= _PEEK_MS else self._busy_at
        if self.reveal:
            self.reveal.step()
        if self.bots_turn():
            self._let_bot_play()

    def _let_bot_play(self) -> None:
        box = self.box
        left = self._busy_at + self._pause - box.now
        if self.holds_up_bots():
            self._busy_at = self._busy_at if box.seen else box.now
        elif not self._plan:
            # It thinks in the quiet middle of its pause.
            if left < _BOT_MS // 2:
                self._busy_at = box.now + _BOT_MS // 2 - self._pause
                self._plan = box.referee.ask_bot(self.game)
                box.littered = True
        elif left <= 0 and box.now >= box.lift_from:
            self._wait()
            box.play(*self._plan)

    # Drawing.

    def draw_title(self, canvas: "Canvas", seat: int) -> None:
        box = self.box
        signs = "\x87 " * box.power.low() + "\x88 " * bool(box.phones.approved)
        canvas.title(self.name(seat), "%s%s %d" % (signs, self.SIGN, self.game.lives[seat]))

    def draw(self, canvas: "Canvas") -> None:
        game, box, say = self.game, self.box, self.box.say
        if self.reveal:
            self.reveal.draw(canvas)
            return
        self.draw_title(canvas, game.turn)
        if self.picker:
            if box.seen:
                self.draw_seen(canvas)
            self.picker.draw(canvas, bool(box.seen))
            canvas.hint(self.picker_hint())
        elif game.standing:
            if box.seen:
                self.draw_seen(canvas)
                self.draw_claim(canvas, game.standing, 36, False)
            else:
                self.draw_standing(canvas)
            hint = say("no-hood-up") if box.controls.hood_up else self.choices()
            canvas.hint(self.next_step(True) if self.bots_turn() else hint)
        elif not game.count and box.referee.roll_off:
            canvas.dice(box.referee.roll_off, 15, 22)
            canvas.centre(say("starts", self.name(game.turn)), 42)
            canvas.hint(self.next_step(True))
        else:
            canvas.headline(
                say("thinking" if self.bots_turn() else "do-roll" if box.motion.missing else "shake"), 25
            )
            canvas.hint(self.next_step(False))

    def draw_standing(self, canvas: "Canvas") -> None:
        self.draw_says(canvas, True)

    def draw_says(self, canvas: "Canvas", roomy: bool) -> None:
        """Who claims what, and anything odd about how. Unless `roomy`, the last line is left free."""
        game, say = self.game, self.box.say
        notes = say("was", self.tell(game.corrected)) if game.corrected else self.notes()
        says = say("says", self.name(game.claimer))
        if game.claimer_looks > 1:
            says = self.name(game.claimer) + ", " + say("looked", game.claimer_looks)
        elif notes and not roomy:
            says = self.name(game.claimer) + ", " + notes
        canvas.centre(says, 13)
        if roomy:
            canvas.centre(notes, 44)
        huge = roomy and not notes
        self.draw_claim(canvas, game.standing, 31 if huge else 26, huge)

    def notes(self) -> str:
        """What else the table knows about the standing claim."""
        return ""
