"""The moves that a phone may make now: exactly those that the rules offer, less those made on the box."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import TYPE_CHECKING, Any

from kivy.uix.widget import Widget

from companion.screens.kit import (
    Avatar,
    Button,
    Hold,
    Row,
    Sheet,
    Stack,
    Text,
    brief,
    entry,
    tall,
    theme,
    wide,
)
from shared_rules import moves, telling
from shared_rules.table import Table

from .facts import spotlight
from .pickers import picker

if TYPE_CHECKING:
    from companion.screens.root import AppRoot

_HOLDS = {
    moves.LIFT: ("lift", theme.RED),
    moves.EXACT: ("target", theme.RAISED),
    moves.GIVE_UP: ("flag", theme.RAISED),
}
_MENDS = {moves.CORRECT: "pencil", moves.TAKE_BACK: "undo", moves.SAID: "speech", moves.READY: "next"}


def offered(game: Table, do: int) -> bool:
    if do == moves.CORRECT:
        return game.claimer >= 0 and game.can(do, game.claimer)
    return game.can(do) and (do == moves.READY or not game.bots[game.turn])


def holds(game: Table) -> list[int]:
    return [do for do in _HOLDS if offered(game, do)]


def mends(game: Table) -> list[int]:
    return [do for do in _MENDS if offered(game, do)]


def ladder_of(game: Table) -> Hashable:
    """What the picker depends on, as a key for a Slot."""
    return offered(game, moves.CLAIM) and (game.turn, spotlight(game), game.standing, tuple(game.claims()))


def ladder(phone: "AppRoot", game: Table, zoom: float) -> Widget | None:
    if not offered(game, moves.CLAIM):
        return None
    seat = game.turn
    keys = picker(
        game, moves.CLAIM, phone.say, lambda claim: phone.play(moves.make(moves.CLAIM, seat, claim)), zoom
    )
    if spotlight(game) == seat:
        return keys
    whose = phone.say("pick-opener", brief(telling.name(game, seat, phone.say)))
    return Stack(Text(whose, 15 * zoom, theme.SEATS[seat], theme.BOLD, **tall(20 * zoom)), keys, gap=2)


def actions(phone: "AppRoot", game: Table, zoom: float) -> Widget | None:
    say, keys, others = phone.say, [], mends(game)
    size: dict[str, Any] = {"points": 19 * zoom, "size_hint_y": 1}
    for do in holds(game):
        (shape, fill), name = _HOLDS[do], moves.name(do)
        shape = shape if len(holds(game)) == 1 else ""  # two need the room for their words
        play = partial(phone.play, moves.make(do, game.turn))
        keys.append(
            Hold(
                name,
                say("hold-" + name),
                play,
                shape,
                fill,
                size_hint_x=1.3 if do == moves.LIFT else 1,
                **size,
            )
        )
    if len(keys) + len(others) <= 2:
        for do in others:
            name = moves.name(do)
            keys.append(
                Button(
                    name,
                    say("do-" + name),
                    _mend(phone, game, do),
                    _MENDS[do],
                    points=15 * zoom,
                    size_hint_y=1,
                )
            )
    elif others:
        text, width = ("", wide(52 * zoom)) if keys else (say("more-moves"), {})
        keys.append(Button("more", text, lambda: phone.open(MoreSheet(phone)), "more", **width, **size))
    return Row(*keys, gap=6, **tall(52 * zoom)) if keys else None


def _mend(phone: "AppRoot", game: Table, do: int) -> Callable[[], object]:
    if do == moves.CORRECT:
        return lambda: phone.open(ClaimSheet(phone, do, game.claimer))
    if do == moves.SAID:
        return lambda: phone.open(SaidSheet(phone))

    def play() -> None:
        phone.go_home()
        phone.play(moves.make(do, game.turn))

    return play


class MoveSheet(Sheet):
    """A sheet about the game as it stands. It closes when a claim or a round has overtaken it."""

    def __init__(self, phone: "AppRoot") -> None:
        super().__init__(phone)
        assert phone.link.record
        self.game = phone.link.record.game
        self._about = self._moment()

    def _moment(self) -> Hashable:
        return self.game.standing, self.game.turn, self.game.under_way(), self.game.result

    def stale(self) -> bool:
        record = self.phone.link.record
        return not record or record.game is not self.game or self._moment() != self._about

    def shows(self) -> Hashable:
        return tuple(mends(self.game))


class MoreSheet(MoveSheet):
    def build(self) -> Widget:
        lines = [
            entry(
                moves.name(do),
                self.say("do-" + moves.name(do)),
                _mend(self.phone, self.game, do),
                lead=_MENDS[do],
            )
            for do in mends(self.game)
        ]
        return self.sheet(self.say("more-moves"), *lines)


class SaidSheet(MoveSheet):
    def build(self) -> Widget:
        game, lines = self.game, []
        for seat in game.order:
            if game.can(moves.SAID, seat):
                name = brief(telling.name(game, seat, self.say), 12)
                ask = partial(self._ask, seat)
                lines.append(entry(f"said-{seat}", name, ask, lead=Avatar(name, seat)))
        return self.sheet(self.say("pick-who-said"), *lines)

    def _ask(self, seat: int) -> None:
        self.phone.open(ClaimSheet(self.phone, moves.SAID, seat))


class ClaimSheet(MoveSheet):
    """A correction, or a bid that was made aloud."""

    def __init__(self, phone: "AppRoot", do: int, seat: int) -> None:
        super().__init__(phone)
        self.do, self.seat = do, seat

    def stale(self) -> bool:
        return super().stale() or not self.game.can(self.do, self.seat)

    def shows(self) -> Hashable:
        return None

    def build(self) -> Widget:
        title = self.say("pick-" + moves.name(self.do), brief(telling.name(self.game, self.seat, self.say)))
        # Wider than the sheet's margins allow: seven keys of 48 dp need all of a small phone.
        return self.sheet(title, Stack(picker(self.game, self.do, self.say, self._pick), pad=(-6, 0)))

    def _pick(self, claim: int) -> None:
        self.phone.go_home()
        self.phone.play(moves.make(self.do, self.seat, claim))
