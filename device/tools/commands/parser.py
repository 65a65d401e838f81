"""The subcommands: one module for each, with `arguments(parser)` and `run(args)`."""

import argparse
from collections.abc import Callable
from functools import partial
from importlib import import_module
from importlib.metadata import version

COMMANDS = {
    "play": "open a window with the virtual box beside the phone app (the default)",
    "app": "run the phone app alone, on this computer's Bluetooth, for a real box",
    "demo": "play a whole game on the virtual box, with no screen, and tell it move by move",
    "replay": "tell or check saved games",
    "flash": "put the firmware on a board, or update a box",
    "backup": "save a real box's games and settings in a file",
    "record": "record a real box's motion over USB",
    "shakes": "count the rolls that the box would make of motion recordings",
    "site": "build the web site, where any phone is a box, and serve it on this computer",
    "bots": "run a tournament of the bots, or print their strategy",
    "bench": "measure the firmware against its budgets on the virtual box",
}


def load(words: list[str]) -> Callable[[], int | None]:
    """The command that these words ask for, ready to run."""
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words = ["play", *words]
    parser = argparse.ArgumentParser(
        prog="bluffbox",
        description="A dice cup that referees Mia, Liar's Dice and Common Hand.",
        epilog="With no command, bluffbox plays. `bluffbox COMMAND --help` tells more.",
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {version('bluffbox')}")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary[0].upper() + summary[1:] + ".")
        # Only the chosen command is imported: Kivy, Bumble and esptool are slow to load.
        if name == words[0]:
            module = import_module(f"device.tools.commands.{name}")
            module.arguments(command)
            command.set_defaults(run=module.run)
    args = parser.parse_args(words)
    return partial(args.run, args)
