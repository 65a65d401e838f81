"""The box's words, looked up on the flash so that they take no heap.

The file is a hash table: where each bucket starts, in two bytes, then the buckets' `\\nkey\\ttext` lines.
"""

import struct
from binascii import crc32

from device.firmware.heap import open_file
from shared_rules.language import fill

BUCKETS = 128
START_BYTES = 2


class Words:
    def __init__(self, language: str) -> None:
        try:
            self._file = open_file("/assets/words-" + language)
        except OSError:  # an update has taken the chosen language away
            self._file = open_file("/assets/words-en")
        self._starts = self._file.read(START_BYTES * (BUCKETS + 1))

    def say(self, key: str, *blanks: object) -> str:
        name = key.encode()
        start, end = struct.unpack_from("<HH", self._starts, START_BYTES * (crc32(name) % BUCKETS))
        self._file.seek(start)
        bucket = self._file.read(end - start) + b"\n"
        mark = b"\n" + name + b"\t"
        start = bucket.index(mark) + len(mark)
        text = bucket[start : bucket.index(b"\n", start)].decode()
        return fill(text, blanks) if blanks else text
