"""The host's own dice, on the table's page for as long as a finger is held down."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from kivy.metrics import dp
from kivy.uix.widget import Widget

from companion.guests import Hosting, Step, open_seats
from companion.screens.kit import Button, Card, Dice, Page, Slot, Stage, paint, tall, theme
from shared_rules import moves
from shared_rules.table import Table

from .own_seat import OwnSeatPage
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


class _Key(Enum):
    INVITE = auto()
    OWN_SEAT = auto()
    PEEK = auto()


class OwnCup:
    """The lowest key of the table's page. It keeps that place, so that a finger never finds Lift there."""

    def __init__(self, stage: Stage, hosting: Hosting) -> None:
        self._stage, self._hosting, self._guest = stage, hosting, hosting.own_seat.guest

    @property
    def _step(self) -> Step:
        return self._hosting.seating.step_of(self._guest)

    def _key(self, game: Table) -> _Key | None:
        if self._guest.is_due_a_hand(game):
            return _Key.PEEK
        if self._step not in (Step.WATCHING, Step.SEATED):
            return _Key.OWN_SEAT
        needs_cups = moves.DEAL in game.MOVES and len(open_seats(game)) > 1
        return _Key.INVITE if needs_cups and not game.count else None

    def show(self, slot: Slot, game: Table) -> None:
        key = self._key(game)
        slot.show((key, self._step, self._guest.hand), lambda: key and self._build(key))

    def _build(self, key: _Key) -> Widget:
        stage, hosting = self._stage, self._hosting
        if key is _Key.PEEK:
            return _PeekKey(stage.say("guest-peek"), hosting.own_seat.dice if self._guest.hand else None)
        if key is _Key.INVITE:
            return self._way_to("invite", "invite-open", partial(InvitePage, stage, hosting))
        return self._way_to("own-seat", "guest-" + self._step.value, partial(OwnSeatPage, stage, hosting))

    def _way_to(self, name: str, word: str, page: Callable[[], Page]) -> Widget:
        stage = self._stage
        return Button(name, stage.say(word), lambda: stage.open(page()), "phone", **tall(theme.TARGET))
