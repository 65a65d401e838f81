"""Seeded games of one bot against three of a kind, refereed by the real rules."""

from math import sqrt
from random import Random

from device.tools.bots import sparring, tables
from shared_rules import bots, moves
from shared_rules.game_setup import BOT_LEVELS, Setup
from shared_rules.table import Table

LEVELS = BOT_LEVELS[1:]
SEATS = 4


class Cup:
    """The hidden dice of a game in which nobody takes a shake back."""

    def __init__(self, random: Random) -> None:
        self._random = random
        self._hands: list[bytes] = []

    def _roll(self, dice: int) -> bytes:
        return bytes(self._random.choices(range(1, 7), k=dice))

    def hand(self, game: Table) -> bytes:
        """What the player to move may know."""
        return self._hands[game.turn if game.OWN_HANDS else 0] if bots.sees(game) else b""

    def play(self, game: Table, move: bytes, marks: int = 0) -> bytes:
        """Plays a move, and returns it as the record has it."""
        if move[0] in moves.REVEALS:
            move += b"\0".join(self._hands)
        game.play(move)
        if move[0] == moves.ROLL:
            self._hands = [self._roll(dice) for dice in game.hands()]
        elif move[0] == moves.REROLL:
            rolled = zip(self._hands[0], self._roll(5), strict=True)
            self._hands = [bytes(pair[marks >> at & 1] for at, pair in enumerate(rolled))]
        return move


def play(game_name: str, players: list[str], random: Random) -> int:
    """The seat that wins. A player is a level or a sparring partner, and seat 0 starts."""
    levels = bytes(BOT_LEVELS.index(player) if player in LEVELS else 0 for player in players)
    game = Setup(game_name, [""] * len(players), starts=0, bots=levels).start()
    mind, cup = bots.mind(game, tables.read), Cup(random)
    while not game.over:
        if levels[game.turn]:
            move, marks = mind.decide(game, cup.hand(game), random.randbytes(8))
        else:
            move, marks = sparring.PLAYERS[players[game.turn]].move(game, cup.hand(game), random)
        mind.watch(game, cup.play(game, move, marks))
    return game.winner


def wins(game_name: str, level: str, against: str, seed: int, numbers: range) -> int:
    """Each game has a seed of its own, so the result doesn't depend on how the games are shared out."""
    won = 0
    for number in numbers:
        players = [against] * SEATS
        players[number % SEATS] = level
        won += play(game_name, players, Random(f"{seed} {number}")) == number % SEATS
    return won


def batches(games: int) -> list[range]:
    return [range(first, min(games, first + 100)) for first in range(0, games, 100)]


def interval(won: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval."""
    z = 1.959964
    middle, half = won + z * z / 2, z * sqrt(won * (games - won) / games + z * z / 4)
    return max(0, middle - half) / (games + z * z), (middle + half) / (games + z * z)
