"""The box's words, looked up on the flash so that they take little heap.

The file is a hash table: where each bucket starts, in two bytes, then the buckets' `\\nkey\\ttext` lines.
"""

import struct
from binascii import crc32

from device.firmware.heap import kept_words, open_file
from shared_rules.language import fill

BUCKETS = 128
START_BYTES = 2
_MOST_KEPT = 28  # about as many as a round shows


class Words:
    def __init__(self, language: str) -> None:
        try:
            self.file = open_file("/assets/words-" + language)
        except OSError:  # an update has taken the chosen language away
            self.file = open_file("/assets/words-en")
        self._starts = self.file.read(START_BYTES * (BUCKETS + 1))
        kept_words.clear()

    def say(self, key: str, *blanks: object) -> str:
        text = kept_words.get(key)
        if text is None:
            if len(kept_words) == _MOST_KEPT:
                kept_words.clear()
            text = kept_words[key] = self._look_up(key)
        return fill(text, blanks) if blanks else text

    def say_in_secret(self, key: str, *blanks: object) -> str:
        """For words about hidden dice. If they were kept, a later picture's time could tell of them."""
        return fill(self._look_up(key), blanks)

    def _look_up(self, key: str) -> str:
        name = key.encode()
        start, end = struct.unpack_from("<HH", self._starts, START_BYTES * (crc32(name) % BUCKETS))
        self.file.seek(start)
        bucket = self.file.read(end - start) + b"\n"
        mark = b"\n" + name + b"\t"
        start = bucket.index(mark) + len(mark)
        return bucket[start : bucket.index(b"\n", start)].decode()
