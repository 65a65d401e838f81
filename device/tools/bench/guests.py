"""A full table of Perudo with ten guests: what their hands cost the box, and how soon they hear of a move."""

import asyncio
import tempfile
import time
from itertools import pairwise
from pathlib import Path
from statistics import median
from typing import NamedTuple

from device.simulator.box import HEAP_KB
from device.simulator.harness import Harness, new_flash
from device.simulator.harness.guests import Browser, Party
from device.simulator.parts import Parts
from device.simulator.radio.nimble import Notified
from device.tools.bench.figures import CHIP, Figure, Progress, amount, at_most
from device.tools.bench.seating import LONG_NAMES, widest_rules
from device.tools.bench.watch import WatchedBox
from shared_rules import moves, wire

DEAL_MS = 80
NEWS_MS = 25
STEP_MS = 100
_GAME = "liars-dice"
_ROUNDS = 5
_BIDS = 4  # in each
_SETTLE_MS = 1500
_TALKING_MS = 20_000  # between rounds, in which an Android host slows its link down
_MEASURED = "measured here, on loopback"


class _Figures(NamedTuple):
    deals: list[float]
    news: list[float]
    longest_step_ms: float  # while the seats are taken
    heap: int


def _deal_ms(box: WatchedBox) -> float:
    """From the roll's picture until the parcel's last packet is with the radio."""
    rolled = next(told.ms for told in box.told()[0] if moves.kind_of(told.move) == moves.ROLL)
    next_step = next(ms for ms, kind, _ in box.trace if kind == "fed" and ms > rolled)
    picture = max(frame.ms for frame in box.frames if frame.ms <= next_step)
    stream = b""
    for ms, kind, detail in box.trace:
        if kind == "radio" and isinstance(detail, Notified):
            message, stream = wire.split(stream + detail.data)
            if message and message[0] == wire.HANDS:
                return float(ms - picture)
    raise RuntimeError("no hands were dealt")


def _longest_step_ms(box: WatchedBox) -> float:
    marks = [(ms, kind) for ms, kind, _ in box.trace if kind in ("fed", "nap")]
    return float(max(end - start for (start, kind), (end, _) in pairwise(marks) if kind == "fed"))


async def _news_ms(table: Harness, browsers: list[Browser], move: bytes) -> float:
    """From the move's arrival at the host until the last guest has read it. They share the host's core."""
    arrived: list[float] = []

    def note(fresh: bytes | None) -> None:
        if fresh:
            arrived.append(time.perf_counter())

    async def hear(browser: Browser) -> float:
        stamp = browser.view["stamp"]
        while browser.view["stamp"] == stamp:
            await browser.wait_for_news()
        return time.perf_counter()

    for browser in browsers:
        await browser.look()
    hearing = asyncio.gather(*map(hear, browsers))
    await table.box.run(_SETTLE_MS)
    table.link.listeners.insert(0, note)
    moving = asyncio.ensure_future(table.link.move(move))
    await table.box.until(lambda: arrived)
    heard = await hearing
    table.link.listeners.remove(note)
    await table.ask(moving)
    return 1000 * (max(heard) - arrived[0])


async def _evening(progress: Progress, parts: Parts, metered: bool, android: bool = False) -> _Figures:
    box, deals, news, heap = WatchedBox(new_flash(parts), parts=parts, metered=metered), [], [], 0
    with tempfile.TemporaryDirectory() as folder:
        async with Harness(box) as table:
            await table.phone(android=android)
            await table.start(_GAME, LONG_NAMES, **widest_rules(_GAME))
            async with Party.without_app(table.hands, table.link, Path(folder)) as party:
                progress("taking seats")
                box.watch()
                await party.seat(range(len(LONG_NAMES)))
                longest_step_ms = _longest_step_ms(box)
                browsers, game = list(party.browsers.values()), table.on_phone.game
                for number in range(_ROUNDS):
                    progress(f"round {number + 1}")
                    await box.run(_TALKING_MS if android else 0)
                    box.watch()
                    await table.hands.shake()
                    await box.run(_SETTLE_MS)
                    deals.append(_deal_ms(box))
                    heap = max(heap, box.heap())
                    for _ in range(_BIDS):
                        bid = moves.make(moves.CLAIM, game.turn, next(game.claims()))
                        news.append(await _news_ms(table, browsers, bid))
                    news.append(await _news_ms(table, browsers, moves.make(moves.LIFT, game.turn)))
            if table.crashed():
                raise RuntimeError(f"the firmware crashed:\n{box.console}")
    return _Figures(deals, news, longest_step_ms, heap)


async def measure(progress: Progress, parts: Parts) -> list[Figure]:
    laptop = await _evening(progress, parts, metered=True)
    android = await _evening(progress, parts, metered=True, android=True)
    # Without the meter, whose slow box would be counted against the host.
    plain = await _evening(progress, parts, metered=False)
    return [
        at_most(
            "Ten sealed hands, from the roll's picture (median)", median(laptop.deals), DEAL_MS, "ms", CHIP
        ),
        Figure("The same, at worst", amount(max(laptop.deals), "ms"), CHIP),
        at_most("The same, with an Android host (median)", median(android.deals), DEAL_MS, "ms", CHIP),
        Figure("The same, at worst", amount(max(android.deals), "ms"), CHIP),
        at_most("Longest step while ten take their seats", laptop.longest_step_ms, STEP_MS, "ms", CHIP),
        at_most(
            "A move at the host, to the tenth guest (median)", median(plain.news), NEWS_MS, "ms", _MEASURED
        ),
        Figure("The same, at worst", amount(max(plain.news), "ms"), _MEASURED),
        at_most("Heap in use after a deal", plain.heap / 1024, HEAP_KB, "KB"),
    ]
