"""The box's words, looked up on the flash so that they take no heap.

The file is a hash table: where each bucket starts, in two bytes, then the buckets' `\\nkey\\ttext` lines.
"""

import struct
from binascii import crc32

from device.firmware.heap import open_file

BUCKETS = 128


class Words:
    def __init__(self, language: str) -> None:
        self._file = open_file("/assets/words-" + language)
        self._starts = self._file.read(2 * (BUCKETS + 1))

    def say(self, key: str, *blanks: object) -> str:
        name = key.encode()
        start, end = struct.unpack_from("<HH", self._starts, 2 * (crc32(name) % BUCKETS))
        self._file.seek(start)
        bucket = self._file.read(end - start) + b"\n"
        mark = b"\n" + name + b"\t"
        start = bucket.index(mark) + len(mark)
        text = bucket[start : bucket.index(b"\n", start)].decode()
        return text.format(*blanks) if blanks else text
