"""`bluffbox demo`: a whole game through firmware, radio and the companion's link, told move by move."""

import argparse
import asyncio
import tempfile
from contextlib import closing, suppress
from pathlib import Path

from PIL import Image

from companion import words
from companion.history import History
from companion.link import Link
from companion.platforms.desktop import Desktop
from device.problem import Problem
from device.simulator import offscreen
from device.simulator.box import HEAP_KB, VirtualBox
from device.simulator.harness.hands import Hands
from device.simulator.harness.handset import Handset, new_flash
from device.simulator.harness.players import Players
from device.tools.commands import replay
from device.tools.commands.options import between, make_folder
from shared_rules import games, moves, saved, telling
from shared_rules.game_setup import MAX_PLAYERS, Setup
from shared_rules.record import Record
from shared_rules.refusal import Refused

NAMES = ("Anna", "Ben", "Cara", "Jürgen", "Søren", "Dev", "Emma", "Finn", "Greta", "Hugo")
PRESETS = {name: (game, dict(rules)) for name, game, rules in games.presets()}


def arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--game",
        type=str.lower,
        choices=PRESETS,
        default="mia",
        help="a game, or a preset of its house rules (default: mia)",
    )
    add("--players", type=between(2, MAX_PLAYERS), default=3, metavar="N", help="2 to 10 seats (default: 3)")
    add("--bots", type=between(0, MAX_PLAYERS), default=0, metavar="N", help="how many of them the box plays")
    add("--seed", type=int, default=1, metavar="S", help="the same seed gives the same game (default: 1)")
    add(
        "--heap",
        type=between(16, 4096),
        default=HEAP_KB,
        metavar="KB",
        help="MicroPython's whole heap (default: %(default)s)",
    )
    add(
        "--pictures", type=Path, metavar="DIR", help="write box-NNN.png and phone-NNN.png there, move by move"
    )
    add("--save", type=Path, metavar="FILE", help="write the game there, for `bluffbox replay`")
    replay.add_language(parser)


def run(args: argparse.Namespace) -> None:
    if args.bots > args.players:
        raise Problem(f"{args.bots} bots don't fit into {args.players} seats.")
    if args.save and args.save.exists():
        raise Problem(f"{args.save} exists already: choose another name.")
    if args.pictures:
        make_folder(args.pictures)
        offscreen.prepare()  # before the event loop, which would put off a Ctrl-C until this is done
    if args.save:
        make_folder(args.save.parent)
    with tempfile.TemporaryDirectory() as folder:
        record = asyncio.run(_on_a_box(args, Path(folder)))
    if args.save:
        _save(record, args.save)


def _save(record: Record, path: Path) -> None:
    try:
        path.write_bytes(saved.dumps(record))
    except OSError as error:
        with suppress(OSError):
            path.unlink()  # half a game would be in the way of the next try
        raise Problem(f"Can't write {path}: {error.strerror}.") from error


async def _on_a_box(args: argparse.Namespace, folder: Path) -> Record:
    with (
        closing(History(folder / "history.sqlite")) as history,
        VirtualBox(new_flash(), heap_kb=args.heap, seed=args.seed) as box,
    ):
        handset = Handset(box, folder / "keys.json", history)
        camera = _Camera(box, handset.link, history, folder, args) if args.pictures else None
        try:
            return await _play(handset, camera, args)
        except (TimeoutError, RuntimeError, Refused) as error:
            if len(box.chip.resets) > 1 or box.state != "running":
                cause = box.console.strip().splitlines()[-1:] or ["it never started"]
                raise Problem(
                    f"The box didn't keep running in {args.heap} KB of heap ({cause[0]})."
                ) from error
            raise
        finally:
            await handset.close()


async def _play(handset: Handset, camera: "_Camera | None", args: argparse.Namespace) -> Record:
    box, link, say = handset.box, handset.link, words.speaker(args.language)
    await handset.connect()
    await box.air.complete(link.language(args.language))

    def record() -> Record:
        assert link.record
        return link.record

    hands = Hands(box, lambda: record().game)
    await hands.find_hood()
    game, rules = PRESETS[args.game]
    people = args.players - args.bots
    names = [*NAMES[:people], *[""] * args.bots]
    await box.air.complete(link.start(Setup(game, names, rules, bots=bytes(people) + b"\3" * args.bots)))
    await hands.pause()
    print(replay.opening(record().game, say))
    # Printed from here and not by the listener, where a closed pipe would bring the link down.
    untold: list[str] = []

    def hear(move: bytes | None) -> None:
        if move:
            untold.append(replay.told(move, record().game, say))

    def tell() -> None:
        while untold:
            print(untold.pop(0))

    link.listeners.append(hear)
    players = Players(hands, record, args.seed, link)
    if camera:
        hands.on_peek = camera.take
        camera.take()
    while (winner := record().game.winner) is None:
        await players.act()
        tell()
        if len(box.chip.resets) > 1:
            raise RuntimeError("the box restarted")
        if camera:
            await camera.follow(record())
    tell()
    print(say("wins", telling.name(record().game, winner, say)))
    return record()


class _Camera:
    """Takes the OLED's picture and the phone's, side by side in time."""

    def __init__(
        self, box: VirtualBox, link: Link, history: History, folder: Path, args: argparse.Namespace
    ) -> None:
        from companion.screens.root import AppRoot

        self._box, self._folder, self._count = box, args.pictures, 0
        self._phone = AppRoot(
            link, history, Desktop(folder, folder), args.language, size_hint=(None, None), size=(390, 780)
        )

    def take(self) -> None:
        self._count += 1
        picture = self._box.picture().resize((512, 256), Image.Resampling.NEAREST)
        picture.save(self._folder / f"box-{self._count:03}.png")
        self._phone.save_picture(self._folder / f"phone-{self._count:03}.png")

    async def follow(self, record: Record) -> None:
        """After a move. A look has had its picture, and a reveal gets another once it has played out."""
        if record.moves[-1][0] != moves.LOOK:
            self.take()
        if record.moves[-1][0] in moves.REVEALS or record.game.winner is not None:
            await self._box.run(8000)
            self.take()
