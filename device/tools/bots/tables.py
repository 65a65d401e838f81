"""The shipped tables on a computer: the bytes that the box reads, and the solved ones spelled out."""

from functools import cache
from itertools import combinations
from pathlib import Path
from typing import Any

from shared_rules import games
from shared_rules.bots.tables import SUM_BLOCKS, SURE, line_at
from shared_rules.game_setup import Setup


def paths() -> dict[str, Path]:
    """Of every game's tables, by name. The box keeps them all in one folder, so no two may share a name."""
    found: dict[str, Path] = {}
    for table in sorted(Path(games.__file__).parent.glob("*/bots/*.bin")):
        if table.stem in found:
            raise ValueError(f"two games have a table called {table.name}: rename one")
        found[table.stem] = table
    return found


@cache
def _table(name: str) -> bytes:
    return paths()[name].read_bytes()


def read(name: str, offset: int, size: int) -> bytes:
    """What `shared_rules.bots.mind` wants."""
    return _table(name)[offset : offset + size]


def _chances(options: list[str], weights: bytes) -> dict[str, float]:
    return {option: weight / SURE for option, weight in zip(options, weights, strict=True)}


def _played(chances: dict[str, float]) -> dict[str, float]:
    return {option: chance for option, chance in chances.items() if chance}


def mia_strategy() -> dict[str, Any]:
    scores = [str(score) for score in Setup("mia", ["", ""], starts=0).start().ladder()]
    claim, lift = {}, {}
    for step, standing in enumerate(["0", *scores[:-1]]):
        *rolls, lift[standing] = (
            _chances(scores[step:], read("mia", line_at(21, 22, step, line), 21 - step)) for line in range(22)
        )
        claim[standing] = dict(zip(scores, map(_played, rolls), strict=True))
    return {"claim": claim, "lift": lift}


def sum_strategy() -> dict[str, Any]:
    """By the bids so far ("2 5 7", or "" to open) and the bot's die. After any other bids it lifts."""
    options = ["lift", *map(str, range(2, 13))]
    strategy = {}
    for bids in (bids for count in range(11) for bids in combinations(range(2, 12), count)):
        if block := read("sum", 1 + sum(1 << bid - 2 for bid in bids), 1)[0]:
            strategy[" ".join(map(str, bids))] = {
                str(face + 1): _played(
                    _chances(options, read("sum", SUM_BLOCKS + block * 72 + face * 12, 12))
                )
                for face in range(6)
            }
    return strategy
