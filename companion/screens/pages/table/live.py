"""The game on the box, as the pages about it read it and move in it."""

import asyncio
from collections.abc import Callable, Hashable

from companion.link import Link, State
from companion.screens.kit import Action, Page, Sheet, Stage
from shared_rules import moves
from shared_rules.game_setup import Setup
from shared_rules.offers import Offer
from shared_rules.record import Record
from shared_rules.refusal import Illegal, Unavailable
from shared_rules.table import Table


class LiveGame:
    """`record` and `game` are for pages that are shown only while the box has a game."""

    def __init__(self, stage: Stage, link: Link) -> None:
        self._stage, self._link = stage, link
        self._sending: asyncio.Task[None] | None = None

    @property
    def record(self) -> Record:
        assert self._link.record
        return self._link.record

    @property
    def game(self) -> Table:
        return self.record.game

    @property
    def has_game(self) -> bool:
        return self._link.record is not None

    @property
    def connected(self) -> bool:
        return self._link.state is State.CONNECTED

    def is_still(self, game: Table) -> bool:
        return self.has_game and self.game is game

    def play(self, *in_a_row: bytes) -> None:
        """Move in the game as the user saw it. A second tap while that is on its way does nothing."""
        if not self._sending or self._sending.done():
            self._sending = self._stage.send(self._send(in_a_row, self.game, self.game.count))

    def finish(self, *in_a_row: bytes) -> None:
        """Close whatever sheets led to a move, and make it."""
        self._stage.go_home()
        self.play(*in_a_row)

    def opening(self, sheet: Callable[..., Page], *about: object) -> Action:
        return lambda: self._stage.open(sheet(self._stage, self, *about))

    def replace_with(self, setup: Setup) -> None:
        self._stage.send(self._link.start(setup))

    async def _send(self, in_a_row: tuple[bytes, ...], game: Table, moves_seen: int) -> None:
        for made, move in enumerate(in_a_row):
            if not self.is_still(game) or game.count != moves_seen + made:
                raise Unavailable("stale")
            await self._link.move(move)


class GameSheet(Sheet):
    """A sheet about the live game. It closes when another game takes its place."""

    def __init__(self, stage: Stage, live: LiveGame) -> None:
        super().__init__(stage)
        self.live, self.game = live, live.game

    def stale(self) -> bool:
        return not self.live.is_still(self.game)

    def finish(self, *in_a_row: bytes) -> None:
        self.live.finish(*in_a_row)


class MoveSheet(GameSheet):
    """A sheet about the game as it stands. It closes when a claim or a round has overtaken it."""

    def __init__(self, stage: Stage, live: LiveGame) -> None:
        super().__init__(stage, live)
        self._about = moment(self.game)

    def stale(self) -> bool:
        return super().stale() or moment(self.game) != self._about


def moment(game: Table) -> Hashable:
    """What a key's meaning depends on."""
    return game.standing, game.claimer, game.turn, game.under_way(), game.result, game.restarts


def identity(offer: Offer) -> Hashable:
    """The same for two offers of one move."""
    return offer.name, offer.kind, offer.seat, offer.first


def soonest(game: Table, move: bytes) -> bytes | None:
    """A piece of business as it can be asked for now, if at all: in a round, it waits for the end."""
    asked = moves.make(moves.LATER, value=move) if game.under_way() else move
    try:
        game.check(asked)
    except Illegal:
        return None
    return asked
