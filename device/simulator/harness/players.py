"""A table of people for the virtual box. They know only the public record and what they peeked at."""

import random
from collections.abc import Callable

from companion.link import Link
from device.simulator.harness.hands import Hands, dice_in
from device.tools.bots import tables
from shared_rules import bots, moves
from shared_rules.game_setup import Setup
from shared_rules.record import Record

_HANDLING = (moves.LOOK, moves.HAND_OVER, moves.READY)


class Players:
    """They think as the steady bots do. With a `link`, half their claims and lifts are made on the phone."""

    def __init__(
        self, hands: Hands, record: Callable[[], Record], seed: int, link: Link | None = None
    ) -> None:
        self.hands, self.box, self.record, self.link = hands, hands.box, record, link
        self._random = random.Random(seed)
        setup = record().setup
        # The same game with a bot in every seat, and so without the looks.
        self._imagined = Setup(
            setup.game, setup.names, setup.rules, setup.starts, b"\2" * len(setup.names)
        ).start()
        self._mind = bots.mind(self._imagined, tables.read)
        self._known = 0
        self.seen: dict[int, bytes] = {}  # the last peek of each seat in this round

    async def finish(self) -> None:
        while self.record().game.winner is None:
            await self.act()

    async def act(self) -> None:
        """Makes the next move that counts, with the looks and hand-overs that go with it."""
        box, hands, record = self.box, self.hands, self.record()
        game, count = record.game, len(record.moves)
        seat = game.turn
        if getattr(game, "look_round", False):
            self.seen = await hands.look_round()
        elif game.bots[seat]:
            await box.until(lambda: len(self.record().moves) > count, 60_000)
            await hands.pause()
        else:
            if game.OWN_HANDS and game.under_way() and seat not in self.seen:
                self.seen[seat] = await hands.peek()
            await self._make(*self._decide(record, seat))
            await hands.let_news_arrive()
            if len(self.record().moves) == count:
                raise RuntimeError(f"the box ignored a player after move {count}\n{box.console}")
        if not self.record().game.under_way():
            self.seen = {}

    def _decide(self, record: Record, seat: int) -> tuple[bytes, int]:
        game = self._imagined
        for move in record.moves[self._known :]:
            if move[0] not in _HANDLING:
                game.play(move)
                self._mind.watch(game, move)
        self._known = len(record.moves)
        hand = self.seen.get(seat, b"") if game.may_know_hand() else b""
        return self._mind.decide(game, hand, self._random.randbytes(8))

    async def _make(self, move: bytes, marks: int) -> None:
        box, hands, game = self.box, self.hands, self.record().game
        do, seat = move[0], move[1]
        if do in (moves.ROLL, moves.REROLL):
            blind = do == moves.ROLL and game.rolls
            if do == moves.REROLL:
                await hands.mark(marks)
            await box.shake()
            if blind:
                await hands.choose(0)
            elif not game.OWN_HANDS:
                self.seen[seat] = await hands.peek()
            return
        if do == moves.BELIEVE:
            await box.tap("ok", then=200)
            self.seen[seat] = dice_in(box.picture())
            return
        if self.link and self._random.random() < 0.5:
            self.link.touched()
            await box.air.complete(self.link.move(move))
        elif do == moves.CLAIM:
            await self._take_up_the_picker()
            await hands.pick(moves.claim_of(move))
        elif do == moves.LIFT:
            await hands.lift()
        elif do == moves.GIVE_UP:
            await hands.choose(0, 0)
        else:
            await hands.menu(int(game.can(moves.CORRECT, game.claimer)))
            await box.run(1100)
        await hands.pause()

    async def _take_up_the_picker(self) -> None:
        game = self.record().game
        if game.holder != game.turn:
            await self.box.tap("plus", then=200)
        elif game.can(moves.REROLL):
            await self.hands.mark(0)
        elif not game.rolls and not game.OWN_HANDS:
            await self.box.tap("ok")  # a pass
