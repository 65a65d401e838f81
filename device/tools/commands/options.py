"""Options that several commands share."""

import argparse
from collections.abc import Callable
from pathlib import Path

from device.firmware.board import boards
from device.problem import Problem


def between(least: int, most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not text.isdecimal() or not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"must be a whole number from {least} to {most:,}")
        return int(text)

    return number


def add_board(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--board",
        choices=boards.BOARDS,
        default=boards.DEFAULT,
        help="the board that is simulated (default: %(default)s)",
    )


def make_folder(path: Path) -> None:
    try:
        path.mkdir(parents=True, exist_ok=True)
    except FileExistsError:
        raise Problem(f"{path} is a file: give a folder.") from None
    except OSError as error:
        raise Problem(f"Can't make the folder {path}: {error.strerror}.") from error
