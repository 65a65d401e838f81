"""A bid as a count beside a die, and picking one."""

from device.firmware.ui.kit import signs
from device.firmware.ui.kit.font import BIG, HUGE
from device.firmware.ui.kit.picker import Picker
from shared_rules.games.liars_dice import bids
from shared_rules.table import FACES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from device.firmware.ui.kit.canvas import Canvas
    from shared_rules.games.liars_dice.rules import Game

_COUNT_X = 33
_FACE_X = 95
_BACK = 0  # in place of a face: the way back to the count


def draw_bid(canvas: "Canvas", bid: int, y: int, huge: bool) -> None:
    count, face = str(bids.count_of(bid)), bids.face_of(bid)
    if huge:
        canvas.centre(count, y - 7, HUGE, _COUNT_X)
    else:
        canvas.centre(count, y, BIG, _COUNT_X)
    canvas.text("×", 67, y - 1, BIG)
    if face == _BACK:
        canvas.centre(signs.BACK, y, BIG, _FACE_X)
    elif huge:
        canvas.die(face, _FACE_X - 12, y - 5, 24)
    else:
        canvas.die(face, _FACE_X - 7, y, 15)


class BidPicker(Picker):
    """First the count, then the face. After the last face comes the way back to the count."""

    def __init__(self, game: "Game", kind: int) -> None:
        super().__init__(iter([next(game.claims(kind))]), draw_bid)
        self._game = game
        self._kind = kind
        self._at_the_face = False

    def _legal_bids(self, count: int) -> "list[int]":
        every = range(bids.make(count, 1), bids.make(count, FACES) + 1)
        return [bid for bid in every if not self._game.why_not_claim(bid, self._kind)]

    def step(self, by: int) -> None:
        count = bids.count_of(self.claim)
        if self._at_the_face:
            self._claims = self._legal_bids(count) + [bids.make(count, _BACK)]
            super().step(by)
            return
        legal: list[int] = []
        while not legal:
            count = (count + by - 1) % self._game.in_play + 1
            legal = self._legal_bids(count)
        same_face = bids.make(count, bids.face_of(self.claim))
        self.claim = same_face if same_face in legal else legal[0]

    def ok(self) -> bool:
        if self._at_the_face and bids.face_of(self.claim) != _BACK:
            return True
        if self._at_the_face:
            self.claim = self._legal_bids(bids.count_of(self.claim))[0]
        self._at_the_face = not self._at_the_face
        return False

    def draw_arrows(self, canvas: "Canvas", y: int) -> None:
        if self._at_the_face:
            canvas.arrows(y, 76, 110)
        else:
            canvas.arrows(y, 3, 58)
