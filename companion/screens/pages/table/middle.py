"""The table for a phone that lies in the middle of a real one: each seat is read from its own side."""

from kivy.metrics import dp

from companion.screens.kit import paint
from companion.screens.kit.turned import BOTTOM, LEFT, RIGHT, TOP, Turned

from .felt import Felt, Place
from .seat import PLATE

# By number of players: the seats on a short edge, a long edge, the other short and the other long one.
_EDGES = {
    2: (1, 0, 1, 0), 3: (1, 1, 0, 1), 4: (1, 1, 1, 1), 5: (1, 2, 0, 2), 6: (1, 2, 1, 2),
    7: (1, 3, 0, 3), 8: (1, 3, 1, 3), 9: (2, 3, 1, 3), 10: (2, 3, 2, 3),
}  # fmt: skip
_LONGEST_PLATE = 230  # dp
_LEAST_TO_READ = 180  # dp: with less width for its lines, the claim doesn't turn to a player
_PHONE_SIDE = 400  # dp, above which all is drawn larger


class MiddleFelt(Felt):
    """The turn and the claim face the player who has to answer it."""

    def add_middle(self) -> None:
        self.turned = Turned(self.centre)
        self.add_widget(self.turned)

    def lay_out(self) -> list[Place]:
        self.zoom = self.centre.zoom = max(1, min(self.size) / dp(_PHONE_SIDE))
        upright = self.height >= self.width
        counts = _EDGES[len(self.game.order)]
        if not upright:
            counts = (*counts[1:], counts[0])
        depth, gap = dp(PLATE) * self.zoom, dp(4) * self.zoom
        below, left, above, right = (depth + gap + dp(3) if count else gap for count in counts)
        inner = Place(self.x + left, self.y + below, self.width - left - right, self.height - below - above)
        # The seats on the short edges have the corners.
        across = (self.x, self.width) if upright else (inner.x, inner.width)
        up = (inner.y, inner.height) if upright else (self.y, self.height)
        at_bottom, at_left, at_top, at_right = counts
        places = [
            *(
                Place(x, self.y + gap, long, depth, BOTTOM)
                for x, long in self._along(across, at_bottom)[::-1]
            ),
            *(Place(self.x + gap, y, depth, long, LEFT) for y, long in self._along(up, at_left)),
            *(Place(x, self.top - gap - depth, long, depth, TOP) for x, long in self._along(across, at_top)),
            *(
                Place(self.right - gap - depth, y, depth, long, RIGHT)
                for y, long in self._along(up, at_right)[::-1]
            ),
        ]
        self.rim = (dp(6), dp(6))
        self._place_middle(inner, places[self.game.order.index(self.game.waiting_for())].facing)
        return places

    def _along(self, edge: tuple[float, float], seats: int) -> list[tuple[float, float]]:
        """Where each plate on an edge begins, and how long it is."""
        start, length = edge
        step = length / max(1, seats)
        long = min(step - dp(4), dp(_LONGEST_PLATE) * self.zoom)
        return [(start + step * at + (step - long) / 2, long) for at in range(seats)]

    def _place_middle(self, room: Place, facing: int) -> None:
        if facing in (LEFT, RIGHT) and room.height < dp(_LEAST_TO_READ):
            facing = BOTTOM
        sideways = facing in (LEFT, RIGHT)
        line, lines = (room.height, room.width) if sideways else (room.width, room.height)
        line = min(line - dp(6), dp(520) * self.zoom)
        lines = min(lines - dp(6), dp(340) * self.zoom)
        width, height = (lines, line) if sideways else (line, lines)
        self.turned.face(facing)
        x, y = room.x + (room.width - width) / 2, room.y + (room.height - height) / 2
        paint.place(self.turned, x, y, width, height)
