"""A game's names and claims in the box's words."""

from shared_rules import telling
from shared_rules.spelling import NAME_PIXELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from device.firmware.ui.stage import Stage
    from shared_rules.table import Table


class Captions:
    def __init__(self, stage: "Stage", game: "Table") -> None:
        self._stage = stage
        self._game = game

    def name(self, seat: int) -> str:
        canvas = self._stage.display.canvas
        name = canvas.font.spelled(self._game.names[seat])
        if name:
            return canvas.clip(name, NAME_PIXELS)
        return telling.default_name(seat, self._game.bots[seat], self._stage.say)

    def claim(self, claim: int) -> str:
        return self._game.tell(claim, self._stage.say)

    def next_step(self) -> str:
        """Who begins the round, and how."""
        seat = self._game.turn
        if self._game.bots[seat]:
            key = "is-playing"
        else:
            key = "to-shake" if self._stage.controls.feels_shakes() else "roll-by-menu"
        return self._stage.say(key, self.name(seat))
