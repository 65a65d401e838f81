"""Seeded games of one bot against three of a kind, refereed by the real rules."""

from math import sqrt
from random import Random

from device.tools.bots import by_game, games, tables
from device.tools.bots.cup import Cup
from shared_rules import bots
from shared_rules.bots.deciding import ENTROPY_BYTES
from shared_rules.game_setup import BOT_LEVELS, Setup
from shared_rules.table import FACES

LEVELS = BOT_LEVELS[1:]
SEATS = 4
GAME_FILES = by_game.modules(games)

_NO_BOT = 0  # a sparring partner's level
_GAMES_IN_A_BATCH = 100
_Z = 1.959964  # standard deviations either way that hold 95%


def play(game_name: str, players: list[str], random: Random) -> int | None:
    """The seat that wins. A player is a level or a style of sparring, and seat 0 starts."""
    levels = bytes(BOT_LEVELS.index(player) if player in LEVELS else _NO_BOT for player in players)
    partners = {
        seat: GAME_FILES[game_name].Partner(player, random)
        for seat, player in enumerate(players)
        if player not in LEVELS
    }
    game = Setup(game_name, [""] * len(players), starts=0, bots=levels).start()
    all_bots = bots.mind(game, tables.read)
    cup = Cup(lambda count: bytes(random.choices(range(1, FACES + 1), k=count)))
    while not game.over:
        hand = cup.hand(game)
        if game.turn in partners:
            move, marks = partners[game.turn].decide(game, hand)
        else:
            move, marks = all_bots.decide(game, hand, random.randbytes(ENTROPY_BYTES))
        all_bots.watch(game, cup.play(game, move, marks))
    return game.winner


def wins(game_name: str, level: str, against: str, seed: int, numbers: range) -> int:
    """Each game has a seed of its own, so the result doesn't depend on how the games are shared out."""
    won = 0
    for number in numbers:
        seat = number % SEATS
        players = [against] * SEATS
        players[seat] = level
        if play(game_name, players, Random(f"{seed} {number}")) == seat:
            won += 1
    return won


def batches(count: int) -> list[range]:
    """The numbers of so many games, in shares for the workers."""
    numbers = range(count)
    return [numbers[first : first + _GAMES_IN_A_BATCH] for first in numbers[::_GAMES_IN_A_BATCH]]


def interval(won: int, played: int) -> tuple[float, float]:
    """Wilson's 95% interval."""
    lost = played - won
    middle = won + _Z**2 / 2
    reach = _Z * sqrt(won * lost / played + _Z**2 / 4)
    scale = played + _Z**2
    return max(0, middle - reach) / scale, (middle + reach) / scale
