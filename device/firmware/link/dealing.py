"""DEAL: hands go to their owners' phones, sealed. docs/protocol.md gives the bytes."""

from device.firmware.game import cup
from device.firmware.game.referee import Referee
from device.firmware.storage import seat_keys
from shared_rules import moves, sealing, wire
from shared_rules.refusal import Illegal, Unavailable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def deal(referee: Referee, play: "Callable[[bytes], None]", body: bytes) -> bytes:
    """The parcel for those of the seats asked for that have a code."""
    game_id, asked = wire.read_seats(body)
    game = referee.game
    if not game or game_id != referee.id:
        raise Unavailable("stale")
    if why := game.why_not(moves.DEAL, 0):
        raise Illegal(why)
    codes = seat_keys.load(referee.id)
    seats = [seat for seat in game.playing() if seat in codes and seat in asked]
    salt = cup.entropy(referee.radio, sealing.SALT_BYTES)
    # As with any look, it is saved and told to the table first.
    if first_time := bytes(seat for seat in seats if seat not in game.dealt):
        play(moves.make(moves.DEAL, 0, first_time))
    sizes = game.hands()
    hands = [(seat, codes[seat], referee.cup.hand(sizes, game.hand_of(seat))) for seat in seats]
    return sealing.seal(referee.id, game.count, salt, hands)
