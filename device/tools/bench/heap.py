"""The heap, over one tour of everything that a box can be made to load, with no restart on the way."""

from collections.abc import Callable
from typing import Any

from device.simulator.box import HEAP_KB, VirtualBox
from device.simulator.harness.handset import new_flash
from device.tools.bench.lines import COUNT, Line, Progress, amount, at_most
from device.tools.bench.rig import SHARP, TITLES, Rig
from shared_rules import moves
from shared_rules.game_setup import MAX_NAME_BYTES

BUDGET_KB, LARGEST_BYTES = HEAP_KB, 2048
_ROOMY_KB = 512
LONG_NAMES = [letter * (MAX_NAME_BYTES // 2) for letter in "ÄÖÜÆØÅäöüø"]
_FOREIGN_NAMES = ["".join(chr(0x4E00 + 16 * seat + n) for n in range(16)) for seat in range(10)]
# The rules with the most screens and the longest lists.
WIDEST_RULES: dict[str, dict[str, Any]] = {
    "mia": {"blind-roll": True, "pass": True},
    "liars-dice": {"raise": "perudo", "exact": True, "palifico": True},
    "common-hand": {"claims": "faces"},
}
_SCORES, _HOUSE_RULES, _BUSINESS, _NEW_GAME, _SETTINGS = range(-5, 0)  # rows of the menu between rounds
MENU_ROWS = {"scores": _SCORES, "house rules": _HOUSE_RULES, "the table": _BUSINESS, "settings": _SETTINGS}

# MicroPython keeps every name in pools, each twice as large as the last. This opens all that the box needs.
_OPEN_THE_POOLS = "any(hasattr(0, 'n%d' % n) for n in range(1260))"


class Tour:
    """`look` is called, with the table's name, wherever the heap may be at its fullest."""

    def __init__(self, rig: Rig, look: Callable[[str], object]) -> None:
        self._rig, self._box, self._hands, self._look_at = rig, rig.box, rig.hands, look
        self._table = ""

    async def finishes(self) -> bool:
        try:
            await self._rig.set_up(phones=3)
            for game in TITLES:
                await self._sit(game, bots=0)
                await self._sit(game, bots=9)
            await self._rig.start("mia", _FOREIGN_NAMES)
        except Exception:  # whatever the players trip over once the box has gone
            if not self._rig.crashed():
                raise
        return not self._rig.crashed()

    def _look(self) -> None:
        if self._rig.crashed():
            raise RuntimeError("the box restarted")
        self._look_at(self._table)

    async def _sit(self, game: str, bots: int) -> None:
        rig, box = self._rig, self._box
        self._table = f"{TITLES[game]}, {'nine bots' if bots else 'ten people'}"
        await rig.start(game, LONG_NAMES, WIDEST_RULES[game], bytes(10 - bots) + SHARP * bots)
        players = rig.players()
        while not rig.record.game.result:
            await players.act()
            self._look()
        await self._menus()
        if not bots:
            for seat in range(1, 10):
                await box.air.complete(rig.link.move(moves.make(moves.LEAVE, seat)))
            await self._hands.pause()
            self._look()
            await box.tap("ok", then=800)  # a rematch

    async def _menus(self) -> None:
        box, hands = self._box, self._hands
        for rows in [(_SCORES,), (_HOUSE_RULES,), (_BUSINESS, 1), (_SETTINGS, 0)]:
            await hands.menu(*rows)
            await self._interrupt()
            await box.tap("peek")
        await self._home()
        box.chip.console.clear()
        await hands.find_hood()
        await self._home()
        await hands.choose(-1, 0)  # the free cup
        await hands.pause()
        await hands.menu()
        await self._interrupt()
        await box.air.complete(self._rig.link.free_cup(0))
        await hands.pause()

    async def _home(self) -> None:
        await self._hands.menu(_NEW_GAME)
        await self._interrupt()
        await self._box.tap("ok", then=400)

    async def _interrupt(self) -> None:
        """A phone's request loads its code on top of whatever is open."""
        self._look()
        await self._box.air.complete(self._rig.link.language("de"))


async def works_in(heap_kb: int) -> bool:
    async with Rig(VirtualBox(new_flash(), heap_kb=heap_kb)) as rig:
        return await Tour(rig, lambda _: None).finishes()


async def works_with_no_gap_over(largest: int) -> bool:
    """MicroPython's pools of names are opened beforehand, so that only the firmware's allocations count."""
    async with Rig(VirtualBox(new_flash(), heap_kb=_ROOMY_KB)) as rig:
        await rig.box.run(0)
        rig.box.evaluate(_OPEN_THE_POOLS)
        rig.box.fragment_heap(largest)
        return await Tour(rig, lambda _: None).finishes()


async def measure(progress: Progress) -> list[Line]:
    fullest: dict[str, int] = {}
    async with Rig(VirtualBox(new_flash(), heap_kb=_ROOMY_KB)) as rig:

        def look(table: str) -> None:
            progress(table)
            fullest[table] = max(fullest.get(table, 0), rig.box.heap())

        if not await Tour(rig, look).finishes():
            raise RuntimeError(f"the firmware crashed:\n{rig.box.console}")

    progress(f"in {BUDGET_KB} KB")
    fits = await works_in(BUDGET_KB)
    fails, works = (max(fullest.values()) // 1024, BUDGET_KB) if fits else (BUDGET_KB, _ROOMY_KB)
    while works - fails > 1:
        middle = (fails + works) // 2
        progress(f"in {middle} KB")
        fails, works = (fails, middle) if await works_in(middle) else (middle, works)

    progress("in a fragmented heap")
    small = await works_with_no_gap_over(LARGEST_BYTES)
    limit = amount(LARGEST_BYTES, "B")
    return [
        *(at_most(f"Live at most: {table}", most / 1024, BUDGET_KB, "KB") for table, most in fullest.items()),
        at_most("Smallest heap for the whole tour", works, BUDGET_KB, "KB"),
        Line("Largest allocation after the boot", "fits" if small else "doesn't fit", COUNT, limit, small),
    ]
