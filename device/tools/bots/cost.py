"""What the bots cost under this computer's MicroPython, run from the very files that go onto the box."""

import json
import tempfile
from collections.abc import Iterable
from pathlib import Path
from statistics import median, quantiles
from typing import Any

from device.simulator import micropython
from device.tools import bundle
from device.tools.build import shrink
from shared_rules import moves

_SCRIPT = """
import gc, json, random, time
from shared_rules import game_setup

def read(name, offset, size):
    global reads
    reads += 1
    return tables[name][offset : offset + size]

def dice(count):
    return bytes(random.randint(1, 6) for _ in range(count))

tables = {name: open("assets/" + name + ".bin", "rb").read() for name in ("mia", "sum", "counts", "faces")}
rules = {"claims": "faces"} if GAME == "common-hand" else {}
setup = game_setup.Setup(GAME, [""] * 10, rules, 0, b"\\3" * 10)
game, reads = setup.start(), 0
gc.collect()
before = gc.mem_alloc()
from shared_rules import bots
mind = bots.mind(game, read)
gc.collect()
print(gc.mem_alloc() - before)

random.seed(1)
for _ in range(3000):
    if game.over:
        game = setup.start()
        mind = bots.mind(game, read)
    if not game.under_way():
        hands = [dice(count) for count in game.hands()]
    hand = hands[game.turn] if game.OWN_HANDS else hands[0]
    entropy, reads = bytes(random.getrandbits(8) for _ in range(8)), 0
    gc.collect()
    start = time.ticks_us()
    move, marks = mind.decide(game, hand, entropy)
    deciding, deciding_reads = time.ticks_diff(time.ticks_us(), start), reads
    game.play(move + b"\\0".join(hands) if move[0] in REVEALS else move)
    if move[0] == ROLL and not game.OWN_HANDS:
        hands = [dice(game.DICE)]
    elif marks:
        hands = [bytes(dice(1)[0] if marks >> at & 1 else hand[at] for at in range(5))]
    start = time.ticks_us()
    mind.watch(game, move)
    print(json.dumps((deciding, deciding_reads, time.ticks_diff(time.ticks_us(), start))))
"""


def measure(game: str) -> dict[str, Any]:
    """Over 3,000 moves of ten sharp bots, on the longest ladder. Times are microseconds."""
    with tempfile.TemporaryDirectory() as folder:
        for name, content in (bundle.files() | bundle.compiled(shrink(bundle.sources()).sources)).items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_bytes(content)
        # The box's modules have their constants written in, so the script is given those it needs.
        script = f"GAME, ROLL, REVEALS = {(game, moves.ROLL, moves.REVEALS)}{_SCRIPT}"
        heap, *lines = micropython.run(script, heap_kb=256, path=Path(folder)).splitlines()
    deciding, reads, watching = zip(*map(json.loads, lines), strict=True)
    return {
        "heap bytes": int(heap),
        "decide, median us": round(median(deciding)),
        "decide, 90% us": round(quantiles(deciding, n=10)[-1]),
        "most reads": max(reads),
        "watch, 90% us": round(quantiles(watching, n=10)[-1]),
    }


def report(games: Iterable[str]) -> None:
    print(
        "Ten sharp bots under this computer's MicroPython, with the tables in memory. An ESP32 is far slower."
    )
    for game in games:
        print(f"{game:<12}", "; ".join(f"{what} {figure}" for what, figure in measure(game).items()))
