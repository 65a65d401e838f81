"""The part of the cost report that runs under MicroPython."""

import json
import random
from gc import collect, mem_alloc  # type: ignore[attr-defined]
from time import ticks_diff, ticks_us  # type: ignore[attr-defined]

from device.tools.bots.cup import Cup
from shared_rules import bots
from shared_rules.bots.deciding import ENTROPY_BYTES, SHARP
from shared_rules.game_setup import MAX_PLAYERS, Setup
from shared_rules.table import FACES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MOVES_PLAYED = 3000


class _Tables:
    """With a count of the reads."""

    def __init__(self, paths: "dict[str, str]") -> None:
        self.reads = 0
        self._files = {name: open(path, "rb") for name, path in paths.items()}  # noqa: SIM115

    def read(self, name: str, offset: int, size: int) -> bytes:
        self.reads += 1
        self._files[name].seek(offset)
        return self._files[name].read(size)


def _throw(count: int) -> bytes:
    return bytes(random.randint(1, FACES) for _ in range(count))


def _heap_bytes() -> int:
    collect()
    return mem_alloc()


def probe(game_name: str, rules: "dict[str, Any]", paths: "dict[str, str]") -> None:
    """Prints the heap that this game's bots take, with their code. Then each move's times and reads."""
    random.seed(1)
    tables = _Tables(paths)
    cup = Cup(_throw)
    setup = Setup(game_name, [""] * MAX_PLAYERS, rules, 0, bytes([SHARP] * MAX_PLAYERS))
    game = setup.start()

    without_bots = _heap_bytes()
    all_bots = bots.create(game, tables.read)
    print(_heap_bytes() - without_bots)

    for _ in range(MOVES_PLAYED):
        if game.over:
            game = setup.start()
            all_bots = bots.create(game, tables.read)
        hand = cup.hand(game)
        entropy = bytes(random.getrandbits(8) for _ in range(ENTROPY_BYTES))
        tables.reads = 0
        collect()
        began = ticks_us()
        move, marks = all_bots.decide(game, hand, entropy, cup.believed(game))
        deciding_us = ticks_diff(ticks_us(), began)
        reads = tables.reads
        move = cup.play(game, move, marks)
        began = ticks_us()
        all_bots.watch(game, move)
        watching_us = ticks_diff(ticks_us(), began)
        print(json.dumps((deciding_us, reads, watching_us)))
