"""A game's record as bytes, for flash, radio and history: a version, the setup, then each move.

docs/protocol.md gives the layout.
"""

import struct

from shared_rules import games, moves, options, undoing
from shared_rules.game_setup import MAX_PLAYERS, Setup, read_name
from shared_rules.refusal import Malformed
from shared_rules.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


VERSION = 1
_START = "<BH"  # the version, and the length of the setup
ID_AT = 3  # the game's id is the first thing in its setup
ID_BYTES = 4
_SETUP_HEAD = "<4sBBBB"  # id, game, who starts, the number of options, the number of players
_SETUP_HEAD_BYTES = 8
# The reasons for refusing a record that a newer release may have written.
FROM_A_NEWER_RELEASE = ("format", "such-game", "such-rule", "such-move")


def pack_setup(setup: Setup) -> bytes:
    chosen = bytearray()
    for option in setup.game_class.all_options():
        choice = option.choices.index(setup.rules[option.name])
        if choice or option.number < options.FIRST_ADDED:
            chosen += bytes(max(0, option.number + 1 - len(chosen)))
            chosen[option.number] = choice
    number = games.GAMES.index(setup.game)
    packed = struct.pack(_SETUP_HEAD, setup.id, number, setup.starts, len(chosen), len(setup.names)) + chosen
    for name, bot in zip(setup.names, setup.bots):
        raw = name.encode()
        packed += bytes((bot, len(raw))) + raw
    return packed


def unpack_setup(packed: bytes) -> Setup:
    if len(packed) < _SETUP_HEAD_BYTES:
        raise Malformed("malformed")
    id, number, starts, option_count, players = struct.unpack_from(_SETUP_HEAD, packed)
    if number >= len(games.GAMES):
        raise Malformed("such-game", number)
    game = games.GAMES[number]
    at = _SETUP_HEAD_BYTES + option_count
    chosen = packed[_SETUP_HEAD_BYTES:at]
    raw_names, bots = [], []
    for _ in range(min(players, MAX_PLAYERS + 1)):
        if at + 2 > len(packed):
            raise Malformed("malformed")
        bot, size = packed[at], packed[at + 1]
        at += 2 + size
        bots.append(bot)
        raw_names.append(packed[at - size : at])
    names = list(map(read_name, raw_names))
    if at != len(packed):
        raise Malformed("malformed")
    return Setup(game, names, _unpack_rules(game, chosen), starts, bytes(bots), id)


def _unpack_rules(game: str, chosen: bytes) -> dict[str, object]:
    known = {option.number: option for option in games.load(game).all_options()}
    rules = {}
    for number, choice in enumerate(chosen):
        option = known.get(number)
        if option and choice < len(option.choices):
            rules[option.name] = option.choices[choice]
        elif choice:
            raise Malformed("such-rule", number)
    return rules


def start(setup: Setup) -> bytes:
    """How a record begins."""
    packed = pack_setup(setup)
    return struct.pack(_START, VERSION, len(packed)) + packed


def id_of(packed: bytes) -> bytes:
    return packed[ID_AT : ID_AT + ID_BYTES]


def entry(move: bytes) -> bytes:
    """A move as it stands in a record."""
    return bytes((len(move),)) + move


def split_setup(packed: bytes) -> tuple[Setup | None, bytes]:
    """The setup, if all of it is there, and the rest."""
    if packed and packed[0] != VERSION:
        raise Malformed("format", packed[0])
    if len(packed) < ID_AT:
        return None, packed
    end = ID_AT + struct.unpack_from(_START, packed)[1]
    if len(packed) < end:
        return None, packed
    return unpack_setup(packed[ID_AT:end]), packed[end:]


def split_moves(packed: bytes) -> tuple[list[bytes], bytes]:
    """The whole moves in a piece of a record, and the start of the next."""
    whole, at = [], 0
    while at < len(packed):
        end = at + 1 + packed[at]
        if end > len(packed):
            break
        whole.append(packed[at + 1 : end])
        at = end
    return whole, packed[at:]


def split(packed: bytes) -> tuple[Setup, list[bytes]]:
    """A whole record's setup and moves, without playing them."""
    setup, rest = split_setup(bytes(packed))
    played, rest = split_moves(rest)
    if not setup or rest:
        raise Malformed("malformed")
    for move in played:
        moves.check(move)
    return setup, played


class Record:
    """A whole game, with its moves and its bytes."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.game: Table = setup.start()
        self.moves: list[bytes] = []
        self.packed = bytearray(start(setup))
        # Seat and claim, of this round or the one just revealed. A spoken claim is 0.
        self.round_claims: list[tuple[int, int]] = []
        self._claims_before_undoable = self.round_claims

    def play(self, move: bytes) -> None:
        game, kind, before = self.game, moves.kind_of(move), self.round_claims
        last_result, last_undoable = game.result, game.aside or game.undoable
        game.play(move)
        self.moves.append(move)
        self.packed += entry(move)
        settled = game.result and game.result is not last_result
        if kind in undoing.BESIDE_THE_PLAY or (
            game.undone and moves.kind_of(game.undone) in undoing.BESIDE_THE_PLAY
        ):
            return
        if kind == moves.TAKE_BACK:
            self.round_claims = self._claims_before_undoable
        elif kind in (moves.CORRECT, moves.WAVE_OFF):
            self.round_claims = before[:-1] + [(game.claimer, game.standing)]
        elif kind in moves.CLAIMS or kind == moves.SPEAK:
            self.round_claims = before + [(game.claimer, game.standing)]
        elif not game.claimed() and not game.shown and not settled:
            self.round_claims = []
        if not undoing.undone_together(last_undoable, kind):
            self._claims_before_undoable = before

    def steps(self) -> "Iterator[tuple[bytes, Table]]":
        """Each move with the state after it. The state is one object, changed in place."""
        game = self.setup.start()
        for move in self.moves:
            game.play(move)
            yield move, game


def unpack(packed: bytes) -> Record:
    setup, played = split(packed)
    record = Record(setup)
    for move in played:
        record.play(move)
    return record
