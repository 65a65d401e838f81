"""Seeded games of one bot against three of a kind, refereed by the real rules."""

from math import sqrt
from random import Random

from device.tools.bots import by_game, games, tables
from device.tools.bots.cup import Cup
from device.tools.bots.learner import LEARNER, Learner, Notebook
from shared_rules import bots
from shared_rules.bots.deciding import ENTROPY_BYTES
from shared_rules.game_setup import BOT_LEVELS, Setup
from shared_rules.table import FACES

LEVELS = BOT_LEVELS[1:]
SEATS = 4
GAME_FILES = by_game.modules(games)

_NO_BOT = 0  # a sparring partner's level
_GAMES_IN_A_BATCH = 100
_GAMES_FOR_A_NOTEBOOK = 250
_PRACTICE = 3  # a learner's games before those that count, as a multiple of them
_Z = 1.959964  # standard deviations either way that hold 95%


def play(game_name: str, players: list[str], random: Random, notebook: Notebook | None = None) -> int | None:
    """The seat that wins. A player is a level, a style of sparring or a learner, and seat 0 starts."""
    levels = bytes(BOT_LEVELS.index(player) if player in LEVELS else _NO_BOT for player in players)
    partners = {
        seat: GAME_FILES[game_name].Partner(player, random)
        for seat, player in enumerate(players)
        if player not in LEVELS
    }
    learners = (
        {seat: Learner(seat, partners[seat], notebook, random) for seat in partners} if notebook else {}
    )
    people = partners | learners
    game = Setup(game_name, [""] * len(players), starts=0, bots=levels).start()
    all_bots = bots.create(game, tables.read)
    cup = Cup(lambda count: bytes(random.choices(range(1, FACES + 1), k=count)))
    while not game.over:
        hand = cup.hand(game)
        if game.turn in people:
            move, marks = people[game.turn].decide(game, hand)
        else:
            move, marks = all_bots.decide(game, hand, random.randbytes(ENTROPY_BYTES), cup.believed(game))
        move = cup.play(game, move, marks)
        all_bots.watch(game, move)
        for learner in learners.values():
            learner.watch(game, move)
    return game.winner


def wins(game_name: str, level: str, against: str, seed: int, numbers: range) -> int:
    """Learners first practise for three times as many games, and go on learning in those that count."""
    notebook = Notebook() if against == LEARNER else None

    def is_won(number: int) -> bool:
        # Each game has a seed of its own, so the result doesn't depend on how the games are shared out.
        seat = number % SEATS
        players = [against] * SEATS
        players[seat] = level
        return play(game_name, players, Random(f"{seed} {number}"), notebook) == seat

    if notebook:
        for number in range(-_PRACTICE * numbers.stop, -_PRACTICE * numbers.start):
            is_won(number)
        notebook.practising = False
    return sum(map(is_won, numbers))


def batches(count: int, against: str) -> list[range]:
    """The numbers of so many games, in shares for the workers. Each share has learners of its own."""
    size = _GAMES_FOR_A_NOTEBOOK if against == LEARNER else _GAMES_IN_A_BATCH
    numbers = range(count)
    return [numbers[first : first + size] for first in numbers[::size]]


def interval(won: int, played: int) -> tuple[float, float]:
    """Wilson's 95% interval."""
    lost = played - won
    middle = won + _Z**2 / 2
    reach = _Z * sqrt(won * lost / played + _Z**2 / 4)
    scale = played + _Z**2
    return max(0, middle - reach) / scale, (middle + reach) / scale
