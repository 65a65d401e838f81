"""Undo and Overrule, which every page about the live game offers."""

from kivy.uix.widget import Widget

from companion.screens.kit import Row, Stage, tall
from shared_rules import moves, telling

from .live import LiveGame
from .offer import Offer
from .verdicts import OverruleSheet


def undo(stage: Stage, live: LiveGame) -> list[Offer]:
    """Its words name what it takes back."""
    game = live.game
    if not (live.connected and game.undoable):
        return []
    take_back = live.making(moves.TAKE_BACK, moves.seat_of(game.undoable))
    return [Offer("take-back", telling.undo(game, stage.say), "undo", take_back, about=game.undoable)]


def overrule(stage: Stage, live: LiveGame) -> list[Offer]:
    if not (live.connected and live.game.result and any(live.game.verdicts())):
        return []
    return [Offer("overrule", stage.say("do-verdict"), "swap", live.opening(OverruleSheet))]


def offers(stage: Stage, live: LiveGame) -> tuple[Offer, ...]:
    return (*overrule(stage, live), *undo(stage, live))


def row(stage: Stage, live: LiveGame) -> Widget | None:
    keys = [offer.key(zoom=1) for offer in offers(stage, live)]
    return Row(*keys, **tall(52)) if keys else None
