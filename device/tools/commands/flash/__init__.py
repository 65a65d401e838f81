"""`bluffbox flash`: from a blank board to a running box, or from an older Bluffbox to this one."""

import argparse
import sys
from pathlib import Path

from device.tools.commands.flash import image, ports
from device.tools.commands.flash.installer import DISPLAYS, Installer
from device.tools.commands.flash.questions import BOARDS


def arguments(parser: argparse.ArgumentParser) -> None:
    ports.add_argument(parser)
    parser.add_argument(
        "--board",
        choices=BOARDS,
        help="FireBeetle 2 ESP32-E with a battery, or any ESP32 DevKit on USB power "
        "(default: as last time, else it asks, else firebeetle)",
    )
    parser.add_argument(
        "--display",
        choices=DISPLAYS,
        help="the OLED's chip: 0.96 inch is usually ssd1306, and 1.3 inch sh1106 "
        "(default: as last time, else ssd1306)",
    )
    micropython = parser.add_mutually_exclusive_group()
    micropython.add_argument(
        "--plain",
        action="store_true",
        help="use MicroPython's plain image even if its heap is short, or PSRAM was chosen before",
    )
    micropython.add_argument(
        "--psram",
        action="store_true",
        help="use MicroPython's PSRAM image, now and in later updates: it has more room, but is slower",
    )
    micropython.add_argument(
        "--image", type=Path, metavar="FILE", help="install MicroPython from this .bin, with no download"
    )
    parser.add_argument(
        "--erase", action="store_true", help="start afresh: erase games, settings and paired phones too"
    )
    parser.add_argument(
        "--yes",
        action="store_true",
        help="say yes to everything: erasing, and the PSRAM image if it is offered",
    )
    parser.epilog = (
        "Games, settings and paired phones are kept. If it is interrupted, run it again. "
        "docs/flashing.md has more."
    )


def run(args: argparse.Namespace) -> None:
    given = image.read(args.image) if args.image else None
    port = ports.find(args.port)
    print(f"Calling the board on {port}...")
    try:
        Installer(port, given, args).run()
    except KeyboardInterrupt:
        print("\nStopped. Run the same command again to finish.", file=sys.stderr)
        raise
    print("Done: the box is starting. To check a new one, press - and + together, then Settings > Self-test.")
