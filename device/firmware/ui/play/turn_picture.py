"""How a turn looks: one big thing, what is marked, and a hint. `TurnMoves` and `Turn` build on it."""

from device.firmware.game.referee import Referee
from device.firmware.ui.kit import signs
from device.firmware.ui.kit.canvas import DIE_SIZE, HINT_Y, LINE_HEIGHT, MIDDLE, WIDTH, Canvas
from device.firmware.ui.kit.picker import CLAIM_Y
from device.firmware.ui.kit.screen import Screen
from device.firmware.ui.play.captions import Captions
from device.firmware.ui.play.cup_screen import CupScreen
from device.firmware.ui.play.lives import draw_lives
from device.firmware.ui.stage import Stage
from shared_rules import moves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from device.firmware.ui.navigation import Navigation
    from shared_rules.table import Table
    from shared_rules.variant import Note

DICE_Y = 12
HEADLINE_Y = 16
UNDER_HEADLINE_Y = 35
_UNDER_DICE_Y = 36
ABOVE_PICKER_Y = 35
_TITLE_PIXELS = 116
_MARK_GAP = " · "
_MARK = "! "


class TurnPicture(CupScreen):
    SIGN = signs.HEART  # for a life
    USUAL_NOTES: tuple[str, ...] = ()  # they go into the title, and are no marks
    ending: Screen | None = None  # the reveal or the table's verdict, which then has the screen

    def __init__(self, stage: Stage, navigation: "Navigation", referee: Referee, game: "Table") -> None:
        super().__init__(stage, navigation)
        self.referee = referee
        self.game = game
        self.captions = Captions(stage, game)
        self.name = self.captions.name

    def bots_turn(self) -> bool:
        return self.game.bots[self.game.turn] > 0 and not self.game.over

    def lives(self, seat: int) -> str:
        return "%s %d" % (self.SIGN, self.game.lives[seat])

    # What a game may do differently.

    def has_the_cup(self) -> bool:
        """Whether the player to move has rolled or believed, and so has a claim to make."""
        return self.game.rolls > 0 or self.game.answered

    def looker(self) -> int | None:
        """Whose dice PEEK would show."""
        return self.game.turn if self.game.can(moves.LOOK) else None

    def draw_seen(self, canvas: Canvas) -> None:
        """The dice of a peek. A picker takes the last line above the hint."""
        canvas.dice(self.stage.seen, DICE_Y, DIE_SIZE)

    def facing_hint(self) -> str:
        if not self.game.can_raise():
            return self.stage.say("only-" + self.lift_by())
        if not self.stage.controls.feels_shakes():
            return self.stage.say("menu-hint")
        return self.stage.say("shake-or-" + self.lift_by())

    def holders_task(self) -> tuple[str, str]:
        """The big words for the player who has the cup, and the hint."""
        say, game = self.stage.say, self.game
        if not game.looks and game.can(moves.LOOK):
            return self.name(game.turn), say("to-peek")
        return say("say-it"), say("then-pass-on")

    def notes(self) -> "list[Note]":
        """The next holder may get the box before the turn has ended, so its looks and rolls count too."""
        game = self.game
        notes = game.notes()
        if game.looks or game.rolls > 1:
            notes = [note for note in notes if note[0] == "restarted"]
        if game.looks > 1:
            notes.append(("looked", game.looks))
        if game.rolls > 1:
            notes.append(("blind", ""))
        return notes

    # The picture.

    def draw(self, canvas: Canvas) -> None:
        if self.ending:
            self.ending.draw(canvas)
        elif not self.game.under_way():
            self._draw_opening(canvas)
        elif self.stage.seen:
            self._draw_peek(canvas)
        elif self.picker:
            self._draw_picker(canvas)
        else:
            self.draw_round(canvas)

    def draw_round(self, canvas: Canvas) -> None:
        """With the dice dark, and no picker."""
        if self.has_the_cup() and not self.bots_turn():
            task, hint = self.holders_task()
            self.draw_task(canvas, self.game.turn, task, self.captions.to_beat(), hint)
        elif self.game.standing:
            self.draw_standing(canvas, self._hint_against_a_claim())
        elif self.bots_turn():
            self.draw_task(canvas, self.game.turn, self.stage.say("thinking"), "", self.captions.next_step())
        else:
            spoke = self.stage.say("has-spoken", self.name(self.game.claimer))
            self.draw_task(
                canvas, self.game.turn, self.name(self.game.turn), spoke, self._hint_against_a_claim()
            )

    def _hint_against_a_claim(self) -> str:
        if self.bots_turn():
            return self.captions.next_step()
        return self.stage.say("no-hood-up") if self.stage.controls.hood_up else self.facing_hint()

    def draw_title(self, canvas: Canvas, seat: int) -> None:
        canvas.title(self.name(seat), self.stage.signs + self.lives(seat))

    def draw_task(self, canvas: Canvas, seat: int, task: str, detail: str, hint: str) -> None:
        self.draw_title(canvas, seat)
        canvas.headline(task, HEADLINE_Y)
        marks = self.mark_lines(canvas, self.notes())
        canvas.centre(detail, UNDER_HEADLINE_Y)
        self.draw_footer(canvas, marks[:2] if len(marks) > 1 else marks + [hint])

    def draw_standing(self, canvas: Canvas, hint: str) -> None:
        """Who claims what. Marks take the hint's line, and then the claim's room."""
        game, notes = self.game, self.notes()
        says = self.stage.say("says", self.name(game.claimer))
        aside = self.stage.signs + signs.RIGHT + self.name(game.turn)
        for note in notes:
            if note[0] in self.USUAL_NOTES:
                aside = self.captions.mark(note)
        if canvas.width(says + aside) > _TITLE_PIXELS:
            says, aside = (self.name(game.claimer) + ":", aside) if self.USUAL_NOTES else (says, "")
        canvas.title(says, aside)
        marks, claim = self.mark_lines(canvas, notes), self.captions.claim(game.standing)
        if len(marks) > 1:
            canvas.headline(claim, HEADLINE_Y)
        else:
            canvas.speech(claim, CLAIM_Y)
        self.draw_footer(canvas, marks or [hint])

    def mark_lines(self, canvas: Canvas, notes: "list[Note]") -> list[str]:
        """What is unusual, the gravest first."""
        lines: list[str] = []
        for note in reversed(notes):
            if note[0] not in self.USUAL_NOTES:
                text = self.captions.mark(note)
                if lines and canvas.width(lines[-1] + _MARK_GAP + text) <= WIDTH:
                    lines[-1] += _MARK_GAP + text
                else:
                    lines.append(_MARK + text)
        return lines

    def draw_footer(self, canvas: Canvas, lines: list[str]) -> None:
        y = HINT_Y - LINE_HEIGHT * (len(lines) - 1)
        for line in lines:
            canvas.centre(line, y)
            y += LINE_HEIGHT

    def _draw_peek(self, canvas: Canvas) -> None:
        seat = self.game.holder
        self.draw_title(canvas, self.game.turn if seat is None else seat)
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
            canvas.headline(name, _UNDER_DICE_Y, WIDTH, MIDDLE)

    def _draw_picker(self, canvas: Canvas) -> None:
        game, say = self.game, self.stage.say
        assert self.picker
        marks = self.mark_lines(canvas, self.notes())
        if marks:
            both = self.name(game.turn) + " " + marks[0]
            canvas.title(both if canvas.width(both) <= _TITLE_PIXELS else marks[0])
        else:
            title, aside = say("will-say", self.name(game.turn)), self.picker_aside()
            canvas.title(title, aside if canvas.width(title + aside) <= _TITLE_PIXELS else "")
        self.picker.draw(canvas, False)
        canvas.hint(self.picker_hint())

    def picker_aside(self) -> str:
        return self.stage.signs + self.lives(self.game.turn)

    def picker_hint(self) -> str:
        unseen = not self.game.looks and self.looker() is not None
        return self.captions.to_beat() or self.stage.say("to-peek" if unseen else "to-claim")

    def _draw_opening(self, canvas: Canvas) -> None:
        game, say, roll_off = self.game, self.stage.say, self.referee.roll_off
        if game.count:
            self.draw_between_rounds(canvas)
        elif roll_off:
            canvas.title(say("roll-off"), self.stage.signs)
            canvas.dice(roll_off, DICE_Y + 1, DIE_SIZE)
            canvas.headline(say("starts", self.name(game.turn)), 38)
            canvas.hint(self.captions.next_step())
        else:
            feels = self.stage.controls.feels_shakes()
            task = say("thinking" if self.bots_turn() else "shake" if feels else "do-roll")
            hint = say("menu-hint") if feels and not self.bots_turn() else self.captions.next_step()
            self.draw_task(canvas, game.turn, task, "", hint)

    def draw_scores(self, canvas: Canvas) -> None:
        draw_lives(canvas, self.game, self.captions, self.SIGN)
        canvas.hint(self.under_the_scores())

    def under_the_scores(self) -> str:
        return self.stage.say("scores")

    def draw_between_rounds(self, canvas: Canvas) -> None:
        draw_lives(canvas, self.game, self.captions, self.SIGN)
        step = self.captions.next_step()
        marked = _MARK + self.stage.say("restarted") + _MARK_GAP + step if self.game.restarts else step
        canvas.hint(marked if canvas.width(marked) <= WIDTH else step)
