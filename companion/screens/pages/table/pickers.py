"""Ways to name a claim, one for each shape of claim. Only those in `game.claims(kind)` can be tapped."""

from collections.abc import Callable
from functools import partial

from kivy.uix.widget import Widget

from companion.screens.kit import Button, Column, Dice, Row, Stack, Text, Tile, grid, stepper, tall, theme
from shared_rules.games.mia.rules import MIA
from shared_rules.table import Table
from shared_rules.words import Say

Pick = Callable[[int], object]
GAP = 2


def picker(game: Table, kind: int, say: Say, pick: Pick, zoom: float = 1) -> Widget:
    shape = _Bids if game.OWN_HANDS and not getattr(game, "summing", False) else _Ladder
    return (_Hands if game.setup.game == "common-hand" else shape)(game, kind, say, pick, zoom)


class _Picker(Stack):
    def __init__(self, game: Table, kind: int, say: Say, pick: Pick, zoom: float) -> None:
        super().__init__(gap=4)
        self.game, self.say, self.pick, self.zoom = game, say, pick, zoom
        self.legal = list(game.claims(kind))
        self.key_height = theme.TARGET * zoom
        self.begin()

    def begin(self) -> None:
        raise NotImplementedError

    def lay(self, *rows: Widget) -> None:
        self.clear_widgets()
        for row in rows:
            self.add_widget(row)

    def key(
        self, name: str, text: str, action: Callable[[], object] | None, points: float, top: bool = False
    ) -> Widget:
        fill = theme.GOLD if top else theme.IVORY
        return Button(name, text, action, fill=fill, points=points * self.zoom, size_hint_y=1)

    def face_key(self, name: str, face: int, action: Callable[[], object] | None) -> Widget:
        dice = Dice([face], 42 * self.zoom, theme.IVORY if action else theme.CARD)
        return Tile(name, Column(dice, pad=3), action, theme.RAISED if action else theme.CLEAR, size_hint_y=1)

    def claiming(self, claim: int) -> Callable[[], object] | None:
        return partial(self.pick, claim) if claim in self.legal else None


class _Ladder(_Picker):
    """Every score in its own place, whether it can be claimed or not, so that thumbs learn the way."""

    def begin(self) -> None:
        keys = []
        for claim in self.game.ladder():
            told = str(claim // 10) if self.game.OWN_HANDS else self.game.tell(claim, self.say)
            text = told if len(told) <= 5 else str(claim)
            keys.append(self.key(f"claim-{claim}", text, self.claiming(claim), 22, top=claim == MIA))
        self.lay(grid(keys, 7 if len(keys) > 12 else 6, self.key_height, GAP))


class _Bids(_Picker):
    """A count, and then one tap on a face."""

    def begin(self) -> None:
        # With Perudo's raises the lowest count is for ones alone, which is seldom what is meant.
        self.count_to(next((claim for claim in self.legal if claim % 10 != 1), self.legal[0]) // 10)

    def count_to(self, count: int) -> None:
        counts = sorted({claim // 10 for claim in self.legal})
        ask = Text(self.say("pick-count"), 14 * self.zoom, theme.MUTED)
        top = Row(
            stepper("count", count, counts, self.count_to), ask, gap=12, pad=(2, 0), **tall(self.key_height)
        )
        bids = [count * 10 + face for face in range(1, 7)]
        keys = [self.face_key(f"claim-{bid}", bid % 10, self.claiming(bid)) for bid in bids]
        self.lay(top, grid(keys, 6, self.key_height + 6, 4))


class _Hands(_Picker):
    """The nine ranks, and then a tap for each face that the rank needs."""

    def begin(self) -> None:
        keys = []
        for rank in range(1, 10):
            under = [claim for claim in self.legal if claim // 100 == rank]
            whole = rank * 100 in under
            action = (
                self.claiming(rank * 100) if whole else partial(self.narrow, rank * 100) if under else None
            )
            name = f"claim-{rank * 100}" if whole else f"hand-{rank * 100}"
            keys.append(self.key(name, self.game.tell(rank * 100, self.say), action, 16))
        self.lay(grid(keys, 3, self.key_height, GAP))

    def narrow(self, so_far: int) -> None:
        digit = 1 if so_far % 100 else 10
        keys = []
        for face in range(1, 7):
            claim = so_far + face * digit
            if claim in self.legal:
                keys.append(self.face_key(f"claim-{claim}", face, self.claiming(claim)))
            else:
                more = digit == 10 and any(other // 10 == claim // 10 for other in self.legal)
                keys.append(
                    self.face_key(f"hand-{claim}", face, partial(self.narrow, claim) if more else None)
                )
        back = Button("hands", self.game.tell(so_far, self.say), self.begin, "back", **tall(self.key_height))
        ask = self.say("pick-second-face" if digit == 1 else "pick-face")
        self.lay(
            back,
            Text(ask, 14 * self.zoom, theme.MUTED, align="center", **tall(self.key_height - 10)),
            grid(keys, 6, self.key_height + 6, 4),
        )
