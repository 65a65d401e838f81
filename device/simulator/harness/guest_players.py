"""The people at a virtual box, of whom some play from their browsers."""

from collections.abc import Callable

from companion.link import Link
from device.simulator.harness.guests import Browser, key_for
from device.simulator.harness.hands import Hands
from device.simulator.harness.players import Players
from device.simulator.harness.strategies import Strategy
from shared_rules import moves
from shared_rules.record import Record


class PlayersWithGuests(Players):
    def __init__(
        self,
        hands: Hands,
        record: Callable[[], Record],
        strategy: type[Strategy],
        seed: int,
        link: Link,
        browsers: dict[int, Browser],
    ) -> None:
        super().__init__(hands, record, strategy, seed, link)
        self._browsers = browsers

    async def act(self) -> None:
        game = self._record().game
        if game.can(moves.DEAL):
            for seat, browser in self._browsers.items():
                if seat in game.playing() and seat not in self.seen:
                    self.seen[seat] = await self._box.air.complete(browser.dice())
        await super().act()

    async def _announce(self, move: bytes) -> None:
        game = self._record().game
        if browser := self._browsers.get(game.turn):
            await self._box.air.complete(browser.play(key_for(game, game.turn, move)))
        else:
            await super()._announce(move)
