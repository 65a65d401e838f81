"""The host's own dice, on the table's page for as long as a finger is held down."""

from collections.abc import Callable

from kivy.metrics import dp
from kivy.uix.widget import Widget

from companion.guests import Hosting, open_seats
from companion.screens.kit import Button, Card, Dice, Slot, Stage, paint, tall, theme
from shared_rules import moves
from shared_rules.table import Table

from .page import InvitePage

_DICE_HEIGHT = 60
_CARD_HEIGHT = 92


class _PeekKey(Button):
    def __init__(self, text: str, dice: Callable[[], bytes] | None) -> None:
        """`dice` is None while they are on their way."""
        on_release = (lambda: None) if dice else None
        super().__init__("peek", text, on_release, "eye", theme.GOLD, **tall(theme.TARGET))
        self._dice = dice
        self._shelf: Widget | None = None

    def press(self) -> None:
        super().press()
        if self._dice and (dice := self._dice()):
            self._shelf = Card(
                Dice(list(dice), **tall(_DICE_HEIGHT)), pad=(8, (_CARD_HEIGHT - _DICE_HEIGHT) / 2)
            )
            self.add_widget(self._shelf)

    def release(self, inside: bool) -> None:
        if self._shelf:
            self.remove_widget(self._shelf)
            self._shelf = None
        super().release(inside)

    def draw(self) -> None:
        super().draw()
        if self._shelf:  # over the key, clear of the finger
            paint.place(self._shelf, self.x, self.top + dp(theme.GAP), self.width, dp(_CARD_HEIGHT))


class OwnCup:
    """The lowest key of the table's page. It keeps that place, so that a finger never finds Lift there."""

    def __init__(self, stage: Stage, hosting: Hosting) -> None:
        self._stage, self._hosting = stage, hosting

    def show(self, slot: Slot, game: Table) -> None:
        own = self._hosting.own_seat
        if game.can(moves.DEAL) and own.seat in game.playing():
            word = "guest-seen-on-the-box" if own.seat in game.seen_again() else "guest-peek"
            dice = own.dice if own.envelope else None
            slot.show((word, own.envelope), lambda: _PeekKey(self._stage.say(word), dice))
        else:
            invites = moves.DEAL in game.MOVES and len(open_seats(game)) > 1 and not game.count
            slot.show(invites, lambda: self._invite_key() if invites else None)

    def _invite_key(self) -> Widget:
        stage = self._stage

        def invite() -> None:
            stage.open(InvitePage(stage, self._hosting))

        return Button("invite", stage.say("invite-open"), invite, "phone", **tall(theme.TARGET))
