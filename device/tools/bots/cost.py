"""What the bots cost under this computer's MicroPython."""

import json
from collections.abc import Iterable, Sequence
from statistics import median, quantiles

from device.simulator import micropython
from device.tools.bots import tables
from device.tools.bots.tournament import GAME_FILES

_HEAP_KB = 1024


def _ninetieth_percentile(times: Sequence[int]) -> int:
    return round(quantiles(times, n=10)[-1])


def measure(game: str) -> dict[str, int]:
    """Of ten sharp bots, under the rules that give them most to do."""
    rules = GAME_FILES[game].COSTLIEST_RULES if game in GAME_FILES else {}
    paths = {path.stem: str(path) for path in tables.folder(game).glob("*.bin")}
    script = f"from {__package__}.cost_probe import probe; probe({game!r}, {rules!r}, {paths!r})"
    heap_bytes, *each_move = map(json.loads, micropython.run(script, heap_kb=_HEAP_KB).splitlines())
    deciding_us, reads, watching_us = zip(*each_move, strict=True)
    return {
        "heap bytes": heap_bytes,
        "decide, median us": round(median(deciding_us)),
        "decide, 90% us": _ninetieth_percentile(deciding_us),
        "most reads": max(reads),
        "watch, 90% us": _ninetieth_percentile(watching_us),
    }


def report(games: Iterable[str]) -> None:
    print("Ten sharp bots under this computer's MicroPython. An ESP32 is far slower.")
    for game in games:
        figures = [f"{what} {figure}" for what, figure in measure(game).items()]
        print(f"{game:<12}", "; ".join(figures))
