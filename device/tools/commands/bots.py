"""`bluffbox bots`: a tournament of the bots, their solved strategies, and what a decision costs."""

import argparse
import json
import signal
from functools import partial
from itertools import product
from multiprocessing import get_context

from tqdm import tqdm

from device.tools.bots import sparring, tables, tournament
from device.tools.bots.tournament import LEVELS
from device.tools.commands.options import between
from shared_rules.games import GAMES

STRATEGIES = {"mia": tables.mia_strategy, "sum": tables.sum_strategy}
MOST_GAMES = 1_000_000


def arguments(parser: argparse.ArgumentParser) -> None:
    instead = parser.add_argument_group("instead of the tournament").add_mutually_exclusive_group()
    instead.add_argument(
        "--strategy",
        choices=STRATEGIES,
        help="print, as JSON, the table that sharp plays in two-player Mia or the sum finish of Liar's Dice",
    )
    instead.add_argument("--cost", action="store_true", help="measure time and heap under MicroPython")
    parser.add_argument(
        "--game", type=str.lower, choices=GAMES, action="append", help="may be repeated (default: all)"
    )
    parser.add_argument("--level", choices=LEVELS, action="append", help="may be repeated (default: all)")
    parser.add_argument(
        "--against",
        choices=[*sparring.PLAYERS, *LEVELS],
        action="append",
        help="may be repeated (default: baseline, bluffer and doubter)",
    )
    parser.add_argument(
        "--games",
        type=between(1, MOST_GAMES),
        metavar="N",
        help="for each figure (default: 5000 against the baseline, 1000 against the others)",
    )
    parser.add_argument("--seed", type=int, default=1, help="(default: 1)")
    parser.epilog = "One bot plays three of a kind under the default rules, from each seat in turn."


def run(args: argparse.Namespace) -> None:
    if args.strategy:
        print(json.dumps(STRATEGIES[args.strategy]()))
    elif args.cost:
        from device.tools.bots import cost  # needs MicroPython, which the rest does without

        cost.report(args.game or GAMES)
    else:
        _tournament(args)


def _tournament(args: argparse.Namespace) -> None:
    levels = args.level or LEVELS
    rows = [
        (game, against, args.games or (5000 if against == "baseline" else 1000))
        for against, game in product(args.against or sparring.PLAYERS, args.game or GAMES)
    ]
    print("Games won against three of a kind, with 95% intervals. A fair share is 25%.\n")
    print(_row("game", "against", "games", list(levels)), flush=True)
    total = sum(games for _, _, games in rows) * len(levels)
    # Ctrl-C is for this process alone, or each worker would print a traceback.
    # Spawned, as a forked one inherits our signal handlers and may then never stop.
    ctrl_c = signal.signal(signal.SIGINT, signal.SIG_IGN)  # workers inherit this from their first moment
    pool = get_context("spawn").Pool()
    signal.signal(signal.SIGINT, ctrl_c)
    with pool, tqdm(total=total, unit="game", leave=False) as bar:
        for game, against, games in rows:
            cells = []
            for level in levels:
                won, batches = 0, tournament.batches(games)
                play = partial(tournament.wins, game, level, against, args.seed)
                for batch, wins in zip(batches, pool.imap(play, batches), strict=True):
                    won += wins
                    bar.update(len(batch))
                low, high = tournament.interval(won, games)
                cells.append(f"{won / games:.1%} ({low * 100:.1f}-{high * 100:.1f})")
            bar.write(_row(game, against, str(games), cells))


def _row(game: str, against: str, games: str, cells: list[str]) -> str:
    return (f"{game:<12} {against:<8} {games:>5}  " + "".join(f"{cell:<21}" for cell in cells)).rstrip()
