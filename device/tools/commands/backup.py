"""`bluffbox backup`: a real box's games and settings, into a file for `bluffbox flash --restore`."""

import argparse
import os
from pathlib import Path

from tqdm import tqdm

from device.problem import Problem
from device.tools.commands.flash import backup_file, chip, ports
from device.tools.commands.flash.builds import BOARD_FILE

_OWNER_ONLY = 0o600


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a new file, such as box.zip")
    ports.add_argument(parser)
    parser.epilog = "Nothing on the box changes. `bluffbox flash --restore FILE` puts the file on another."


def run(args: argparse.Namespace) -> None:
    port = ports.find(args.port)
    try:
        file = open(args.file, "xb", opener=lambda path, flags: os.open(path, flags, _OWNER_ONLY))  # noqa: SIM115
    except OSError as error:
        raise Problem(f"{args.file} can't be made ({error.strerror}). Choose another name.") from error
    saved = False
    try:
        files = _fetch(port)
        try:
            with file:
                backup_file.write(file, files)
        except OSError as error:
            raise Problem(
                f"{args.file} can't be written ({error.strerror}). Choose another place."
            ) from error
        saved = True
    finally:
        if not saved:
            file.close()
            args.file.unlink()
    print(f"The box's games and settings are in {args.file}.")
    print("Keep it to yourself: it holds the dice that are hidden now, and the phones' keys.")


def _fetch(port: ports.Port) -> dict[str, bytes]:
    with chip.connect(port) as bootloader:
        flash = bootloader.files()
        paths = [path for path in flash.paths() if path.startswith(backup_file.DATA) or path == BOARD_FILE]
        files = {path: flash.read(path) for path in tqdm(paths, desc="Reading", unit=" files")}
    if not backup_file.data_in(files):
        raise Problem("The board holds no games or settings, so there is nothing to save.")
    return files
