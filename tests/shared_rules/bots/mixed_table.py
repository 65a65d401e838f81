"""Seeded games in which people do all that the rules allow around the bots. Runs on both Pythons."""

from hashlib import sha256

from shared_rules import bots, games, moves
from shared_rules.game_setup import Setup
from tests.shared_rules import random_games
from tests.shared_rules.kit import Chance


def seat_bots(game):
    """They may read the tables of their own game only, and a little at a time."""
    folder = games.__file__[: -len("__init__.py")] + games.module_name(game.setup.game) + "/bots/"

    def read(name, offset, size):
        assert 0 < size <= 128
        with open(folder + name + ".bin", "rb") as table:
            table.seek(offset)
            found = table.read(size)
        assert len(found) == size
        return found

    return bots.create(game, read)


def dice(chance, count):
    return bytes(1 + chance.below(6) for _ in range(count))


def hand(chance, game):
    """Any dice, at those times when the firmware hands some over."""
    size = game.hands()[game.hand_of(game.turn)]
    return dice(chance, size) if game.may_know_hand() else b""


def spoken(move):
    """Its claim, or else the name of its kind."""
    kind = moves.kind_of(move)
    return moves.claim_of(move) if kind == moves.CLAIM else moves.name(kind)


def is_for_a_person(game, move):
    kind = moves.kind_of(move)
    return kind in moves.BY_THE_TABLE or kind in moves.SEATLESS or not game.bots[moves.seat_of(move)]


def any_setup(chance, game=None, rules=None, players=0, levels=(0, 1, 2, 3, 3)):
    plain = random_games.any_setup(chance, game, rules, players)
    seats = bytes(chance.pick(levels) for _ in plain.names)
    return Setup(plain.game, plain.names, plain.rules, plain.starts, seats)


def steps(chance, game, all_bots, limit, people=True):
    """Plays on, and yields each move with a bot's marks, or with None if it is a person's."""
    believed = b""
    for _ in range(limit):
        if game.over:
            return
        move = marks = None
        if people and (not game.bots[game.turn] or not chance.below(4)):
            move = random_games.any_move(chance, game)
        if not move or not is_for_a_person(game, move):
            if not game.bots[game.turn]:
                continue
            held = hand(chance, game)
            if game.answered and not game.rolls:
                believed = held
            move, marks = all_bots.decide(game, held, chance.bytes(8), believed)
            if moves.kind_of(move) in moves.REVEALS:
                assert len(move) == 2
                move = random_games.complete(chance, game, moves.kind_of(move), moves.seat_of(move))
        game.play(move)
        all_bots.watch(game, move)
        yield move, marks


def digest(seed):
    chance = Chance(seed)
    game = any_setup(chance, players=chance.pick((2, 0))).start()
    seen = sha256()
    for move, marks in steps(chance, game, seat_bots(game), 150):
        seen.update(move + bytes((marks or 0,)))
    return seen.digest().hex()
