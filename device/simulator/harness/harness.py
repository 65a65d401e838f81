"""A virtual box on a table, with its phones, a pair of hands, and a look inside to check it by."""

import asyncio
import tempfile
from collections.abc import Awaitable, Iterable, Sequence
from pathlib import Path
from typing import Any, Self, TypeVar

from companion.link import GameStore, Keys, State
from device.simulator.box import VirtualBox
from device.simulator.harness.flashes import new_flash
from device.simulator.harness.hands import Hands
from device.simulator.harness.handset import Handset
from device.simulator.harness.inside import PUBLIC_STATE, Inside
from device.simulator.harness.players import Players
from device.simulator.harness.strategies import Careless, LikeTheBots
from shared_rules import games, moves
from shared_rules.game_setup import Setup
from shared_rules.record import Record
from shared_rules.table import Table

T = TypeVar("T")
NAMES = ("Anna", "Ben", "Cara", "Jürgen", "Søren", "Dev", "Emma", "Finn", "Greta", "Hugo")
_SETTLING_MS = 100
_FINDING_MS = 30_000
_PATIENCE_MS = 60_000


class Harness:
    """`async with` boots the box, and closes it and its phones afterwards."""

    def __init__(self, box: VirtualBox | None = None, hands: type[Hands] = Hands) -> None:
        """By default a new box of the reference build."""
        self.box = box or VirtualBox(new_flash())
        self.inside = Inside(self.box)
        self.hands = hands(self.box, lambda: self._as_players_know_it().game)
        self.handsets: list[Handset] = []
        self._folder = tempfile.TemporaryDirectory()

    async def __aenter__(self) -> Self:
        await self._boot()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def close(self) -> None:
        try:
            await self.put_phones_away()
        finally:
            self.box.close()
            self._folder.cleanup()

    async def set_up(self, phones: int = 1) -> None:
        """As an owner does with a new box: the self-test, which finds the hood, and pairing."""
        await self.hands.find_hood()
        for _ in range(phones):
            await self.phone()

    def switch_hood_sensor(self, on: bool) -> None:
        """Without the self-test."""
        self.inside.switch_hood_sensor(on)
        self.hands.hood = on and self.box.parts.description.has_hood

    async def _boot(self) -> None:
        await self.box.run(0)  # to the end of its first step
        await self.box.run(_SETTLING_MS)

    async def reboot(self) -> None:
        self.box.cut_power()
        await self.box.run(50)
        self.box.power_on()
        await self._boot()

    # Phones. They share one file of keys, so only the first has to pair.

    def new_phone(
        self, history: GameStore | None = None, android: bool = False, keys: Keys | None = None
    ) -> Handset:
        """One that has just begun to look for the box."""
        keys = keys or Keys(Path(self._folder.name, "keys.json"))
        self.handsets.append(Handset(self.box.air, keys, history, android))
        return self.handsets[-1]

    async def connect(self, handset: Handset) -> Handset:
        """Confirms the code on the box, if it asks."""
        await self.box.until(lambda: handset.state in (State.PAIRING, State.CONNECTED), _FINDING_MS)
        if handset.state is State.PAIRING:
            await self.hands.confirm()
            await self.box.until(lambda: handset.state is State.CONNECTED)
            await self.box.run(1300)  # the box says that it has paired
        return handset

    async def phone(self, history: GameStore | None = None, android: bool = False) -> Handset:
        return await self.connect(self.new_phone(history, android))

    async def put_last_phone_away(self) -> None:
        await self.handsets.pop().close()

    async def put_phones_away(self) -> None:
        while self.handsets:
            await self.put_last_phone_away()

    @property
    def link(self) -> Handset:
        """The first phone."""
        return self.handsets[0]

    async def ask(self, request: Awaitable[T]) -> T:
        """Runs time until a phone's request has its answer."""
        return await self.box.air.complete(request)

    async def ask_and_agree(self, request: Awaitable[T]) -> T:
        """The first phone's request, to which the holder agrees if the box asks."""
        link, answer = self.link, asyncio.ensure_future(request)
        await self.box.until(lambda: answer.done() or (link.status and link.status.asking), _PATIENCE_MS)
        if not answer.done():
            await self.hands.confirm()
        return await self.box.air.complete(answer, _PATIENCE_MS)

    # The game

    @property
    def game(self) -> Table:
        """As the box's own record has it."""
        return self.inside.record().game

    def played(self) -> list[str]:
        """The names of the moves in the box's own record."""
        return [moves.name(moves.kind_of(move)) for move in self.inside.record().moves]

    @property
    def on_phone(self) -> Record:
        """The game as the first phone has it."""
        assert self.link.record
        return self.link.record

    def _as_players_know_it(self) -> Record:
        return self.on_phone if self.handsets else self.inside.record()

    async def begin(self, setup: Setup) -> None:
        """From the first phone, which is paired if there is none. The holder agrees if the box asks."""
        link = self.link if self.handsets else await self.phone()
        await self.ask_and_agree(link.start(setup))
        await self.hands.pause()

    async def start(
        self,
        game: str = games.GAMES[0],
        players: int | Sequence[str] = 3,
        lives: int | None = None,
        bots: Iterable[int] = (),
        hood: bool = False,
        **rules: Any,
    ) -> None:
        """With the first seat to start. `players` is how many, or their names; `bots` each seat's level."""
        names = NAMES[:players] if isinstance(players, int) else players
        rules = {name.replace("_", "-"): value for name, value in rules.items()}
        if lives:
            rules[games.load(game).LIVES] = lives
        if hood:
            self.switch_hood_sensor(True)
        await self.begin(Setup(game, list(names), rules, starts=0, bots=bytes(bots)))

    async def move(self, kind: int, seat: int = 0, value: int | bytes = b"") -> None:
        """From the first phone. The holder agrees to voiding a round."""
        ask = self.ask_and_agree if moves.class_of(kind) == moves.AT_ANY_TIME else self.ask
        await ask(self.link.move(moves.make(kind, seat, value)))

    async def send(self, kind: int, seat: int = 0, value: int | bytes = b"") -> None:
        """A move from the first phone, and the pause after it."""
        await self.move(kind, seat, value)
        await self.hands.pause()

    async def free_cup(self, dice: int) -> None:
        """From the first phone. With no dice, puts it away."""
        await self.ask_and_agree(self.link.free_cup(dice))
        await self.hands.pause()

    def load_dice(self, *dice: int) -> None:
        """The next that the box throws."""
        self.box.random.script(bytes(die - 1 for die in dice))

    async def roll(self, *dice: int) -> None:
        self.load_dice(*dice)
        await self.box.shake(then=750)

    async def claim(self, claim: int) -> None:
        await self.hands.enter(claim)
        await self.hands.pause()

    def players(self, seed: int = 0, use_phone: bool = True, careless: bool = False) -> Players:
        """They play as well as the game's bots, if it has any and they aren't `careless`."""
        has_bots = self._as_players_know_it().game.HAS_BOTS
        strategy = LikeTheBots if has_bots and not careless else Careless
        link = self.link if self.handsets and use_phone else None
        return Players(self.hands, self._as_players_know_it, strategy, seed, link)

    # Checks

    @property
    def restarts(self) -> int:
        return len(self.box.chip.resets) - 1

    def crashed(self) -> bool:
        """For a run in which nothing should restart the box."""
        return self.restarts > 0 or self.box.chip.crashed

    def check_health(self) -> None:
        console = self.box.console
        assert "Crashed" not in console and "Traceback" not in console, self.box.chip.last_printed()
        assert not self.box.chip.crashed, self.box.chip.last_printed()
        assert not self.box.chip.warnings, self.box.chip.warnings
        assert not self.box.random.without_radio, "random numbers were drawn with the radio off"

    async def in_step(self) -> None:
        """Waits until every phone holds the box's record, and checks that each reads the same from it."""
        end = self.box.ms + _PATIENCE_MS
        while not self._phones_are_up_to_date():
            assert self.box.ms < end, [(handset.state, handset.problem) for handset in self.handsets]
            await self.box.run(300)
        self.check_phones_agree()

    def check_phones_agree(self) -> None:
        on_the_box = self.inside.public_state()
        for handset in self.handsets:
            assert handset.record
            on_the_phone = {name: vars(handset.record.game)[name] for name in PUBLIC_STATE}
            assert on_the_phone == on_the_box, (on_the_phone, on_the_box)

    def _phones_are_up_to_date(self) -> bool:
        packed = self.inside.packed()
        return all(
            handset.state is State.CONNECTED and handset.record and handset.record.packed == packed
            for handset in self.handsets
        )
