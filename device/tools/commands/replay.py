"""`bluffbox replay`: tell or check saved games."""

import argparse
import json
import sys
from pathlib import Path

from companion import words
from shared_rules import moves, narration, phrases, saved
from shared_rules.record import Record
from shared_rules.refusal import Refused
from shared_rules.table import Table
from shared_rules.words import Say


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", metavar="FILE", nargs="+", type=Path, help="a saved game (JSON)")
    parser.add_argument(
        "--json",
        action="store_true",
        help="print one line a file: lives, turn and winner, or the index of the refused move and why",
    )
    add_language(parser)
    parser.epilog = "Exits 1 if any file is refused. The format is in docs/saved-games.md."


def add_language(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--language", choices=words.LANGUAGES, default="en", help="(default: en)")


def run(args: argparse.Namespace) -> int:
    say = words.speaker(args.language)
    failed = False
    for path in args.files:
        record, refused = None, None
        try:
            record = _read(path)
        except saved.BadMove as bad:
            record, refused = bad.record, {"refused": bad.index, "why": narration.refusal(bad, say)}
        except Refused as bad:
            refused = {"refused": None, "why": narration.refusal(bad, say)}
        failed = failed or refused is not None
        if args.json:
            print(json.dumps(refused or (record and _state(record.game))))
            continue
        if record:
            if len(args.files) > 1:
                print(f"== {path}")
            _tell(record, say)
        if refused:
            where = "" if refused["refused"] is None else f" move {refused['refused']}:"
            sys.stdout.flush()
            print(f"{path}:{where} {refused['why']}", file=sys.stderr)
    return int(failed)


def _read(path: Path) -> Record:
    try:
        with path.open("rb") as file:
            return saved.loads(file.read(saved.MAX_BYTES + 1))
    except OSError as error:
        raise Refused("unreadable", error.strerror) from error


def _state(game: Table) -> dict[str, object]:
    return {"lives": game.lives, "turn": None if game.over else game.turn, "winner": game.winner}


def _tell(record: Record, say: Say) -> None:
    print(opening(record.setup.start(), say))
    for move, game in record.steps():
        print(told(move, game, say))
    if record.game.over:
        print(*narration.ending(record.game, say), sep="\n")


def opening(game: Table, say: Say) -> str:
    names = ", ".join(phrases.name(game, seat, say) for seat in game.order)
    starts = say("starts", phrases.name(game, game.turn, say))
    return f"{say('preset-' + narration.preset(game.setup))}: {names}. {starts}."


def told(move: bytes, game: Table, say: Say) -> str:
    """A move in words, with everyone's lives when it ends a round."""
    text = narration.move(move, game, say)
    if game.under_way() or moves.kind_of(move) == moves.TELL:
        return text
    lives = "  ".join(f"{phrases.name(game, seat, say)} {game.lives[seat]}" for seat in game.order)
    return f"{text}\n    {lives}"
