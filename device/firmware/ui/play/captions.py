"""A game's names and claims in the box's words."""

from device.firmware.ui.stage import Stage
from shared_rules import phrases
from shared_rules.spelling import NAME_PIXELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.table import Table


class Captions:
    def __init__(self, stage: Stage, game: "Table") -> None:
        self._stage = stage
        self._game = game
        self._drawn: dict[int, str] = {}  # by seat
        self._drawn_from = game.names  # the rules replace this list when a name changes

    def name(self, seat: int) -> str:
        game = self._game
        if self._drawn_from is not game.names:
            self._drawn, self._drawn_from = {}, game.names
        if seat not in self._drawn:
            canvas = self._stage.display.canvas
            self._drawn[seat] = canvas.clip(canvas.font.spelled(game.names[seat]), NAME_PIXELS)
        return self._drawn[seat] or phrases.default_name(seat, game.bots[seat], self._stage.say)

    def claim(self, claim: int) -> str:
        return self._game.describe(claim, self._stage.say)

    def to_say(self, claim: str) -> str:
        """With no label, a claim under the dice would be taken for their name."""
        return self._stage.say("say") + " " + claim

    def to_beat(self) -> str:
        """Nothing, unless it was entered."""
        standing = self._game.standing
        return self._stage.say("beat", self.claim(standing)) if standing else ""

    def next_step(self) -> str:
        """Who begins the round, and how."""
        seat = self._game.turn
        if self._game.bots[seat]:
            key = "is-playing"
        else:
            key = "to-shake" if self._stage.controls.feels_shakes() else "roll-by-menu"
        return self._stage.say(key, self.name(seat))
