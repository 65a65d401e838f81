"""The box's words. A language's file has a line with each key, and after it a line with its text."""

from device.firmware.storage import files
from device.firmware.ui.kit.memo import memoised
from shared_rules.language import fill


class Words:
    def __init__(self, language: str) -> None:
        try:
            content = files.read("/assets/words-" + language)
        except OSError:  # an update has taken the chosen language away
            content = files.read("/assets/words-en")
        lines = content.split(b"\n")
        self._texts = dict(zip(lines[::2], lines[1::2]))
        self.say = memoised(self._say)

    def _say(self, key: str, *blanks: object) -> str:
        text = self._texts[key.encode()].decode()
        return fill(text, blanks) if blanks else text
