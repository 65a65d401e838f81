"""Plays many rounds at forgetful tables, and tells how often the overrule was needed and why."""

import argparse
import asyncio
from collections import Counter

from tests.forgetful.evenings import TABLES, play

_ROUNDS_AN_EVENING = 100


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(TABLES), metavar="GAME")
    parser.add_argument("--rounds", type=int, default=1000)
    options = parser.parse_args()
    for game in options.games:
        counts, seed = Counter(), 0
        while (left := options.rounds - counts["rounds"]) > 0:
            counts += asyncio.run(play(game, seed, min(left, _ROUNDS_AN_EVENING)))
            seed += 1
        print(game)
        lines = {name if isinstance(name, str) else ": ".join(name): count for name, count in counts.items()}
        for name in sorted(lines):
            print(f"{lines[name]:7} {name}", flush=True)


main()
