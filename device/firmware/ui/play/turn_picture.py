"""How a turn looks: one big thing, the next step, and what is marked. `TurnMoves` and `Turn` build on it."""

from device.firmware.game.referee import Referee
from device.firmware.ui.kit import signs
from device.firmware.ui.kit.canvas import DIE_SIZE, HINT_Y, LINE_HEIGHT, WIDTH, Canvas
from device.firmware.ui.kit.memo import memoised
from device.firmware.ui.kit.picker import CLAIM_Y
from device.firmware.ui.kit.screen import Screen
from device.firmware.ui.play.captions import Captions
from device.firmware.ui.play.cup_screen import CupScreen
from device.firmware.ui.play.lives import draw_lives
from device.firmware.ui.stage import Stage
from shared_rules import moves, phrases

TYPE_CHECKING = False
if TYPE_CHECKING:
    from device.firmware.ui.navigation import Navigation
    from shared_rules.offers import Offer
    from shared_rules.table import Table

DICE_Y = 12
HEADLINE_Y = 16
ABOVE_PICKER_Y = 35
_STEP_Y = 35
_UNDER_DICE_Y = 36
_STARTER_Y = 38
_TITLE_PIXELS = 116
_FOOTER_LINES = 2
_DRAWING_SLOTS = 2  # of fixed time, for up to five dice


_joined = memoised(lambda first, second: first + second)
_spaced = memoised(lambda sign, count: "%s %d" % (sign, count))


class TurnPicture(CupScreen):
    SIGN = signs.HEART  # for a life
    USUAL_MARKS: tuple[str, ...] = ()  # they are told without a "!"
    ending: Screen | None = None  # the outcome or the table's verdict, which then has the screen
    picker_offer: "Offer"  # whose claim the picker holds
    admitted: int | None = None  # the seat for which PEEK needs no question just now
    announced = False  # and the screen says so
    seen_by = 0  # the seat of the last look

    def __init__(self, stage: Stage, navigation: "Navigation", referee: Referee, game: "Table") -> None:
        super().__init__(stage, navigation)
        self.referee = referee
        self.game = game
        self.captions = Captions(stage, game)
        self.name = self.captions.name

    def bots_turn(self) -> bool:
        return self.game.bots[self.game.turn] > 0 and not self.game.over

    def has_company(self) -> bool:
        return self.game.bots.count(0) > 1

    def lives(self, seat: int) -> str:
        return _spaced(self.SIGN, self.game.lives[seat])

    def signs_and_lives(self, seat: int) -> str:
        return _joined(self.stage.signs, self.lives(seat))

    # What a game may do differently.

    def looker(self) -> int | None:
        """Whose dice PEEK would show with no question."""
        game = self.game
        unasked = not game.looks or self.admitted == game.turn or not self.has_company()
        return game.turn if unasked and game.can(moves.LOOK) else None

    def has_a_claim_to_make(self) -> bool:
        """Whether the player to move has looked, or may not."""
        game = self.game
        return game.has_the_cup() and (game.looks > 0 or not game.can(moves.LOOK))

    def draw_seen(self, canvas: Canvas) -> None:
        """The dice of a peek. A picker takes the last line above the hint."""
        with self.stage.in_secret(_DRAWING_SLOTS):
            canvas.dice(self.stage.seen, DICE_Y, DIE_SIZE)

    def answers(self) -> str:
        """What the next player can do about a claim."""
        if not self.game.can_raise():
            return self.stage.say("only-" + self.lift_by())
        if not self.stage.controls.feels_shakes():
            return self.stage.say("menu-hint")
        return self.stage.say("shake-or-" + self.lift_by())

    # The picture.

    def draw(self, canvas: Canvas) -> None:
        if self.ending:
            self.ending.draw(canvas)
        elif not self.game.under_way():
            self._draw_opening(canvas)
        elif self.stage.seen:
            self.draw_peek(canvas)
        elif self.admitted is not None and self.announced:
            self.draw_to_peek(canvas, self.admitted)
        elif self.picker:
            self._draw_picker(canvas)
        else:
            self.draw_round(canvas)

    def draw_round(self, canvas: Canvas) -> None:
        """With the dice dark, and no picker."""
        game, say = self.game, self.stage.say
        if self.bots_turn() and not game.standing:
            self.draw_name(canvas, game.turn)
            self.draw_task(canvas, say("thinking"), self.captions.next_step())
        elif self.bots_turn():
            self.draw_standing(canvas, self.captions.next_step())
        elif self.has_a_claim_to_make():
            self.draw_hand_on(canvas, game.turn, say("says-it", self.name(game.turn)))
        elif game.has_the_cup():
            self.draw_rolled(canvas)
        elif game.standing:
            self.draw_standing(canvas, say("no-hood-up") if self.stage.controls.hood_up else self.answers())
        else:
            self.draw_hand_on(canvas, game.claimer, say("has-spoken", self.name(game.claimer)))

    def draw_rolled(self, canvas: Canvas) -> None:
        self.draw_to_peek(canvas, self.game.turn)

    def draw_to_peek(self, canvas: Canvas, seat: int) -> None:
        say = self.stage.say
        canvas.title(self.about_the_round(), self.signs_and_lives(seat))
        self.draw_task(canvas, self.name(seat), say("to-peek"), self.captions.to_beat())

    def draw_hand_on(self, canvas: Canvas, claimer: int, title: str) -> None:
        """It is right both for the player who claims and for the next, as either may be holding the box."""
        game, say = self.game, self.stage.say
        to_beat = (
            say("must-beat", self.name(claimer), self.captions.claim(game.standing)) if game.standing else ""
        )
        self._draw_title(
            canvas, to_beat if 0 < canvas.width(to_beat) <= _TITLE_PIXELS else title, self.stage.signs
        )
        to_enter = say("to-enter", self.name(claimer)) if game.has_the_cup() else ""
        self.draw_task(canvas, self.name(game.after(claimer)), self.answers(), to_enter)

    def about_the_round(self) -> str:
        return self.stage.say("tell-all") if self.game.tells_all() else ""

    def _draw_title(self, canvas: Canvas, title: str, aside: str) -> None:
        canvas.title(title, aside if canvas.width(title) + canvas.width(aside) <= _TITLE_PIXELS else "")

    def draw_name(self, canvas: Canvas, seat: int) -> None:
        canvas.title(self.name(seat), self.signs_and_lives(seat))

    def draw_task(self, canvas: Canvas, big: str, step: str, *notes: str) -> None:
        """Marks go before the `notes`, and what has no room is left out."""
        canvas.headline(big, HEADLINE_Y)
        canvas.centre(step, _STEP_Y)
        self.draw_footer(canvas, self.mark_lines() + [note for note in notes if note])

    def draw_standing(self, canvas: Canvas, hint: str) -> None:
        """Who claims what. Marks take the claim's room, and then the hint's line."""
        game, say = self.game, self.stage.say
        says, aside = say("says", self.name(game.claimer)), _joined(signs.RIGHT, self.name(game.turn))
        marks, claim = self.mark_lines(), self.captions.claim(game.standing)
        if len(marks) == 1 and game.marks()[0][0] in self.USUAL_MARKS:
            says = marks.pop()
        self._draw_title(canvas, says, aside)
        if marks:
            canvas.headline(claim, HEADLINE_Y)
            canvas.centre(marks.pop(0), _STEP_Y)
        else:
            canvas.speech(claim, CLAIM_Y)
        self.draw_footer(canvas, marks + [hint])

    def mark_lines(self) -> list[str]:
        """What is unusual, the latest first."""
        game, say, lines = self.game, self.stage.say, []
        for mark in reversed(game.marks()):
            text = phrases.mark(game, mark, say, self.name)
            lines.append(text if mark[0] in self.USUAL_MARKS else say("marked", text))
        return lines

    def draw_footer(self, canvas: Canvas, lines: list[str]) -> None:
        lines = lines[:_FOOTER_LINES]
        for place, line in enumerate(lines):
            canvas.centre(line, HINT_Y - LINE_HEIGHT * (len(lines) - 1 - place))

    def draw_peek(self, canvas: Canvas) -> None:
        self.draw_name(canvas, self.seen_by)
        self.draw_seen(canvas)
        if self.picker:
            self.picker.draw(canvas, True)
        canvas.hint(self.peek_hint())

    def peek_hint(self) -> str:
        return self.captions.to_beat() or self.stage.say("to-claim" if self.picker else "say-and-pass")

    def name_the_dice(self, canvas: Canvas, name: str) -> None:
        if self.picker:
            canvas.centre(name, ABOVE_PICKER_Y)
        else:
            canvas.headline(name, _UNDER_DICE_Y)

    def _draw_picker(self, canvas: Canvas) -> None:
        say = self.stage.say
        assert self.picker
        title, to_beat = say("will-say", self.name(self.picker_offer.seat)), self.captions.to_beat()
        hints = self.mark_lines()
        if canvas.width(title) + canvas.width(to_beat) > _TITLE_PIXELS:
            hints.append(to_beat)
        hints.append(say("to-claim-or-lift" if self.game.can(moves.LIFT) else "to-claim"))
        self._draw_title(canvas, title, to_beat or self.picker_aside())
        self.picker.draw(canvas, False)
        canvas.hint(hints[0])

    def picker_aside(self) -> str:
        return self.signs_and_lives(self.picker_offer.seat)

    def _draw_opening(self, canvas: Canvas) -> None:
        game, say, roll_off = self.game, self.stage.say, self.referee.roll_off
        if game.count:
            self.draw_between_rounds(canvas)
        elif roll_off:
            canvas.title(say("roll-off"), self.stage.signs)
            canvas.dice(roll_off, DICE_Y + 1, DIE_SIZE)
            canvas.headline(say("starts", self.name(game.turn)), _STARTER_Y)
            canvas.hint(self.captions.next_step())
        else:
            canvas.title(self.about_the_round(), self.signs_and_lives(game.turn))
            shakes = self.stage.controls.feels_shakes() and not self.bots_turn()
            step = say("shake") if shakes else self.captions.next_step()
            self.draw_task(canvas, self.name(game.turn), step, say("menu-hint"))

    def draw_scores(self, canvas: Canvas) -> None:
        draw_lives(canvas, self.game, self.captions, self.SIGN)
        canvas.hint(self.under_the_scores())

    def under_the_scores(self) -> str:
        return self.stage.say("scores")

    def draw_between_rounds(self, canvas: Canvas, more: str = "") -> None:
        """`more` says what − and + would show."""
        say, step = self.stage.say, self.captions.next_step()
        draw_lives(canvas, self.game, self.captions, self.SIGN)
        line = say("both", step, more) if more else step
        if self.game.restarts:
            mark = say("marked", say("restarted"))
            line, step = say("both", step, mark), say("both", self.name(self.game.turn), mark)
        canvas.hint(line if canvas.width(line) <= WIDTH else step)
