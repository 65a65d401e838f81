"""The people at a virtual box: they take turns to decide, and make each move by hand or on a phone."""

import random
from collections.abc import Callable

from companion.link import Link
from device.simulator.harness.hands import DRUMROLL_MS, Hands
from device.simulator.harness.strategies import Decision, Strategy
from shared_rules import moves
from shared_rules.record import Record
from shared_rules.table import Table

_SHARE_ON_THE_PHONE = 0.5
_BOTS_PATIENCE_MS = 60_000


def _people(game: Table) -> int:
    return sum(not game.bots[seat] for seat in game.playing())


class Players:
    def __init__(
        self,
        hands: Hands,
        record: Callable[[], Record],
        strategy: type[Strategy],
        seed: int,
        link: Link | None,
    ) -> None:
        """With a `link`, half of the moves that a phone may make are made on it."""
        self._hands, self._box, self._record, self._link = hands, hands.box, record, link
        self._chance = random.Random(seed)
        self._strategy = strategy(record().setup, self._chance)
        self._decided: Decision | None = None  # while looking, and not yet made
        self.seen: dict[int, bytes] = {}  # the last peek of each seat in this round

    async def finish(self) -> None:
        while not self._record().game.over:
            await self.act()

    async def finish_round(self) -> None:
        await self.act()
        while self._record().game.under_way():
            await self.act()

    async def act(self) -> None:
        """Makes the next move that counts, with the looks and hand-overs that go with it."""
        record = self._record()
        game, count = record.game, len(record.moves)
        if game.can(moves.READY):
            self.seen = await self._hands.look_round()
        elif game.bots[game.turn]:
            await self._box.until(lambda: len(self._record().moves) > count, _BOTS_PATIENCE_MS)
            await self._hands.pause()
        else:
            await self._take_turn(record)
            if len(self._record().moves) == count:
                raise RuntimeError(f"the box ignored a player after move {count}\n{self._box.console}")
        if not self._record().game.under_way():
            self.seen = {}

    async def _take_turn(self, record: Record) -> None:
        game = record.game
        seat = game.turn
        if game.may_know_hand() and seat not in self.seen:
            self.seen[seat] = await self._look(seat)
        decision = self._decided or self._strategy.decide(record, self.seen.get(seat, b""))
        self._decided = None
        kind = moves.kind_of(decision.move)
        if kind == moves.ROLL:
            await self._roll()
        elif kind == moves.BELIEVE:
            await self._believe()
        else:
            await self._announce(decision.move)
            await self._hands.pause()
        await self._hands.let_news_arrive()

    async def _look(self, seat: int) -> bytes:
        game = self._record().game
        holds_it = len(game.hands()) == 1 or _people(game) == 1
        return await (self._hands.peek() if holds_it else self._hands.look_as(seat))

    async def _roll(self) -> None:
        game = self._record().game
        if game.rolls and not game.bots[game.after(game.turn)]:
            await self._hands.choose("blind-roll")  # or it could have been the next player's shake
        else:
            await self._box.shake()
        await self._peek_after_a_shake()

    async def _peek_after_a_shake(self) -> None:
        await self._hands.let_news_arrive()
        game = self._record().game
        if game.can(moves.LOOK) and not game.can(moves.READY):
            self.seen[game.turn] = await self._hands.peek()

    async def _believe(self) -> None:
        """Dice to reroll are marked in the same look."""
        seat = self._record().game.turn
        self.seen[seat] = await self._hands.believe()
        await self._hands.let_news_arrive()
        self._decided = self._strategy.decide(self._record(), self.seen[seat])
        await self._hands.mark(*self._decided.marked)
        self._box.release("peek")
        await self._box.run(80)
        if self._decided.marked:
            self._decided = None
            await self._box.shake()
            await self._peek_after_a_shake()
        elif self._hands.dice_shown():
            await self._box.tap("peek")  # puts them out

    async def _announce(self, move: bytes) -> None:
        """A move that needs no sight of the dice."""
        kind, game = moves.kind_of(move), self._record().game
        if self._link and self._chance.random() < _SHARE_ON_THE_PHONE:
            self._link.touched()
            await self._box.air.complete(self._link.move(move))
        elif kind == moves.CLAIM and (game.may_know_hand() or game.rolls):
            await self._hands.enter(moves.claim_of(move))
        elif kind == moves.CLAIM:
            await self._hands.choose(kind)  # passes the dice on unseen
            await self._hands.pick(moves.claim_of(move))
        elif kind == moves.LIFT:
            await self._hands.lift()
        elif kind == moves.EXACT:
            await self._hands.call_exact()
        elif kind == moves.GIVE_UP:
            await self._box.tap("ok")
            await self._box.tap("ok")  # the box asks whether that was meant
        else:
            await self._hands.choose(kind)
            await self._box.run(DRUMROLL_MS)
