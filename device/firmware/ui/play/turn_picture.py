"""How a turn looks. `Turn` adds what the controls do in it."""

from device.firmware.ui.kit import signs
from device.firmware.ui.kit.canvas import DIE_SIZE, MIDDLE
from device.firmware.ui.kit.picker import CLAIM_Y, LOW_CLAIM_Y
from device.firmware.ui.play.captions import Captions
from device.firmware.ui.play.cup_screen import CupScreen
from shared_rules import moves
from shared_rules.marks import seldom

TYPE_CHECKING = False
if TYPE_CHECKING:
    from device.firmware.game.referee import Referee
    from device.firmware.ui.kit.canvas import Canvas
    from device.firmware.ui.navigation import Navigation
    from device.firmware.ui.play.reveal import Reveal
    from device.firmware.ui.stage import Stage
    from shared_rules.table import Table

DICE_Y = 12
BETWEEN_ARROWS = 112  # pixels


class TurnPicture(CupScreen):
    SIGN = signs.HEART  # for a life
    reveal: "Reveal | None" = None

    def __init__(self, stage: "Stage", navigation: "Navigation", referee: "Referee", game: "Table") -> None:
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

    def looker(self) -> "int | None":
        """Whose dice PEEK would show."""
        return self.game.turn if self.game.can(moves.LOOK) else None

    def draw_title(self, canvas: "Canvas", seat: int) -> None:
        canvas.title(self.name(seat), self.stage.signs + self.lives(seat))

    def draw_claim(self, canvas: "Canvas", claim: int, y: int, huge: bool) -> None:
        canvas.headline(self.captions.claim(claim), y, BETWEEN_ARROWS, MIDDLE, huge)

    def draw_seen(self, canvas: "Canvas") -> None:
        canvas.dice(self.stage.seen, DICE_Y, DIE_SIZE)

    def draw_standing(self, canvas: "Canvas") -> None:
        self.draw_says(canvas, roomy=True)

    def picker_hint(self) -> str:
        return self.stage.say("to-claim" if self.game.looks or self.looker() is None else "to-peek")

    def facing_hint(self) -> str:
        """For a player who faces a claim."""
        if not self.game.can_raise():
            return self.stage.say("only-" + self.lift_by())
        if not self.stage.controls.feels_shakes():
            return self.stage.say("menu-hint")
        return self.stage.say("shake-or-" + self.lift_by())

    def note(self) -> str:
        """The one thing that there is room to say about how the standing claim came about."""
        for name, blank in self.game.notes():
            if name == "was":
                return self.stage.say(name, self.captions.claim(self.game.corrected))
            if name not in ("unseen", "looked", "restarted", "seen-again"):
                return self.stage.say(name, blank)
        return ""

    @seldom
    def scores_title(self) -> str:
        return self.stage.say("scores")

    # The picture.

    def draw(self, canvas: "Canvas") -> None:
        if self.reveal:
            self.reveal.draw(canvas)
            return
        self.draw_title(canvas, self.game.turn)
        seen = self.stage.seen
        if seen:
            self.draw_seen(canvas)
        if self.picker:
            self.picker.draw(canvas, bool(seen))
            canvas.hint(self.picker_hint())
        elif self.game.standing:
            self._draw_facing(canvas)
        else:
            self._draw_opening(canvas)

    def _draw_facing(self, canvas: "Canvas") -> None:
        if self.stage.seen:
            self.draw_claim(canvas, self.game.standing, LOW_CLAIM_Y, False)
        else:
            self.draw_standing(canvas)
        if self.bots_turn():
            canvas.hint(self.captions.next_step())
        else:
            canvas.hint(self.stage.say("no-hood-up") if self.stage.controls.hood_up else self.facing_hint())

    def _draw_opening(self, canvas: "Canvas") -> None:
        game, say, roll_off = self.game, self.stage.say, self.referee.roll_off
        hint = self.captions.next_step()
        if roll_off and not game.count:
            canvas.dice(roll_off, 15, DIE_SIZE)
            canvas.centre(say("starts", self.name(game.turn)), 42)
        elif self.bots_turn():
            canvas.headline(say("thinking"), CLAIM_Y)
        elif self.stage.controls.feels_shakes():
            canvas.headline(say("shake"), CLAIM_Y)
            hint = say("menu-hint")
        else:
            canvas.headline(say("do-roll"), CLAIM_Y)
        canvas.hint(hint)

    def draw_says(self, canvas: "Canvas", roomy: bool) -> None:
        """Who claims what, and anything odd about how. Unless `roomy`, the last line is left free."""
        game, say = self.game, self.stage.say
        claimer, note = self.name(game.claimer), self.note()
        if game.claimer_looks > 1:
            canvas.centre(claimer + ", " + say("looked", game.claimer_looks), 13)
        elif note and not roomy:
            canvas.centre(claimer + ", " + note, 13)
        else:
            canvas.centre(say("says", claimer), 13)
        if roomy and note:
            canvas.centre(note, 44)
        huge = roomy and not note
        self.draw_claim(canvas, game.standing, 31 if huge else 26, huge)
