"""`bluffbox flash`: from a blank board to a running box, or from an older Bluffbox to this one."""

import argparse
import sys
from pathlib import Path

from device.firmware.board.boards import BOARDS
from device.tools.commands.flash import backup_file, image, ports
from device.tools.commands.flash.builds import DISPLAYS
from device.tools.commands.flash.installer import Installer, Options


def arguments(parser: argparse.ArgumentParser) -> None:
    ports.add_argument(parser)
    parser.add_argument(
        "--board", choices=BOARDS, help="which board it is (default: as last time, else it asks)"
    )
    parser.add_argument(
        "--display",
        choices=DISPLAYS,
        help="the OLED's chip: 0.96 inch is usually ssd1306, and 1.3 inch sh1106 "
        "(default: as last time, else ssd1306)",
    )
    parser.add_argument(
        "--restore", type=Path, metavar="FILE", help="put the games and settings of a `bluffbox backup` on it"
    )
    parser.add_argument(
        "--image", type=Path, metavar="FILE", help="install MicroPython from this .bin, with no download"
    )
    parser.add_argument(
        "--erase", action="store_true", help="start afresh: erase games, settings and paired phones too"
    )
    parser.add_argument("--yes", action="store_true", help="go on without asking")
    parser.epilog = (
        "Games, settings and paired phones are kept. If it is interrupted, run it again. "
        "docs/flashing.md has more."
    )


def run(args: argparse.Namespace) -> None:
    micropython = image.read(args.image) if args.image else None
    backup = backup_file.read(args.restore) if args.restore else None
    port = ports.find(args.port)
    print(f"Calling the board on {port.name}...")
    try:
        Installer(port, Options(args.board, args.display, micropython, backup, args.erase, args.yes)).run()
    except KeyboardInterrupt:
        print("\nStopped. Run the same command again to finish.", file=sys.stderr)
        raise
    if backup:
        print(
            "Restored. Pair each phone again: open Settings > Pair a phone, and choose this box in the app."
        )
    print("Done: the box is starting. To check a new one, press - and + together, then Settings > Self-test.")
