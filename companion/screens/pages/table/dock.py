"""The moves that a phone may make now: exactly those that the rules offer, less those made on the box."""

from collections.abc import Hashable, Iterator
from functools import partial

from kivy.uix.widget import Widget

from companion.screens.kit import Button, Row, Stage, tall, theme, wide
from shared_rules import moves
from shared_rules.table import NOBODY

from .claiming import ClaimSheet, SaidSheet, may_claim, would_pass
from .live import LiveGame, MoveSheet
from .offer import Offer

_CALLS = {
    moves.LIFT: ("lift", theme.RED),
    moves.EXACT: ("target", theme.RAISED),
    moves.GIVE_UP: ("flag", theme.RAISED),
}
_MOST_KEYS = 3  # the others go behind one more


def offers(stage: Stage, live: LiveGame, with_ladder: bool) -> tuple[Offer, ...]:
    """The most needed first."""
    return (*_calls(stage, live), *_claims(stage, live, with_ladder), *_slips(stage, live))


def _calls(stage: Stage, live: LiveGame) -> Iterator[Offer]:
    game = live.game
    for kind, (icon, fill) in _CALLS.items():
        if game.can(kind) and not game.bots[game.turn]:
            name, call = moves.name(kind), partial(live.play, moves.make(kind, game.turn))
            yield Offer(name, stage.say("hold-" + name), icon, call, fill, held=True)


def _claims(stage: Stage, live: LiveGame, with_ladder: bool) -> Iterator[Offer]:
    game, say = live.game, stage.say
    pick = live.opening(ClaimSheet, moves.CLAIM, game.turn)
    if game.can(moves.READY):
        yield Offer("ready", say("do-ready"), "next", live.making(moves.READY))
    if would_pass(game):
        yield Offer("pass", say("do-pass-on"), "next", pick)
    elif may_claim(game) and not with_ladder:
        yield Offer("enter", say("do-enter"), "pencil", pick)


def _slips(stage: Stage, live: LiveGame) -> Iterator[Offer]:
    game, say = live.game, stage.say
    if game.can(moves.TAKE_BACK):
        yield Offer("take-back", say("do-take-back"), "undo", live.making(moves.TAKE_BACK, game.turn))
    if game.claimer != NOBODY and game.can(moves.CORRECT, game.claimer):
        yield Offer(
            "correct", say("do-correct"), "pencil", live.opening(ClaimSheet, moves.CORRECT, game.claimer)
        )
    if game.can(moves.SAID):
        yield Offer("said", say("do-said"), "speech", live.opening(SaidSheet), rare=True)


def _on_the_table(offered: tuple[Offer, ...]) -> list[Offer]:
    return [offer for offer in offered if not offer.rare][:_MOST_KEYS]


def actions(stage: Stage, live: LiveGame, with_ladder: bool, zoom: float) -> Widget | None:
    offered = offers(stage, live, with_ladder)
    shown = _on_the_table(offered)
    keys = [offer.key(zoom, with_icon=len(shown) < _MOST_KEYS) for offer in shown]
    if len(offered) > len(shown):
        text, width = ("", wide(theme.TARGET * zoom)) if keys else (stage.say("more-moves"), {})
        more = live.opening(MoreSheet, with_ladder)
        keys.append(Button("more", text, more, "more", points=19 * zoom, size_hint_y=1, **width))
    return Row(*keys, gap=4, **tall(52 * zoom)) if keys else None


class MoreSheet(MoveSheet):
    """The moves that have no key on the table."""

    def __init__(self, stage: Stage, live: LiveGame, with_ladder: bool) -> None:
        super().__init__(stage, live)
        self.with_ladder = with_ladder

    def shows(self) -> Hashable:
        return offers(self.stage, self.live, self.with_ladder)

    def build(self) -> Widget:
        offered = offers(self.stage, self.live, self.with_ladder)
        lines = [offer.line() for offer in offered if offer not in _on_the_table(offered)]
        return self.sheet(self.say("more-moves"), *lines)
