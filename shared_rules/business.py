"""The table's own moves: comings and goings, lives given and taken, voiding a round and stopping the game."""

from shared_rules import moves
from shared_rules.game_setup import MAX_PLAYERS, read_name
from shared_rules.refusal import Malformed
from shared_rules.state import State

_LEAST_TO_PLAY_ON = 2


def why_not(game: State, kind: int, seat: int) -> str | None:
    if (moves.class_of(kind) == moves.BUSINESS or kind == moves.TAKE_SEAT) and game.under_way():
        return "mid-round"
    if kind in (moves.RESTART, moves.LATER):
        return None if game.under_way() else "no-round"
    if kind == moves.LEAVE and game.shown:
        return "verdict-first"
    return _why_not_between_rounds(game, kind, seat)


def why_not_later(game: State, move: bytes) -> str | None:
    """Why this move can't wait for the round's end."""
    if not moves.well_formed(move):
        raise Malformed("malformed")
    kind, seat = moves.kind_of(move), moves.seat_of(move)
    if kind not in moves.COMINGS_AND_GOINGS:
        return "not-later"
    if seat >= len(game.names):
        return "such-seat"
    alike = [
        other for other in game.postponed if (moves.kind_of(other), moves.seat_of(other)) == (kind, seat)
    ]
    if kind == moves.JOIN:
        return "table-full" if len(game.names) + len(alike) == MAX_PLAYERS else None
    return "already-asked" if alike else _why_not_between_rounds(game, kind, seat)


def _why_not_between_rounds(game: State, kind: int, seat: int) -> str | None:
    if kind == moves.VOID:
        return None if game.voidable else "nothing-to-void"
    if kind == moves.JOIN:
        return "table-full" if len(game.names) == MAX_PLAYERS else None
    if kind == moves.GIVE_LIFE:
        return "most-lives" if game.lives[seat] >= game.most_lives else None
    if kind in (moves.RESEAT, moves.STOP, moves.RENAME):
        return None
    if not game.lives[seat]:
        return "out"
    if kind == moves.TAKE_SEAT and game.bots[seat]:
        return "bot-seat"
    if kind == moves.SIT_IN and seat not in game.away:
        return "not-away"
    if kind == moves.SIT_OUT and seat in game.away:
        return "away"
    if kind == moves.SIT_OUT and len(game.playing()) <= _LEAST_TO_PLAY_ON:
        return "too-few"
    return None


def apply_aside(game: State, move: bytes) -> None:
    if moves.kind_of(move) == moves.LATER:
        game.postponed = game.postponed + [moves.bytes_of(move)]
    elif moves.kind_of(move) == moves.RENAME:
        game.names = list(game.names)
        game.names[moves.seat_of(move)] = read_name(moves.bytes_of(move))


def apply(game: State, move: bytes) -> int:
    """Returns the seat that starts the next round."""
    kind, seat = moves.kind_of(move), moves.seat_of(move)
    # A take-back needs the old lists.
    game.lives, game.order = list(game.lives), list(game.order)
    game.away, game.left = list(game.away), list(game.left)
    if game.under_way() or kind == moves.VOID:
        game.restarts += 1
    if kind == moves.VOID:
        return _void(game)
    if kind == moves.RESTART:
        return game.starter
    if kind == moves.LEAVE or (kind == moves.TAKE_LIFE and game.lives[seat] == 1):
        # Either may end the game by a slip, so either can be voided.
        game.voidable = (seat, -game.lives[seat], game.turn)
        game.lives[seat] = 0
        if kind == moves.LEAVE:
            game.left.append(seat)
    elif kind == moves.STOP:
        game.voidable = (game.turn, 0, game.turn)
        fewest = min(game.lives)
        game.payers = [other for other in game.order if game.lives[other] == fewest]
    elif kind == moves.GIVE_LIFE:
        game.lives[seat] += 1
    elif kind == moves.TAKE_LIFE:
        game.lives[seat] -= 1
    elif kind == moves.SIT_OUT:
        game.away.append(seat)
    elif kind == moves.SIT_IN:
        game.away.remove(seat)
    elif kind == moves.RESEAT:
        game.order.remove(seat)
        game.order.insert(game.order.index(moves.number_of(move)) + 1, seat)
    elif kind == moves.JOIN:
        _join(game, read_name(moves.bytes_of(move)))
    return game.turn


def _void(game: State) -> int:
    assert game.voidable
    seat, change, starter = game.voidable
    game.lives[seat] = max(1, min(game.most_lives, game.lives[seat] - change))
    game.voidable = None
    game.payers = []
    return starter


def _join(game: State, name: str) -> None:
    """With as many lives as whoever has the fewest."""
    game.order.append(len(game.names))
    game.names = game.names + [name]
    game.bots = game.bots + [0]
    game.lives.append(min(lives for lives in game.lives if lives))
