"""A move that the rules offer, as a key of the table or as a line of a sheet."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from kivy.uix.widget import Widget

from companion.screens.kit import Action, Button, Hold, Stage, entry, theme
from shared_rules import moves, prompts
from shared_rules.offers import Offer

from .. import ending
from .claiming import ClaimSheet, SaidSheet
from .confirm import ask_about_half_entered, ask_to_restart
from .live import LiveGame, identity
from .verdicts import OverruleSheet

HalfEntered = Callable[[], bool]  # whether the table's claim keys hold a part of a claim

_ICONS = {
    moves.LIFT: "lift",
    moves.SHOW: "lift",
    moves.EXACT: "target",
    moves.GIVE_UP: "flag",
    moves.CLAIM: "pencil",
    moves.CORRECT: "pencil",
    moves.VERDICT: "swap",
    moves.TAKE_BACK: "undo",
    moves.RESTART: "restart",
    moves.READY: "next",
}
_USUAL_ICON = "speech"
_NAME_EMS = 4.5  # so that the rest of a key's words still fit


@dataclass(frozen=True)
class Key:
    """Two are equal if a tap on either would do the same."""

    name: str
    text: str
    hint: str
    icon: str
    held: bool  # it ends the round, so its key has to be held down
    about: object
    action: Action = field(compare=False)

    def button(self, stage: Stage, zoom: float, with_icon: bool) -> Widget:
        icon, fill = self.icon if with_icon else "", theme.RED if self.name == "lift" else theme.RAISED
        if self.held:
            text = stage.say("hold-key", self.text)
            return Hold(self.name, text, self.action, icon, fill, 18 * zoom, size_hint_y=1)
        return Button(self.name, self.text, self.action, icon, fill, 16 * zoom, size_hint_y=1)

    def line(self) -> Widget:
        return entry(self.name, self.text, self.action, self.hint, self.icon, trail=None)


def key_for(offer: Offer, stage: Stage, live: LiveGame, half_entered: HalfEntered = lambda: False) -> Key:
    say, game = stage.say, live.game
    about = (identity(offer), game.undoable if offer.kind == moves.TAKE_BACK else b"")
    return Key(
        offer.name,
        offer.words(say, ending.namer(game, say, _NAME_EMS)),
        prompts.about(offer, say),
        _ICONS.get(offer.kind, _USUAL_ICON),
        offer.needs_hold(),
        about,
        partial(_take, offer, stage, live, half_entered),
    )


def _take(offer: Offer, stage: Stage, live: LiveGame, half_entered: HalfEntered) -> None:
    """Make the move, or ask for what it still needs."""
    if offer.kind == moves.VERDICT:
        stage.open(OverruleSheet(stage, live))
    elif offer.kind == moves.SAID:
        stage.open(SaidSheet(stage, live, offer))
    elif offer.kind in moves.CLAIMS:
        stage.open(ClaimSheet(stage, live, offer, offer.seat))
    elif offer.kind == moves.RESTART:
        stage.open(ask_to_restart(stage, live))
    elif offer.kind in (moves.LIFT, moves.EXACT) and half_entered():
        stage.open(ask_about_half_entered(stage, live, offer.kind))
    else:
        live.finish(*offer.moves())
