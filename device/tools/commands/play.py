"""`bluffbox`: the virtual box beside the phone app, paired and ready."""

import argparse
import asyncio
import os
from pathlib import Path

import platformdirs

from companion.words import LANGUAGES
from device.problem import Problem
from device.simulator import micropython
from device.simulator.window.opening import require_display
from device.tools.commands.options import add_board, make_folder


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--language",
        choices=LANGUAGES,
        help="instead of this computer's language, unless the app's settings name one",
    )
    add_board(parser)
    parser.add_argument(
        "--data",
        type=Path,
        metavar="DIR",
        default=platformdirs.user_data_path("bluffbox") / "virtual",
        help="keep the virtual box's flash and its phone's history here (default: %(default)s)",
    )


def run(args: argparse.Namespace) -> None:
    require_display((1040, 720), (900, 640))
    make_folder(args.data)
    micropython.find()
    import fcntl  # Windows has none, and has been told so by now

    from device.tools.commands import play_window  # opens the window

    try:
        fcntl.flock(os.open(args.data, os.O_RDONLY), fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        raise Problem(
            "This virtual box is open in another window. `--data DIR` gives you a second."
        ) from None
    except OSError as error:
        raise Problem(f"Can't use {args.data}: {error.strerror}.") from error
    asyncio.run(play_window.run(args.data, args.language, args.board))
