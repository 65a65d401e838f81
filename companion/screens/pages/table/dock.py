"""The moves that a phone may make now: exactly those that the rules offer, less those made on the box."""

from collections.abc import Callable, Hashable
from functools import partial

from kivy.uix.widget import Widget

from companion.screens.games import view_of
from companion.screens.kit import (
    Avatar,
    Button,
    Hold,
    Row,
    Stack,
    Stage,
    Text,
    brief,
    entry,
    tall,
    theme,
    wide,
)
from shared_rules import moves, telling
from shared_rules.table import NOBODY, Table
from shared_rules.words import Say

from .live import GameSheet, LiveGame

# A call ends the round, so its key has to be held down. The others need only a tap.
_CALLS = {
    moves.LIFT: ("lift", theme.RED),
    moves.EXACT: ("target", theme.RAISED),
    moves.GIVE_UP: ("flag", theme.RAISED),
}
_TAPPED = {moves.CORRECT: "pencil", moves.TAKE_BACK: "undo", moves.SAID: "speech", moves.READY: "next"}
_MOST_KEYS = 2  # beyond that, the tapped moves go behind one key


def offered(game: Table, kind: int) -> bool:
    if kind == moves.CORRECT:
        return game.claimer != NOBODY and game.can(kind, game.claimer)
    return game.can(kind) and (kind == moves.READY or not game.bots[game.turn])


def calls(game: Table) -> list[int]:
    return [kind for kind in _CALLS if offered(game, kind)]


def tapped_moves(game: Table) -> list[int]:
    return [kind for kind in _TAPPED if offered(game, kind)]


def ladder_of(game: Table) -> Hashable:
    """What the picker depends on, as a key for a Slot."""
    return offered(game, moves.CLAIM) and (game.turn, game.waiting_for(), game.standing, tuple(game.claims()))


def ladder(say: Say, live: LiveGame, zoom: float) -> Widget | None:
    game = live.game
    if not offered(game, moves.CLAIM):
        return None
    seat = game.turn
    keys = view_of(game, say).picker(
        moves.CLAIM, lambda claim: live.play(moves.make(moves.CLAIM, seat, claim)), zoom
    )
    if game.waiting_for() == seat:
        return keys
    whose = say("pick-opener", brief(telling.name(game, seat, say)))
    return Stack(Text(whose, 15 * zoom, theme.SEATS[seat], theme.BOLD, **tall(20 * zoom)), keys, gap=2)


def actions(stage: Stage, live: LiveGame, zoom: float) -> Widget | None:
    game, say = live.game, stage.say
    keys = [_call_key(say, live, kind, zoom) for kind in calls(game)]
    others = tapped_moves(game)
    if len(keys) + len(others) <= _MOST_KEYS:
        for kind in others:
            name, action = moves.name(kind), _action(stage, live, kind)
            keys.append(
                Button(name, say("do-" + name), action, _TAPPED[kind], points=15 * zoom, size_hint_y=1)
            )
    elif others:
        text, width = ("", wide(52 * zoom)) if keys else (say("more-moves"), {})
        more = partial(_open_more, stage, live)
        keys.append(Button("more", text, more, "more", points=19 * zoom, size_hint_y=1, **width))
    return Row(*keys, gap=6, **tall(52 * zoom)) if keys else None


def _call_key(say: Say, live: LiveGame, kind: int, zoom: float) -> Widget:
    game, name = live.game, moves.name(kind)
    shape, fill = _CALLS[kind]
    return Hold(
        name,
        say("hold-" + name),
        partial(live.play, moves.make(kind, game.turn)),
        shape if len(calls(game)) == 1 else "",  # two need the room for their words
        fill,
        points=19 * zoom,
        size_hint_x=1.3 if kind == moves.LIFT else 1,
        size_hint_y=1,
    )


def _open_more(stage: Stage, live: LiveGame) -> None:
    stage.open(MoreSheet(stage, live))


def _action(stage: Stage, live: LiveGame, kind: int) -> Callable[[], object]:
    game = live.game
    if kind == moves.CORRECT:
        return lambda: stage.open(ClaimSheet(stage, live, kind, game.claimer))
    if kind == moves.SAID:
        return lambda: stage.open(SaidSheet(stage, live))

    def play() -> None:
        stage.go_home()
        live.play(moves.make(kind, game.turn))

    return play


class MoveSheet(GameSheet):
    """A sheet about the game as it stands. It closes when a claim or a round has overtaken it."""

    def __init__(self, stage: Stage, live: LiveGame) -> None:
        super().__init__(stage, live)
        self._about = self._moment()

    def _moment(self) -> Hashable:
        return self.game.standing, self.game.turn, self.game.under_way(), self.game.result

    def stale(self) -> bool:
        return super().stale() or self._moment() != self._about

    def shows(self) -> Hashable:
        return tuple(tapped_moves(self.game))


class MoreSheet(MoveSheet):
    def build(self) -> Widget:
        lines = [
            entry(
                moves.name(kind),
                self.say("do-" + moves.name(kind)),
                _action(self.stage, self.live, kind),
                lead=_TAPPED[kind],
            )
            for kind in tapped_moves(self.game)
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
        self.stage.open(ClaimSheet(self.stage, self.live, moves.SAID, seat))


class ClaimSheet(MoveSheet):
    """A correction, or a bid that was made aloud."""

    def __init__(self, stage: Stage, live: LiveGame, kind: int, seat: int) -> None:
        super().__init__(stage, live)
        self.kind, self.seat = kind, seat

    def stale(self) -> bool:
        return super().stale() or not self.game.can(self.kind, self.seat)

    def shows(self) -> Hashable:
        return None

    def build(self) -> Widget:
        title = self.say("pick-" + moves.name(self.kind), brief(telling.name(self.game, self.seat, self.say)))
        keys = view_of(self.game, self.say).picker(self.kind, self._pick)
        # Wider than the sheet's margins allow: seven keys of 48 dp need all of a small phone.
        return self.sheet(title, Stack(keys, pad=(-6, 0)))

    def _pick(self, claim: int) -> None:
        self.finish(moves.make(self.kind, self.seat, claim))
