"""Whether a move's argument fits the game, once its kind is known to be legal."""

from shared_rules import business, moves
from shared_rules.game_setup import read_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.table import Table


def why_not(game: "Table", move: bytes) -> str | None:
    kind = moves.kind_of(move)
    argument = moves.argument(kind)
    if argument == moves.NO_ARGUMENT:
        return None
    if argument == moves.A_CLAIM:
        return game.why_not_claim(moves.claim_of(move), kind)
    if argument == moves.THE_DICE:
        return None if game.are_the_dice(moves.bytes_of(move)) else "bad-dice"
    if argument == moves.A_COUNT:
        return None if 1 <= moves.number_of(move) <= game.DICE else "bad-count"
    if argument == moves.A_SEAT:
        other = moves.number_of(move)
        return "such-seat" if other == moves.seat_of(move) or other >= len(game.names) else None
    if argument == moves.A_COST:
        _, costs = game.verdicts()
        return None if moves.cost_of(move) in costs else "bad-cost"
    if argument == moves.SOME_SEATS:
        seats = moves.bytes_of(move)
        fitting = [seat for seat in game.playing() if seat in list(seats) and not game.bots[seat]]
        return None if seats and len(fitting) == len(seats) else "such-seat"
    if argument == moves.A_MOVE:
        held = moves.bytes_of(move)
        return business.why_not_later(game, held) or why_not(game, held)
    read_name(moves.bytes_of(move))
    return None
