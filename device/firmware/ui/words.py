"""The box's words. A language's file has a line for each: its key, a tab and its text."""

from device.firmware.storage import files
from shared_rules.language import fill

_MOST_KEPT = 400


class Words:
    def __init__(self, language: str) -> None:
        try:
            lines = files.read("/assets/words-" + language)
        except OSError:  # an update has taken the chosen language away
            lines = files.read("/assets/words-en")
        self._texts = dict(line.split(b"\t", 1) for line in lines.split(b"\n"))  # type: ignore[misc]
        # MicroPython looks every new string up among all of the program's names, so they are slow to make.
        self._said: dict[tuple, str] = {}

    def say(self, key: str, *blanks: object) -> str:
        text = self._said.get((key, blanks))
        if text is None:
            if len(self._said) == _MOST_KEPT:
                self._said.clear()
            text = self._said[key, blanks] = self.say_in_secret(key, *blanks)
        return text

    def say_in_secret(self, key: str, *blanks: object) -> str:
        """For words about hidden dice. If they were kept, a later picture's time could tell of them."""
        text = self._texts[key.encode()].decode()
        return fill(text, blanks) if blanks else text
