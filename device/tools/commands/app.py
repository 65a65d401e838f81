"""`bluffbox app`: the phone app alone, on this computer's Bluetooth."""

import argparse
from pathlib import Path

from companion.platforms.desktop import Desktop
from companion.words import LANGUAGES
from device.simulator.window.opening import require_display
from device.tools.commands.options import make_folder

PHONE = (390, 700)
SMALLEST = (360, 360)


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--language",
        choices=LANGUAGES,
        help="instead of this computer's language, unless the app's settings name one",
    )
    parser.add_argument(
        "--data", type=Path, metavar="DIR", help="keep the history, pairing and settings in this folder"
    )


def run(args: argparse.Namespace) -> None:
    if args.data:
        make_folder(args.data)
    require_display(PHONE, SMALLEST)
    from companion import app  # opens a window, so not before the check

    app.main(Desktop(args.data), args.language)
