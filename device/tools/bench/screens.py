"""Every other screen, request and bot at the chip's modelled speed, with ten seats and the longest names.

Each line is the loop's longest step during that activity.
"""

import tempfile
from collections.abc import Awaitable
from contextlib import closing
from pathlib import Path
from typing import Any

from companion.history import History
from device.simulator.harness import Harness, Screen, new_flash
from device.simulator.parts import Parts
from device.tools.bench import stopwatch
from device.tools.bench.figures import CHIP, Figure, Progress, amount, at_most
from device.tools.bench.seating import FOUR, LONG_NAMES, SEED, TITLES, levels, widest_rules
from device.tools.bench.watch import WatchedBox
from shared_rules import moves
from shared_rules.game_setup import MAX_PLAYERS

IN_PLAY_MS = 100
NEW_GAME_MS = 250
_NEW_GAMES = ("A new game", "A rematch")
_REVEAL_MS = 12_000
_BOTS_ROUNDS = 2
_MOST_DRAWING_SLOTS = 6
_ENDGAME_LIVES = 3
_EARLIER_GAMES = 10
_PAGES = {"scores": "scores", "house rules": "rules", "the table": "business", "settings": "settings"}


class Tour:
    def __init__(self, table: Harness, box: WatchedBox, progress: Progress) -> None:
        self._table, self._box, self._hands, self._progress = table, box, table.hands, progress
        self.in_play: dict[str, float] = {}
        self.between_games: dict[str, float] = {}
        self.maintenance = 0.0
        self.thinking: dict[str, float] = {}

    async def _time(self, what: str, activity: Awaitable[object], in_play: bool = True) -> None:
        self._progress(what)
        await self._box.run(50)
        self._box.watch()
        await self._box.run(50)
        await activity
        await self._box.run(100)
        longest, maintenance = stopwatch.longest_wait(self._box)
        self.maintenance = max(self.maintenance, maintenance)
        times = self.in_play if in_play else self.between_games
        times[what] = max(times.get(what, 0), longest)

    async def run(self) -> None:
        table = self._table
        await self._time("The self-test", self._hands.find_hood(), in_play=False)
        await self._time("Pairing", table.phone(), in_play=False)
        for _ in range(_EARLIER_GAMES):
            await table.start("mia", FOUR[:2])
            await table.move(moves.LEAVE)
        for game in TITLES:
            await self._people(game)
            await self._bots(game)

    async def _people(self, game: str) -> None:
        table, box, hands, title = self._table, self._box, self._hands, TITLES[game]
        await self._time("A new game", table.start(game, LONG_NAMES, **widest_rules(game)), in_play=False)
        await self._time(f"A round of {title}, to its verdict", self._rounds(1))
        await self._time(f"A round of {title} said aloud, and overruled", self._round_aloud())
        for name, page in _PAGES.items():
            await self._time(f"Menu: {name}", self._leaf_through(page), in_play=name != "settings")
        await self._time("A new phone fetches every game", self._visit())
        await self._time("A phone sets the language", table.ask(table.link.language("de")))
        await self._time("Bringing out the free cup", table.free_cup(6), in_play=False)
        await self._time("The free cup", self._use_free_cup())
        await self._time("Putting it away", table.free_cup(0), in_play=False)
        await self._time("The table's business, and the winner", self._end())
        await self._time("A rematch", box.tap("ok", then=800), in_play=False)
        await hands.pause()

    async def _bots(self, game: str) -> None:
        """With the most to weigh, and then two of them, who look their moves up in a table."""
        duel: dict[str, Any] = {"lives": _ENDGAME_LIVES}
        for names, rules in ((LONG_NAMES, widest_rules(game)), (LONG_NAMES[:2], duel)):
            await self._table.start(game, names, bots=levels(0, len(names)), **rules)
            await self._time(f"Sharp bots at {TITLES[game]}", self._rounds(_BOTS_ROUNDS))
            # What is left of a bot's fixed time is longer than any other spin.
            chip = self._box.chip.model
            others_us = max(_MOST_DRAWING_SLOTS * chip.drawing_us, MAX_PLAYERS * chip.sorting_us)
            spins = [us for _, kind, us in self._box.trace if kind == "spin" and us > others_us]
            thought = (chip.thinking_us - min(spins)) / 1000
            self.thinking[TITLES[game]] = max(self.thinking.get(TITLES[game], 0), thought)
            await self._hands.pause()

    async def _rounds(self, count: int) -> None:
        players = self._table.players(SEED)
        for _ in range(count):
            await players.finish_round()
        await self._box.run(_REVEAL_MS)

    async def _round_aloud(self) -> None:
        table, hands = self._table, self._hands
        for _ in range(2 if moves.SPEAK in table.on_phone.game.MOVES else 1):
            await hands.shake()
            await hands.peek()
        await hands.lift()
        await self._box.run(_REVEAL_MS)
        first, second, *_ = table.on_phone.game.playing()
        await hands.name_the_loser(first)
        await hands.pause()
        await hands.open_menu()
        await self._box.tap("ok")  # the overrule comes first
        await hands.name_the_loser(second)
        await self._box.run(_REVEAL_MS)

    async def _leaf_through(self, page: str) -> None:
        await self._hands.open_page(page)
        await self._hands.step(5)
        await self._box.tap("peek", then=400)
        if self._table.inside.screen() is not Screen.GAME:
            await self._box.tap("plus", then=400)

    async def _visit(self) -> None:
        with tempfile.TemporaryDirectory() as folder, closing(History(Path(folder, "history"))) as history:
            await self._table.phone(history)
            await self._box.run(3000)
            await self._table.put_last_phone_away()

    async def _use_free_cup(self) -> None:
        await self._box.shake()
        await self._hands.peek()
        await self._hands.lift()

    async def _end(self) -> None:
        for seat in self._table.on_phone.game.playing()[1:]:
            await self._table.move(moves.LEAVE, seat)
        await self._hands.pause()


async def measure(progress: Progress, parts: Parts) -> list[Figure]:
    box = WatchedBox(new_flash(parts), parts=parts, metered=True)
    async with Harness(box) as table:
        tour = Tour(table, box, progress)
        await tour.run()
        if table.crashed():
            raise RuntimeError(f"the firmware crashed:\n{box.console}")
    half_a_slot_ms = box.chip.model.thinking_us / 2000  # so that a chip twice as slow still fits
    return [
        *(at_most(what, ms, IN_PLAY_MS, "ms", CHIP) for what, ms in tour.in_play.items()),
        Figure("Maintenance, while no press is due", amount(tour.maintenance, "ms"), CHIP),
        *(at_most(what, tour.between_games.pop(what), NEW_GAME_MS, "ms", CHIP) for what in _NEW_GAMES),
        *(Figure(what, amount(ms, "ms"), CHIP) for what, ms in tour.between_games.items()),
        *(
            at_most(f"A bot's longest thought: {game}", ms, half_a_slot_ms, "ms", CHIP)
            for game, ms in tour.thinking.items()
        ),
    ]
