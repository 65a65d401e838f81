"""The host's own seat, held by a code as a guest's is."""

from companion.notifier import Notifier
from shared_rules import sealing

from .dealer import Dealer
from .seating import Seating


class OwnSeat:
    def __init__(self, seating: Seating, dealer: Dealer, notifier: Notifier) -> None:
        self._seating, self._dealer, self._notifier = seating, dealer, notifier
        self.code = b""
        self.seat: int | None = None

    def _proof(self, code: bytes) -> bytes:
        return sealing.seat_proof(code, self._seating.token)

    def call(self) -> None:
        """As a guest's page does with each request."""
        self.seat = self._seating.recognise(self._proof(self.code)) if self.code else None

    @property
    def envelope(self) -> bytes:
        """Nothing between rounds."""
        return self._dealer.hand_of(self.seat)

    def dice(self) -> bytes:
        envelope = self.envelope
        return (sealing.unseal(self.code, envelope) or b"") if envelope else b""

    async def sit(self, code: bytes) -> None:
        """Raises Refused, and the seat is then as it was."""
        await self._seating.sit(self._proof(code), self._proof(self.code))
        self.code = code
        self._notifier.notify()
