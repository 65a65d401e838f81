"""The hidden dice. Nothing else in the firmware keeps them."""

from device.firmware.game import pool
from device.firmware.game.steady import SORTING_US, Steady
from shared_rules.refusal import Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from device.firmware.board.radio import Radio


def entropy(radio: "Radio", count: int) -> bytes:
    # The ESP32's generator is only truly random while its radio is on.
    if not radio.on:
        raise Refused("radio-off")
    return pool.draw(count)


def throw(radio: "Radio", count: int) -> bytes:
    dice = b""
    while len(dice) < count:
        # 252 is the last multiple of six in a byte: keeping those above would favour 1 to 4.
        dice += bytes(byte % 6 + 1 for byte in entropy(radio, count - len(dice)) if byte < 252)
    return dice


class Cup:
    """Each hand is kept sorted, so a die's place says nothing about when it was rolled."""

    def __init__(self, radio: "Radio", packed: bytes = b"") -> None:
        self._radio = radio
        self._dice, self._before = (packed or b"\0").split(b"\0")
        if max(packed or b"\0") > 6:
            raise ValueError

    def pack(self) -> bytes:
        return self._dice + b"\0" + self._before

    def roll(self, hands: "list[int]") -> None:
        thrown, dice = throw(self._radio, sum(hands)), b""
        with Steady(SORTING_US * len(hands)):
            for count in hands:
                dice += bytes(sorted(thrown[len(dice) : len(dice) + count]))
        self._before, self._dice = self._dice, dice

    def reroll(self, marks: int) -> None:
        kept = bytes(die for place, die in enumerate(self._dice) if not marks >> place & 1)
        thrown = throw(self._radio, len(self._dice) - len(kept))
        with Steady(SORTING_US):
            dice = bytes(sorted(kept + thrown))
        self._before, self._dice = self._dice, dice

    def take_back(self) -> None:
        self._dice, self._before = self._before, b""

    def empty(self) -> None:
        self._dice = self._before = b""

    def hand(self, hands: "list[int]", which: int) -> bytes:
        first = sum(hands[:which])
        return self._dice[first : first + hands[which]]
