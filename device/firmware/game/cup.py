"""The hidden dice. Nothing else in the firmware keeps them."""

from device.firmware.game import pool
from device.firmware.game.fixed_time import FixedTime
from shared_rules import moves
from shared_rules.refusal import Unavailable
from shared_rules.table import FACES, MOST_TOLD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from device.firmware.board.radio import Radio

_FAIR_BELOW = 252  # the last multiple of six in a byte: keeping those above would favour 1 to 4
_THEN = b"\0"  # when packed: between the dice, what they were before the last shake, and any claimed hands
_MOST_CLAIMED_BYTES = (MOST_TOLD + 1) * moves.HAND_BYTES  # one more, as the last claim may be taken back


def entropy(radio: "Radio", count: int) -> bytes:
    # The ESP32's generator is only truly random while its radio is on.
    if not radio.on:
        raise Unavailable("radio-off")
    return pool.draw(count)


def throw(radio: "Radio", count: int) -> bytes:
    dice = b""
    while len(dice) < count:
        drawn = entropy(radio, count - len(dice))
        dice += bytes(byte % FACES + 1 for byte in drawn if byte < _FAIR_BELOW)
    return dice


class Cup:
    """Each hand is kept sorted, so a die's place says nothing about when it was rolled."""

    def __init__(self, radio: "Radio", sorting_us: int) -> None:
        self._radio = radio
        self._sorting_us = sorting_us
        self.unpack(b"")

    def unpack(self, packed: bytes) -> None:
        """Raises ValueError if it is damaged."""
        packed = packed or _THEN
        self.dice, self._before, *claimed = packed.split(_THEN, 2)
        self._claimed = b"".join(claimed)  # with tell-all: the dice behind the round's claims
        self.believed = b""  # the dice as they lay at the last believe
        if max(self.dice + _THEN + self._before) > FACES or len(self._claimed) % moves.HAND_BYTES:
            raise ValueError

    def pack(self) -> bytes:
        packed = self.dice + _THEN + self._before
        return packed + _THEN + self._claimed if self._claimed else packed

    def roll(self, hands: list[int]) -> None:
        thrown, dice = throw(self._radio, sum(hands)), b""
        with FixedTime(self._sorting_us * len(hands)):
            for count in hands:
                dice += bytes(sorted(thrown[len(dice) : len(dice) + count]))
        self._before, self.dice = self.dice, dice

    def reroll(self, marks: int) -> None:
        kept = bytes(die for place, die in enumerate(self.dice) if not marks >> place & 1)
        thrown = throw(self._radio, len(self.dice) - len(kept))
        with FixedTime(self._sorting_us):
            dice = bytes(sorted(kept + thrown))
        self._before, self.dice = self.dice, dice

    def reroll_in_place(self, marks: int) -> None:
        """For the free cup, whose kept dice stay kept."""
        places = [place for place in range(len(self.dice)) if marks >> place & 1]
        dice = bytearray(self.dice)
        for place, die in zip(places, throw(self._radio, len(places))):
            dice[place] = die
        self._before, self.dice = self.dice, bytes(dice)

    def note_claim(self, opens_round: bool) -> None:
        earlier = b"" if opens_round else self._claimed
        self._claimed = (earlier + moves.pack_hand(self.dice))[-_MOST_CLAIMED_BYTES:]

    def forget_claim(self) -> None:
        self._claimed = self._claimed[: -moves.HAND_BYTES]

    def take_claimed_hands(self, claims: int) -> bytes:
        """The hands behind so many of the last claims, packed. The cup then forgets them."""
        told, self._claimed = self._claimed[-claims * moves.HAND_BYTES :], b""
        return told

    def can_take_back(self) -> bool:
        return self._before != b""

    def take_back(self) -> None:
        self.dice, self._before = self._before, b""

    def put_away(self) -> None:
        """Between rounds. Taking back what ended the round brings the dice back."""
        self.dice, self._before = b"", self.dice

    def hand(self, hands: list[int], which: int) -> bytes:
        first = sum(hands[:which])
        return self.dice[first : first + hands[which]]
