"""What the owner has chosen, and the keys of the paired phones."""

from device.firmware.storage import files
from shared_rules.language import FIRST_LANGUAGES

# A setting's number is its place in the file, so new ones go at the end.
LANGUAGE = 0  # a place in FIRST_LANGUAGES, or _SPELLED
SENSITIVITY = 1
SOUND = 2
BUZZ = 3
HOOD = 4
TURNED = 5  # the picture, by 180 degrees
_CODE = 6  # two letters, which keep their meaning whatever languages are added
_CODE_END = 8
CHOICES = (4, 3, 3, 2, 3, 2, 128, 128)
_DEFAULTS = (0, 1, 1, 1, 0, 0, 0, 0)
_SPELLED = 3  # the language is the one at _CODE
_MOST_PHONES = 7
_KEY_BYTES = 16
# Of the sound, after 0 for soft.
LOUD = 1
SILENT = 2
# Of the hood's sensor.
HOOD_UNKNOWN = 0  # until it is first raised
HOOD_ON = 1
HOOD_OFF = 2


class Settings:
    def __init__(self) -> None:
        self.damaged = False
        self.saving = True
        saved = self._load("settings")
        self.values = bytearray(_DEFAULTS)
        for which, value in enumerate(saved[: len(_DEFAULTS)]):
            self.values[which] = value % CHOICES[which]
        number, letters = self.values[LANGUAGE], self.values[_CODE:_CODE_END]
        self.language = letters.decode() if number == _SPELLED else FIRST_LANGUAGES[number]
        keys = self._load("phones")
        self.keys = [keys[at : at + _KEY_BYTES] for at in range(0, len(keys) - _KEY_BYTES + 1, _KEY_BYTES)]

    def _load(self, name: str) -> bytes:
        try:
            return files.load(name) or b""
        except ValueError:
            files.set_aside(name)
            self.damaged = True
            return b""

    def save(self, name: str, content: bytes) -> None:
        from device.firmware.storage import archive  # it loads the rules, which the logo mustn't wait for

        try:
            archive.making_room(0, lambda: files.save(name, content))
            self.saving = True
        except OSError:
            self.saving = False

    def set(self, which: int, value: int) -> None:
        if self.values[which] != value:
            self.values[which] = value
            self.save("settings", bytes(self.values))

    def set_language(self, code: str) -> None:
        if code != self.language:
            self.language = code
            self.values[LANGUAGE] = FIRST_LANGUAGES.index(code) if code in FIRST_LANGUAGES else _SPELLED
            self.values[_CODE:_CODE_END] = code.encode()
            self.save("settings", bytes(self.values))

    def trust(self, keys: list[bytes]) -> None:
        """The oldest key gives way when there are too many."""
        self.keys = keys[-_MOST_PHONES:]
        self.save("phones", b"".join(self.keys))
