"""`bluffbox bots`: a tournament, the solved strategies and how exploitable they are, and what bots cost."""

import argparse
import json
import signal
from functools import partial
from itertools import product
from multiprocessing import get_context
from multiprocessing.pool import Pool
from typing import NamedTuple

from tqdm import tqdm

from device.tools.bots import by_game, sparring, tournament
from device.tools.bots.learner import LEARNER
from device.tools.bots.tournament import GAME_FILES, LEVELS
from device.tools.commands.options import between
from device.tools.solver import exploit
from shared_rules import games

GAMES = [game for game in games.GAMES if games.load(game).HAS_BOTS]
STRATEGIES = {name: spell for file in GAME_FILES.values() for name, spell in file.STRATEGIES.items()}
OPPONENTS = (*sparring.STYLES, LEARNER)
MOST_GAMES = 1_000_000
GAMES_AGAINST_BASELINE = 5000
GAMES_AGAINST_OTHERS = 1000


class _Match(NamedTuple):
    """A row of the results."""

    game: str
    against: str
    length: int  # in games, for each level


def arguments(parser: argparse.ArgumentParser) -> None:
    instead = parser.add_argument_group("instead of the tournament").add_mutually_exclusive_group()
    instead.add_argument(
        "--strategy",
        choices=STRATEGIES,
        help="print, as JSON, a solved table that sharp plays",
    )
    instead.add_argument(
        "--exploit", action="store_true", help="work out what a perfect opponent gains on sharp, one to one"
    )
    instead.add_argument("--cost", action="store_true", help="measure time and heap under MicroPython")
    parser.add_argument(
        "--game", type=str.lower, choices=GAMES, action="append", help="may be repeated (default: all)"
    )
    parser.add_argument("--level", choices=LEVELS, action="append", help="may be repeated (default: all)")
    parser.add_argument(
        "--against",
        choices=[*OPPONENTS, *LEVELS],
        action="append",
        help="may be repeated (default: baseline, bluffer, doubter and learner)",
    )
    parser.add_argument(
        "--games",
        type=between(1, MOST_GAMES),
        metavar="N",
        help=f"for each figure (default: {GAMES_AGAINST_BASELINE} against the baseline, "
        f"{GAMES_AGAINST_OTHERS} against the others)",
    )
    parser.add_argument("--seed", type=int, default=1, help="(default: 1)")
    parser.epilog = "One bot plays three of a kind under the default rules, from each seat in turn."


def run(args: argparse.Namespace) -> None:
    if args.strategy:
        print(json.dumps(STRATEGIES[args.strategy]()))
    elif args.exploit:
        _exploit(args.game or GAMES)
    elif args.cost:
        from device.tools.bots import cost  # needs MicroPython, which the rest does without

        cost.report(args.game or GAMES)
    else:
        _tournament(args)


def _exploit(chosen: list[str]) -> None:
    print(
        "The lives that an exact best response gains on sharp in a round for two. 1 is winning every round.\n"
    )
    print(f"{'':<28}{'opening':>9}{'answering':>11}{'mean':>8}", flush=True)
    responses = by_game.modules(exploit)
    for game in chosen:
        if game not in responses:
            print(f"{game} has no solved strategy.")
            continue
        for gain in responses[game].measure():
            print(
                f"{gain.case:<28}{gain.opening:>z9.4f}{gain.answering:>z11.4f}{gain.mean():>z8.4f}",
                flush=True,
            )


def _tournament(args: argparse.Namespace) -> None:
    levels = args.level or LEVELS
    matches = _matches(args)
    print("Games won against three of a kind, with 95% intervals. A fair share is 25%.\n")
    print(_row("game", "against", "games", list(levels)), flush=True)
    total = sum(match.length for match in matches) * len(levels)
    with _workers() as workers, tqdm(total=total, unit="game", leave=False) as progress:
        for match in matches:
            cells = [_score(match, level, args.seed, workers, progress) for level in levels]
            progress.write(_row(match.game, match.against, str(match.length), cells))


def _matches(args: argparse.Namespace) -> list[_Match]:
    matches = []
    for against, game in product(args.against or OPPONENTS, args.game or GAMES):
        usual = GAMES_AGAINST_BASELINE if against == sparring.BASELINE else GAMES_AGAINST_OTHERS
        if against in LEVELS or game in GAME_FILES:
            matches.append(_Match(game, against, args.games or usual))
        else:
            print(f"{game} has no {against} to play against. Try --against steady.")
    return matches


def _workers() -> Pool:
    # Ctrl-C is for this process alone, or each worker would print a traceback.
    # Spawned, as a forked one inherits our signal handlers and may then never stop.
    ctrl_c = signal.signal(signal.SIGINT, signal.SIG_IGN)  # workers inherit this from their first moment
    workers = get_context("spawn").Pool()
    signal.signal(signal.SIGINT, ctrl_c)
    return workers


def _score(match: _Match, level: str, seed: int, workers: Pool, progress: tqdm) -> str:
    batches = tournament.batches(match.length, match.against)
    play = partial(tournament.wins, match.game, level, match.against, seed)
    won = 0
    for batch, wins in zip(batches, workers.imap(play, batches), strict=True):
        won += wins
        progress.update(len(batch))
    low, high = tournament.interval(won, match.length)
    return f"{won / match.length:.1%} ({low * 100:.1f}-{high * 100:.1f})"


def _row(game: str, against: str, length: str, cells: list[str]) -> str:
    scores = "".join(f"{cell:<21}" for cell in cells)
    return f"{game:<12} {against:<8} {length:>5}  {scores}".rstrip()
