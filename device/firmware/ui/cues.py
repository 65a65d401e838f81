"""Sounds and buzzes. A cue depends on the public move alone, never on hidden dice."""

from device.firmware.storage import settings
from shared_rules import moves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from device.firmware.board.parts import Parts
    from shared_rules.table import Table

# Pitches in hertz, named by the nearest note.
_REST = 0
_D4 = 300
_G4 = 400
_G5 = 800
_A_FLAT5 = 820
_A5 = 880
_B_FLAT5 = 920
_B5 = 980
_C6 = 1040
_D6 = 1200
_E6 = 1320
_F6 = 1400
_F_SHARP6 = 1500
_G6 = 1560
_A6 = 1760
_B6 = 2000
_C7 = 2100
_D7 = 2340
_E7 = 2600
_G7 = 3000
_A7 = 3500

# A cue is the milliseconds of its buzz, and then the pitch and the milliseconds of each note.
CLICK = (0, _G7, 20)
RATTLE = (0, _B_FLAT5, 20, _F6, 20)
DRUM = (0, _D4, 20)
NO = (0, _G4, 80, _REST, 20, _D4, 120)
WARNING = (120, _B6, 120, _F_SHARP6, 120, _B6, 120, _F_SHARP6, 120)
FANFARE = (200, _C6, 100, _E6, 100, _G6, 100, _C7, 280)
ROLL = (60, _D6, 20, _REST, 20, _B5, 20, _REST, 40, _G5, 40)
LOOK = (0, _E7, 40, _A7, 60)
LOUD = (160, _A7, 80, _E7, 80, _A7, 80, _E7, 80, _A7, 80)
TRUE = (120, _E6, 100, _G6, 100, _C7, 200)
BLUFF = (200, _B5, 140, _B_FLAT5, 140, _A5, 140, _A_FLAT5, 320)
NEXT_PLAYER = (80, _C6, 60, _REST, 20, _G6, 60, _REST, 20, _C7, 100)
RESTART = (400, _A7, 160, _C7, 160, _A7, 160, _C7, 160, _F_SHARP6, 160, _C6, 320)
_CLAIM = (40, _A6, 60, _D7, 80)
_BUSINESS = (40, _G6, 80, _REST, 40, _G6, 80)

_MOST_QUEUED = 16  # numbers: eight notes
_EARLY_MS = 5  # a note may end this much early, rather than a whole step late


def of_move(kind: int, game: "Table") -> tuple[int, ...]:
    if kind in (moves.ROLL, moves.REROLL):
        return ROLL
    if kind in (moves.LOOK, moves.BELIEVE):
        return LOUD if game.again else LOOK
    if kind in (moves.CORRECT, moves.TAKE_BACK, moves.WAVE_OFF):
        return LOUD
    if kind == moves.VERDICT and game.result and game.result.overruled:
        return LOUD
    if kind == moves.RESTART:
        return RESTART
    if kind in moves.CLAIMS or kind == moves.SPEAK:
        return _CLAIM
    if game.over and kind in moves.BY_THE_TABLE:
        return FANFARE
    return _BUSINESS


class Cues:
    def __init__(self, parts: "Parts", setting_values: bytearray) -> None:
        self._parts = parts
        self._setting_values = setting_values
        self.playing = False  # a note or a buzz
        self.buzzing_until = 0
        self._notes: tuple[int, ...] = ()
        self._next_at: int | None = None  # None while silent
        self._buzz_ms = 0

    def play(self, cue: tuple[int, ...]) -> None:
        """Cues queue up, so that nothing hushes the sound of a look. Mere clicks give way."""
        if self._next_at is not None and cue in (CLICK, RATTLE, DRUM):
            return
        if self._setting_values[settings.SOUND] != settings.SILENT:
            self._notes = self._notes[:_MOST_QUEUED] + cue[1:]
        if self._setting_values[settings.BUZZ] and self._parts.board.has_motor:
            self._buzz_ms = max(self._buzz_ms, cue[0])
        self._next_at = self._next_at or 0
        self.playing = True

    def step(self, now: int) -> None:
        if self._buzz_ms:
            self._parts.motor.value(1)
            self.buzzing_until = now + self._buzz_ms
            self._buzz_ms = 0
        elif self.buzzing_until and now >= self.buzzing_until:
            self._parts.motor.value(0)
            self.buzzing_until = 0
        if self._next_at is not None and now >= self._next_at:
            self._next_note(now)
        self.playing = self._next_at is not None or self.buzzing_until > 0

    def _next_note(self, now: int) -> None:
        if self._notes:
            hertz, ms = self._notes[:2]
            self._notes = self._notes[2:]
            self._parts.tone(hertz, self._setting_values[settings.SOUND] >= settings.LOUD, ms)
            self._next_at = now + ms - _EARLY_MS
        else:
            self._parts.tone(_REST)
            self._next_at = None
