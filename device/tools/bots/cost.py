"""What the bots cost under this computer's MicroPython, built as they are for the box."""

import json
import tempfile
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from statistics import median, quantiles

from device.simulator import micropython
from device.tools import bundle
from device.tools.bots import tables
from device.tools.bots.tournament import GAME_FILES
from device.tools.build import shrink

_HEAP_KB = 256


@cache
def _files() -> dict[str, bytes]:
    """No module is joined to another here, so that the probe can import the rules."""
    sources = bundle.sources()
    for name in ("cost_probe", "cup"):
        sources[f"{__package__}.{name}"] = Path(__file__).with_name(f"{name}.py").read_text(encoding="utf-8")
    assets = {f"assets/{path.name}": path.read_bytes() for path in tables.paths().values()}
    return bundle.compiled(shrink(sources).sources) | assets


def _ninetieth_percentile(times: Sequence[int]) -> int:
    return round(quantiles(times, n=10)[-1])


def measure(game: str) -> dict[str, int]:
    """Of ten sharp bots, under the rules that give them most to do."""
    rules = GAME_FILES[game].COSTLIEST_RULES if game in GAME_FILES else {}
    table_names = [path.stem for path in tables.folder(game).glob("*.bin")]
    script = f"from {__package__}.cost_probe import probe; probe({game!r}, {rules!r}, {table_names!r})"
    with tempfile.TemporaryDirectory() as folder:
        for name, content in _files().items():
            path = Path(folder, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        printed = micropython.run(script, heap_kb=_HEAP_KB, path=Path(folder))
    (to_watch, to_decide), *each_move = map(json.loads, printed.splitlines())
    deciding_us, reads, watching_us = zip(*each_move, strict=True)
    return {
        "resident bytes": to_watch,
        "bytes with deciding loaded": to_decide,
        "decide, median us": round(median(deciding_us)),
        "decide, 90% us": _ninetieth_percentile(deciding_us),
        "most reads": max(reads),
        "watch, 90% us": _ninetieth_percentile(watching_us),
    }


def report(games: Iterable[str]) -> None:
    print(
        "Ten sharp bots under this computer's MicroPython, with the tables in memory. An ESP32 is far slower."
    )
    for game in games:
        figures = [f"{what} {figure}" for what, figure in measure(game).items()]
        print(f"{game:<12}", "; ".join(figures))
