"""Picking a bid: first the count, then the face. After the last face comes the way back to the count."""

from device.firmware.ui.kit import signs
from device.firmware.ui.kit.canvas import Canvas
from device.firmware.ui.kit.font import BIG, HUGE
from device.firmware.ui.kit.picker import CLAIM_Y, Picker, between_arrows
from device.firmware.ui.play.captions import Captions
from shared_rules.games.liars_dice import bids
from shared_rules.games.liars_dice.rules import Game
from shared_rules.table import FACES

_COUNT_X = 39
_TIMES_X = 71
_FACE_X = 99
_HUGE_Y = 18
_ARROWS_Y = 28
_BACK = 0  # in place of a face: the way back to the count


class BidPicker(Picker):
    def __init__(self, game: Game, kind: int, captions: Captions) -> None:
        super().__init__(iter([game.first_offered(kind)]), captions)
        self._game = game
        self._kind = kind
        self._at_the_face = False

    def _legal_bids(self, count: int) -> list[int]:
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

    def _parts(self) -> tuple[str, str]:
        face = bids.face_of(self.claim)
        return str(bids.count_of(self.claim)), signs.BACK if face == _BACK else str(face)

    def low_text(self) -> str:
        count, face = self._parts()
        if self._at_the_face:
            return count + " × " + between_arrows(face)
        return between_arrows(count) + " × " + face

    def draw_large(self, canvas: Canvas) -> None:
        count, face = self._parts()
        canvas.bubble()
        canvas.centre(count, _HUGE_Y, HUGE, _COUNT_X)
        canvas.text("×", _TIMES_X, CLAIM_Y, BIG)
        canvas.centre(face, _HUGE_Y, HUGE, _FACE_X)
        if self._at_the_face:
            canvas.arrows(_ARROWS_Y, 83, 112)
        else:
            canvas.arrows(_ARROWS_Y, 10, 64)
