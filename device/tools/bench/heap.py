"""The heap, over one tour of everything that a box can be made to load, with no restart on the way."""

from collections.abc import Callable

from device.simulator.box import HEAP_KB
from device.simulator.harness import Harness, new_box
from device.simulator.parts import Parts
from device.tools.bench.figures import Figure, Progress, at_most
from device.tools.bench.seating import LONG_NAMES, SEED, TITLES, levels, widest_rules
from shared_rules import moves
from shared_rules.game_setup import MAX_NAME_BYTES, MAX_PLAYERS

BUDGET_KB = HEAP_KB // 2
# Chinese, which the box's font lacks: sixteen different letters of three bytes for each seat.
_FIRST_FOREIGN_LETTER, _FOREIGN_LETTERS = 0x4E00, MAX_NAME_BYTES // 3
_FOREIGN_NAMES = [
    "".join(chr(_FIRST_FOREIGN_LETTER + _FOREIGN_LETTERS * seat + place) for place in range(_FOREIGN_LETTERS))
    for seat in range(MAX_PLAYERS)
]


class Tour:
    """`look` is called, with who plays what, wherever the heap may be at its fullest."""

    def __init__(self, table: Harness, look: Callable[[str], object]) -> None:
        self._table, self._box, self._hands, self._look_at = table, table.box, table.hands, look
        self._seating = ""

    async def finishes(self) -> bool:
        try:
            await self._table.set_up(phones=3)
            for game in TITLES:
                await self._sit(game, bots=0)
                await self._sit(game, bots=MAX_PLAYERS - 1)
            await self._table.start("mia", _FOREIGN_NAMES)
        except Exception:  # whatever the players trip over once the box has gone
            if not self._table.crashed():
                raise
        return not self._table.crashed()

    def _look(self) -> None:
        if self._table.crashed():
            raise RuntimeError("the box restarted")
        self._look_at(self._seating)

    async def _sit(self, game: str, bots: int) -> None:
        table, box = self._table, self._box
        self._seating = f"{TITLES[game]}, {'nine bots' if bots else 'ten people'}"
        await table.start(game, LONG_NAMES, bots=levels(MAX_PLAYERS - bots, bots), **widest_rules(game))
        players = table.players(SEED)
        while not table.on_phone.game.result:
            await players.act()
            self._look()
        await self._overrule()
        await self._menus()
        if not bots:
            for seat in range(1, MAX_PLAYERS):
                await table.move(moves.LEAVE, seat)
            await self._hands.pause()
            self._look()
            await box.tap("ok", then=800)  # a rematch

    async def _overrule(self) -> None:
        await self._hands.open_menu()
        await self._box.tap("ok")  # it comes first
        await self._hands.step(1)
        self._look()
        await self._box.tap("ok", then=800)

    async def _menus(self) -> None:
        box, hands = self._box, self._hands
        for page in ("scores", "rules", "business", "settings"):
            await hands.open_page(page)
            if page == "business":
                await hands.step(1)  # past the void, to a move that asks for a seat
                await box.tap("ok")
            elif page == "settings":
                await hands.choose_setting("pair-phone")
            await self._interrupt()
            await box.tap("peek")
        await self._home()
        await hands.find_hood()
        await self._home()
        await hands.bring_out_free_cup()
        await hands.open_menu()
        await self._interrupt()
        await self._table.free_cup(0)

    async def _home(self) -> None:
        await self._hands.open_page("new-game")
        await self._interrupt()
        await self._box.tap("ok", then=400)

    async def _interrupt(self) -> None:
        """A phone's request comes on top of whatever is open."""
        self._look()
        await self._table.ask(self._table.link.language("de"))


async def measure(progress: Progress, parts: Parts) -> list[Figure]:
    fullest: dict[str, int] = {}
    async with Harness(new_box(parts)) as table:

        def look(seating: str) -> None:
            progress(seating)
            fullest[seating] = max(fullest.get(seating, 0), table.box.heap())

        if not await Tour(table, look).finishes():
            raise RuntimeError(f"the firmware crashed:\n{table.box.console}")
    return [at_most(f"Live at most: {who}", most / 1024, BUDGET_KB, "KB") for who, most in fullest.items()]
