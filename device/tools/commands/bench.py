"""`bluffbox bench`: the real firmware on the virtual box, measured against its budgets."""

import argparse
import asyncio
import json
import platform
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

from tqdm import tqdm

from device.problem import Problem
from device.simulator.parts import Parts
from device.tools.bench import battery, guests, heap, long_game, oled, past_games, play, screens, speed
from device.tools.bench.figures import Progress, table
from device.tools.commands.options import add_board

T = TypeVar("T")
SECTIONS = {
    "speed": speed.measure,
    "screens": screens.measure,
    "heap": heap.measure,
    "growth": long_game.growth,
    "oled": oled.measure,
    "play": play.measure,
    "boot": long_game.measure,
    "past": past_games.measure,
    "guests": guests.measure,
    "battery": battery.measure,
}
_NOTE = """\
Nothing here ran on an ESP32. Modelled chip time charges Python's instructions, counted by valgrind, and the
flash and the I2C bus. A real chip may take 0.75 to 2 times as long over the instructions and flash reads.
Heap is that of 64-bit MicroPython, with the simulator's stand-ins in it. 1 KB is 1,024 bytes."""


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("section", nargs="?", choices=SECTIONS, help="measure only this (default: all)")
    add_board(parser)
    parser.add_argument("--json", action="store_true", help="with speed: print one object of milliseconds")


def _measure(section: Callable[[Progress, Parts], Coroutine[Any, Any, T]], board: str) -> T:
    with tqdm(bar_format="{elapsed} {desc}", leave=False, disable=None) as progress:
        return asyncio.run(section(progress.set_description_str, Parts(board=board)))


def run(args: argparse.Namespace) -> None:
    if args.json:
        if args.section != "speed":
            raise Problem("Only the speed comes as JSON: run `bluffbox bench speed --json`.")
        print(json.dumps(speed.figures(_measure(speed.by_game, args.board))))
        return
    print(_NOTE)
    if platform.machine() != "x86_64":
        print("The model was fitted to x86-64's instructions, so on this computer its times are rougher.")
    verdicts = []
    for name in [args.section] if args.section else SECTIONS:
        print(f"\n## {name}\n", flush=True)
        lines = _measure(SECTIONS[name], args.board)
        print(table(lines), flush=True)
        verdicts += [line.met for line in lines]
    print(f"\nBudgets: {verdicts.count(True)} met, {verdicts.count(False)} missed.")
