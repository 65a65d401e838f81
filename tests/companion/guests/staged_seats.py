"""The box's part in seats and hands, for a link that has no box behind it."""

from shared_rules import moves, sealing, wire
from shared_rules.refusal import Unavailable

HAND = bytes([1, 2, 4, 4, 6])


class StagedSeats:
    def __init__(self, link):
        self.link, self.codes, self.address = link, {}, b""
        self.ordered = wire.NO_GAME, []
        link.ask = self.ask
        link.listeners.insert(0, self._deal_after_a_roll)

    def give(self, seat):
        """Returns the seat's code."""
        self.codes[seat] = f"7GK2MQ90X{seat}".encode()
        return self.codes[seat]

    async def ask(self, kind, body):
        record = self.link.record
        game_id = record.setup.id if record else wire.NO_GAME
        if kind == wire.ADDRESS:
            self.address = body
        elif kind == wire.PROVE:
            raise Unavailable("such-code")
        elif kind == wire.ROSTER:
            return sealing.roster(game_id, self.codes, body)
        elif kind == wire.DEAL:
            self.ordered = wire.read_seats(body)
            return self._deal()
        return b""

    def _deal(self):
        record, (game_id, seats) = self.link.record, self.ordered
        if not (seats and record.setup.id == game_id and record.game.can(moves.DEAL)):
            return b""
        if first_time := [seat for seat in seats if seat not in record.game.dealt]:
            self.link.arrive(moves.make(moves.DEAL, 0, bytes(first_time)))
        hands = [(seat, self.codes[seat], HAND) for seat in seats]
        return sealing.seal(game_id, record.game.count, bytes(sealing.SALT_BYTES), hands)

    def _deal_after_a_roll(self, move):
        if move and moves.kind_of(move) == moves.ROLL:
            self.link.parcel = self._deal()
