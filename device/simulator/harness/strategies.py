"""How the people at a virtual box decide. They know only the public record and what they peeked at."""

import random
from typing import NamedTuple, Protocol

from device.tools.bots import tables
from shared_rules import bots, moves
from shared_rules.game_setup import BOT_LEVELS, Setup
from shared_rules.record import Record

# Who sits in a seat, as a setup has it.
PERSON, EASY, STEADY, SHARP = range(len(BOT_LEVELS))

_ENTROPY_BYTES = 8
_HANDLING = (moves.LOOK, moves.HAND_OVER, moves.READY, moves.TAKE_SEAT, moves.DEAL, moves.TELL)
_SHARE_OF_CLAIMS_DOUBTED = 0.4
_LOWEST_CLAIMS = 3


class Decision(NamedTuple):
    move: bytes
    marked: tuple[int, ...] = ()  # the places of the dice to reroll


class Strategy(Protocol):
    def __init__(self, setup: Setup, chance: random.Random) -> None: ...

    def decide(self, record: Record, hand: bytes) -> Decision: ...


class LikeTheBots:
    """As the game's steady bots would."""

    def __init__(self, setup: Setup, chance: random.Random) -> None:
        self._chance = chance
        # The same game with a bot in every seat, and so without the looks.
        levels = bytes([STEADY] * len(setup.names))
        self._imagined = Setup(setup.game, setup.names, setup.rules, setup.starts, levels).start()
        self._bots = bots.create(self._imagined, tables.read)
        self._moves_known = 0

    def decide(self, record: Record, hand: bytes) -> Decision:
        game = self._imagined
        for move in record.moves[self._moves_known :]:
            if moves.kind_of(move) not in _HANDLING:
                game.play(move)
                self._bots.watch(game, move)
        self._moves_known = len(record.moves)
        known = hand if game.may_know_hand() else b""
        move, marks = self._bots.decide(game, known, self._chance.randbytes(_ENTROPY_BYTES))
        return Decision(move, tuple(place for place in range(len(known)) if marks & (1 << place)))


class Careless:
    """Raises a little or lifts, whatever the dice. It needs nothing of a game but its rules."""

    def __init__(self, setup: Setup, chance: random.Random) -> None:
        self._chance = chance

    def decide(self, record: Record, hand: bytes) -> Decision:
        game = record.game
        doubts = not game.can_raise() or self._chance.random() < _SHARE_OF_CLAIMS_DOUBTED
        if doubts and game.can(moves.LIFT):
            return Decision(moves.make(moves.LIFT, game.turn))
        if game.can(moves.CLAIM):
            claim = self._chance.choice(list(game.claims())[:_LOWEST_CLAIMS])
            return Decision(moves.make(moves.CLAIM, game.turn, claim))
        return Decision(moves.make(moves.ROLL if game.can(moves.ROLL) else moves.BELIEVE, game.turn))
