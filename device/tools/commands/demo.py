"""`bluffbox demo`: a whole game through firmware, radio and the companion's link, told move by move."""

import argparse
import asyncio
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from pathlib import Path

from PIL import Image

from companion import words
from companion.history import History
from companion.link import Link
from companion.platforms.desktop import Desktop
from device.problem import Problem
from device.simulator import offscreen
from device.simulator.box import HEAP_KB, VirtualBox
from device.simulator.harness import NAMES, PERSON, SHARP, Harness, new_flash
from device.simulator.harness.guest_players import PlayersWithGuests
from device.simulator.harness.guests import Party
from device.simulator.harness.players import Players
from device.simulator.harness.strategies import Careless, LikeTheBots
from device.simulator.parts import Parts
from device.tools.commands import replay
from device.tools.commands.options import add_board, between, make_folder
from shared_rules import games, moves, narration, options, saved
from shared_rules.game_setup import MAX_PLAYERS, Setup
from shared_rules.record import Record
from shared_rules.refusal import Refused
from shared_rules.table import MAX_MOVES

PRESETS = {name: (game, dict(rules)) for name, game, rules in games.presets()}
[_ENDS] = [option.choices for option in options.SHARED if option.name == "ends"]
_BOX_PICTURE_SIZE, _PHONE_PICTURE_SIZE = (512, 256), (390, 780)
_USUAL_PLAYERS = 3
_LONGEST_REVEAL_MS = 8000


def arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--game",
        type=str.lower,
        choices=PRESETS,
        default="mia",
        help="a game, or a preset of its house rules (default: mia)",
    )
    add(
        "--players",
        type=between(2, MAX_PLAYERS),
        metavar="N",
        help="2 to 10 seats (default: 3, or as many as the guests need)",
    )
    add("--bots", type=between(0, MAX_PLAYERS), default=0, metavar="N", help="how many of them the box plays")
    add(
        "--guests",
        type=between(0, MAX_PLAYERS),
        default=0,
        metavar="N",
        help="how many are played over HTTP, as from a guest's browser",
    )
    add("--ends", choices=_ENDS, help="when the game is over (default: as the game has it)")
    add("--stop-after", type=between(0, MAX_MOVES), metavar="N", help="stop the game once it has N moves")
    add_board(parser)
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
    if args.players is None:
        needed = args.guests + args.bots if args.guests else 0
        args.players = min(MAX_PLAYERS, max(_USUAL_PLAYERS, needed))
    if args.guests and args.guests + args.bots > args.players:
        raise Problem(f"{args.guests} guests and {args.bots} bots don't fit into {args.players} seats.")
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
    with closing(History(folder / "history.sqlite")) as history:
        parts = Parts(board=args.board)
        box = VirtualBox(new_flash(parts), parts=parts, heap_kb=args.heap, seed=args.seed)
        async with Harness(box) as table:
            link = table.new_phone(history)
            camera = _Camera(box, link, history, folder, args) if args.pictures else None
            try:
                await _play(table, camera, args, folder)
            except (TimeoutError, RuntimeError, Refused) as error:
                if table.crashed() or box.state != "running":
                    *_, cause = ["it never started", *box.console.strip().splitlines()]
                    raise Problem(
                        f"The box didn't keep running in {args.heap} KB of heap ({cause})."
                    ) from error
                raise
            return table.on_phone


def _setup(args: argparse.Namespace) -> Setup:
    game, rules = PRESETS[args.game]
    if args.ends:
        rules = rules | {"ends": args.ends}
    people = args.players - args.bots
    names = [*NAMES[:people], *[""] * args.bots]
    return Setup(game, names, rules, bots=bytes([PERSON] * people + [SHARP] * args.bots))


@asynccontextmanager
async def _players(
    table: Harness, camera: "_Camera | None", args: argparse.Namespace, folder: Path
) -> AsyncIterator[Players]:
    """The guests have the first seats. Their server listens on loopback alone."""
    if not args.guests:
        yield table.players(args.seed)
        return
    async with Party.without_app(table.hands, table.link, folder) as party:
        if camera:
            party.on_code = camera.take
        await party.seat(range(args.guests))
        strategy = LikeTheBots if table.on_phone.game.HAS_BOTS else Careless
        yield PlayersWithGuests(
            table.hands, lambda: table.on_phone, strategy, args.seed, table.link, party.browsers
        )


async def _play(table: Harness, camera: "_Camera | None", args: argparse.Namespace, folder: Path) -> None:
    link, say = table.link, words.speaker(args.language)
    await table.connect(link)
    await table.ask(link.language(args.language))
    await table.hands.find_hood()
    await table.begin(_setup(args))
    print(replay.opening(table.on_phone.game, say))
    # Printed from here and not by the listener, where a closed pipe would bring the link down.
    untold: list[str] = []

    def hear(move: bytes | None) -> None:
        if move:
            untold.append(replay.told(move, table.on_phone.game, say))

    def tell() -> None:
        while untold:
            print(untold.pop(0))

    link.listeners.append(hear)
    async with _players(table, camera, args, folder) as players:
        if camera:
            table.hands.on_peek = camera.take
            camera.take()
        while not table.on_phone.game.over:
            time_to_stop = args.stop_after is not None and table.on_phone.game.count >= args.stop_after
            await (table.send(moves.STOP) if time_to_stop else players.act())
            tell()
            if table.crashed():
                raise RuntimeError("the box restarted")
            if camera:
                await camera.follow(table.on_phone)
    tell()
    print(*narration.ending(table.on_phone.game, say), sep="\n")


class _Camera:
    """Takes the OLED's picture and the phone's, side by side in time."""

    def __init__(
        self, box: VirtualBox, link: Link, history: History, folder: Path, args: argparse.Namespace
    ) -> None:
        from companion.screens.root import AppRoot

        self._box, self._folder, self._count = box, args.pictures, 0
        self._phone = AppRoot(
            link,
            history,
            Desktop(folder, folder),
            args.language,
            size_hint=(None, None),
            size=_PHONE_PICTURE_SIZE,
        )

    def take(self) -> None:
        self._count += 1
        picture = self._box.picture().resize(_BOX_PICTURE_SIZE, Image.Resampling.NEAREST)
        picture.save(self._folder / f"box-{self._count:03}.png")
        self._phone.save_picture(self._folder / f"phone-{self._count:03}.png")

    async def follow(self, record: Record) -> None:
        """After a move. A look has had its picture, and a reveal gets another once it has played out."""
        kind = moves.kind_of(record.moves[-1])
        if kind != moves.LOOK:
            self.take()
        if kind in moves.REVEALS or record.game.over:
            await self._box.run(_LONGEST_REVEAL_MS)
            self.take()
