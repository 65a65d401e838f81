"""What the bots cost under this computer's MicroPython, built as they are for the box."""

import json
import shutil
import tempfile
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from statistics import median, quantiles

from device.tools import bundle
from device.tools.bots import tables
from device.tools.bots.tournament import GAME_FILES
from device.tools.standalone import run_built, write_built

_HEAP_KB = 256
_PROBE = f"{__package__}.cost_probe"


@cache
def _built() -> tempfile.TemporaryDirectory[str]:
    """The rules, the bots and the probe."""
    sources = {name: source for name, source in bundle.sources().items() if name.startswith("shared_rules")}
    for name in ("cost_probe", "cup"):
        sources[f"{__package__}.{name}"] = Path(__file__).with_name(f"{name}.py").read_text(encoding="utf-8")
    folder = tempfile.TemporaryDirectory()
    write_built(Path(folder.name), sources, ["shared_rules.table"], kept=["probe"])
    for table in tables.paths().values():
        shutil.copy(table, Path(folder.name, "assets"))
    return folder


def _ninetieth_percentile(times: Sequence[int]) -> int:
    return round(quantiles(times, n=10)[-1])


def measure(game: str) -> dict[str, int]:
    """Of ten sharp bots, under the rules that give them most to do."""
    rules = GAME_FILES[game].COSTLIEST_RULES if game in GAME_FILES else {}
    table_names = [path.stem for path in tables.folder(game).glob("*.bin")]
    script = f"loader.load_module({_PROBE!r}).probe({game!r}, {rules!r}, {table_names!r})"
    printed = run_built(Path(_built().name), script, _HEAP_KB)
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
    print("Ten sharp bots under this computer's MicroPython. An ESP32 is far slower.")
    for game in games:
        figures = [f"{what} {figure}" for what, figure in measure(game).items()]
        print(f"{game:<12}", "; ".join(figures))
