"""The host's own seat, held as a guest's is. Its code stays in memory, and nowhere else."""

from shared_rules import sealing

from .guest import Guest
from .seating import Seating


class OwnSeat:
    def __init__(self, seating: Seating) -> None:
        self._seating = seating
        self.guest = Guest()
        self._code = b""

    def type_code(self, typed: str) -> bool:
        """Whether it is the right one."""
        code = sealing.read_code(typed)
        right = sealing.unseal(code, self.guest.sample) is not None
        if right:
            self._code = code
        self._seating.tried_code(self.guest, right)
        return right

    def dice(self) -> bytes:
        """Nothing between rounds."""
        if not self.guest.hand:
            return b""
        dice = sealing.unseal(self._code, self.guest.hand)
        if dice is None:
            self._seating.tried_code(self.guest, right=False)
        return dice or b""
