"""A box with its phones and a pair of hands, which every measurement starts from."""

import asyncio
import tempfile
from pathlib import Path
from typing import Any

from companion.history import History
from companion.link import Link
from device.simulator.box import VirtualBox
from device.simulator.harness.hands import Hands
from device.simulator.harness.handset import Handset
from device.simulator.harness.players import Players
from shared_rules import moves
from shared_rules.game_setup import Setup
from shared_rules.record import Record

TITLES = {"mia": "Mia", "liars-dice": "Liar's Dice", "common-hand": "Common Hand"}
FOUR = ["Anna", "Ben", "Jürgen", "Søren"]
SIX = [*FOUR, "Charlotte", "Mohammed"]
SHARP = b"\3"
_BOOT_MS = 1000


class Rig:
    """Leaving `async with` closes the box."""

    def __init__(self, box: VirtualBox, hands: type[Hands] = Hands) -> None:
        self.box = box
        self.hands = hands(box, lambda: self.record.game)
        self.handsets: list[Handset] = []
        self._folder = tempfile.TemporaryDirectory()

    async def __aenter__(self) -> "Rig":
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.put_phones_away()
        self.box.close()
        self._folder.cleanup()

    async def set_up(self, phones: int = 1) -> None:
        """As an owner does with a new box: the self-test, which finds the hood, and pairing."""
        await self.box.run(_BOOT_MS)
        await self.hands.find_hood()
        for _ in range(phones):
            await self.new_phone().connect()

    def new_phone(self, history: History | None = None, android: bool = False) -> Handset:
        self.handsets.append(Handset(self.box, Path(self._folder.name, "keys.json"), history, android))
        return self.handsets[-1]

    async def put_phones_away(self) -> None:
        while self.handsets:
            await self.handsets.pop().close()

    @property
    def link(self) -> Link:
        return self.handsets[0].link

    @property
    def record(self) -> Record:
        assert self.link.record
        return self.link.record

    def crashed(self) -> bool:
        return len(self.box.chip.resets) > 1 or self.box.chip.crashed

    async def start(
        self, game: str, names: list[str] = FOUR, rules: dict[str, Any] | None = None, bots: bytes = b""
    ) -> None:
        """From the first phone, with the first seat to start. The holder agrees if the box asks."""
        box, link = self.box, self.link
        started = asyncio.ensure_future(link.start(Setup(game, names, rules, 0, bots)))
        await box.until(lambda: started.done() or (link.status and link.status.asking), 60_000)
        if not started.done():
            await self.hands.pause()
            await box.tap("ok")
        await box.air.complete(started, 60_000)
        await self.hands.pause()

    async def cut_short(self) -> None:
        """Between rounds, leaves two players with one life each."""
        game = self.record.game
        for place, seat in enumerate(game.playing()):
            business = [moves.TAKE_LIFE] * (game.lives[seat] - 1) if place < 2 else [moves.LEAVE]
            for do in business:
                await self.box.air.complete(self.link.move(moves.make(do, seat)))
        await self.hands.pause()

    def players(self, seed: int = 1) -> Players:
        return Players(self.hands, lambda: self.record, seed, self.link)
