"""Sounds and buzzes. A cue depends on the public move alone, never on hidden dice."""

from device.firmware.storage import settings
from shared_rules import moves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from device.firmware.board.parts import Parts
    from shared_rules.table import Table

# A cue is its buzz, then pairs of pitch and length. Pitch counts in 20 Hz, and time in 20 ms.
CLICK = b"\0\x96\1"
RATTLE = b"\0\x2d\1\x46\1"
DRUM = b"\0\x0f\1"
NO = b"\0\x14\4\0\1\x0f\6"
WARNING = b"\6\x64\6\x4b\6\x64\6\x4b\6"
FANFARE = b"\x0a\x34\5\x42\5\x4e\5\x69\x0e"
ROLL = b"\3\x3c\1\0\1\x32\1\0\2\x28\2"
LOOK = b"\0\x82\2\xaf\3"
LOUD = b"\x08\xaf\4\x82\4\xaf\4\x82\4\xaf\4"
_CLAIM = b"\2\x58\3\x75\4"
TRUE = b"\6\x42\5\x4e\5\x69\x0a"
BLUFF = b"\x0a\x31\7\x2e\7\x2c\7\x29\x10"
_BUSINESS = b"\2\x4e\4\0\2\x4e\4"


def of_move(do: int, game: "Table") -> bytes:
    if do in (moves.ROLL, moves.REROLL):
        return ROLL
    if do in (moves.LOOK, moves.BELIEVE):
        return LOUD if game.again else LOOK
    if do in (moves.CORRECT, moves.TAKE_BACK):
        return LOUD
    if do in moves.CLAIMS:
        return _CLAIM
    if game.over and do not in moves.REVEALS:
        return FANFARE
    return _BUSINESS


class Cues:
    def __init__(self, parts: "Parts", chosen: bytearray) -> None:
        self._parts = parts
        self._chosen = chosen
        self._notes = b""
        self.playing = False  # a note or a buzz
        self._next_at: int | None = None  # None while silent
        self._buzz = 0
        self.buzzing_until = 0

    def play(self, cue: bytes) -> None:
        """Cues queue up, so that nothing hushes the sound of a look. Mere clicks give way."""
        if self._next_at is None or cue not in (CLICK, RATTLE, DRUM):
            self._notes = self._notes[:16] + cue[1:]
            self._buzz = max(self._buzz, cue[0] * self._chosen[settings.BUZZ])
            self._next_at = self._next_at or 0
            self.playing = True

    def step(self, now: int) -> None:
        if self._buzz:
            self._parts.motor.value(1)
            self.buzzing_until, self._buzz = now + 20 * self._buzz, 0
        elif self.buzzing_until and now >= self.buzzing_until:
            self._parts.motor.value(0)
            self.buzzing_until = 0
        if self._next_at is not None and now >= self._next_at:
            notes = self._notes
            self._parts.tone(20 * notes[0] if notes else 0, bool(self._chosen[settings.LOUD]))
            self._next_at = now + 20 * notes[1] - 5 if notes else None
            self._notes = notes[2:]
        self.playing = self._next_at is not None or self.buzzing_until > 0
