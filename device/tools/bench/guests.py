"""A full table of Perudo with ten guests: what their hands cost the box, and how soon they hear of a move."""

import asyncio
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

from device.simulator.box import HEAP_KB
from device.simulator.harness import Harness, new_flash
from device.simulator.harness.guests import Browser, Party
from device.simulator.radio.nimble import WRITE, Delivered, Notified
from device.tools.bench.lines import CHIP, Line, Progress, amount, at_most
from device.tools.bench.seating import LONG_NAMES, widest_rules
from device.tools.bench.watch import WatchedBox
from shared_rules import moves, wire

DEAL_MS = 100
NEWS_MS = 50
_GAME = "liars-dice"
_ROUNDS = 5
_BIDS = 4  # in each
_SETTLE_MS = 1500
_KIND_AT = 2  # in a packet that begins a message
_MEASURED = "measured here, on loopback"


class _Deal(NamedTuple):
    """From the start of the box's step that deals, which follows the roll's own picture."""

    sent_ms: float
    drawn_ms: float  # with the picture that takes the look round's place


def _deal_of(box: WatchedBox) -> _Deal:
    radio = [(ms, detail) for ms, kind, detail in box.trace if kind == "radio"]
    writes = (
        (ms, detail.data) for ms, detail in radio if isinstance(detail, Delivered) and detail.code == WRITE
    )
    asked = next(ms for ms, data in writes if data[_KIND_AT] == wire.DEAL)
    saved = next(ms for ms, kind, _ in box.trace if kind == "flash" and ms > asked)
    began = max(ms for ms, kind, _ in box.trace if kind == "fed" and ms < saved)
    sent = next(ms for ms, detail in radio if isinstance(detail, Notified) and ms > saved)
    drawn = next(ms for ms, kind, _ in box.trace if kind in ("fed", "nap") and ms > sent)
    return _Deal(sent - began, drawn - began)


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


async def _evening(progress: Progress, metered: bool) -> tuple[list[_Deal], list[float], int]:
    """The times of deals and of news, and the most heap that stayed in use."""
    box, deals, news, heap = WatchedBox(new_flash(), metered=metered), [], [], 0
    with tempfile.TemporaryDirectory() as folder:
        async with Harness(box) as table:
            await table.start(_GAME, LONG_NAMES, **widest_rules(_GAME))
            async with Party.without_app(table.hands, table.link, Path(folder)) as party:
                progress("taking seats")
                await party.seat(range(len(LONG_NAMES)))
                browsers, game = list(party.browsers.values()), table.on_phone.game
                for number in range(_ROUNDS):
                    progress(f"round {number + 1}")
                    box.watch()
                    await table.hands.shake()
                    await box.run(_SETTLE_MS)
                    deals.append(_deal_of(box))
                    heap = max(heap, box.heap())
                    for _ in range(_BIDS):
                        bid = moves.make(moves.CLAIM, game.turn, next(game.claims()))
                        news.append(await _news_ms(table, browsers, bid))
                    news.append(await _news_ms(table, browsers, moves.make(moves.LIFT, game.turn)))
            if table.crashed():
                raise RuntimeError(f"the firmware crashed:\n{box.console}")
    return deals, news, heap


async def measure(progress: Progress) -> list[Line]:
    deals, _, _ = await _evening(progress, metered=True)
    # Without the meter, whose slow box would be counted against the host.
    _, news, heap = await _evening(progress, metered=False)
    sent, drawn = zip(*deals, strict=True)
    return [
        at_most("Ten sealed hands add to a roll (median)", median(drawn), DEAL_MS, "ms", CHIP),
        Line("The same, at worst", amount(max(drawn), "ms"), CHIP),
        Line("Of that, until they are sent (median)", amount(median(sent), "ms"), CHIP),
        at_most("A move at the host, to the tenth guest (median)", median(news), NEWS_MS, "ms", _MEASURED),
        Line("The same, at worst", amount(max(news), "ms"), _MEASURED),
        at_most("Heap in use after a deal", heap / 1024, HEAP_KB, "KB"),
    ]
