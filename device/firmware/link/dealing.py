"""Hands go to their owners' phones, sealed. docs/protocol.md gives the bytes.

A host says once which seats it wants, and the box then deals after each roll. Asking each time would
take a quarter of a second on a slow link, in which the box would call the first player to look.
"""

from device.firmware.game import cup
from device.firmware.game.referee import Referee
from device.firmware.link.peer import Peer
from device.firmware.storage import seat_keys
from shared_rules import moves, sealing, wire
from shared_rules.refusal import Unavailable
from shared_rules.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Dealing:
    def __init__(self, referee: Referee, play: "Callable[[bytes], None]") -> None:
        self._referee = referee
        self._play = play

    def order(self, peer: Peer, body: bytes) -> bytes:
        """Returns the parcel of the round under way, or nothing between rounds."""
        game_id, seats = wire.read_seats(body)
        game = self._referee.game
        if not game or game_id != self._referee.id:
            raise Unavailable("stale")
        parcel = self._deal(game, seats) if game.can(moves.DEAL) else b""
        peer.orders_for, peer.ordered_seats, peer.has_hands = game_id, seats, bool(parcel)
        return parcel

    def deal_if_due(self, peer: Peer) -> None:
        referee, game = self._referee, self._referee.game
        if not (game and peer.ordered_seats and peer.orders_for == referee.id) or referee.free_cup:
            return
        if not game.can(moves.DEAL):
            peer.has_hands = False
        # Once it has been told of the roll, whose picture is then up.
        elif not peer.has_hands and peer.place == len(peer.record):
            peer.has_hands = True
            peer.send(wire.HANDS, self._deal(game, peer.ordered_seats))

    def _deal(self, game: Table, asked: list[int]) -> bytes:
        """The parcel for those of the seats that have a code."""
        referee = self._referee
        codes = seat_keys.load(referee.id)
        seats = [seat for seat in game.playing() if seat in codes and seat in asked]
        salt = cup.entropy(referee.radio, sealing.SALT_BYTES)
        # As with any look, it is saved and told to the table first.
        if first_time := bytes(seat for seat in seats if seat not in game.dealt):
            self._play(moves.make(moves.DEAL, 0, first_time))
        sizes = game.hands()
        hands = [(seat, codes[seat], referee.cup.hand(sizes, game.hand_of(seat))) for seat in seats]
        return sealing.seal(referee.id, game.count, salt, hands)
