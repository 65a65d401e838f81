"""The board's LittleFS, made and read on this computer."""

import math
from collections.abc import Callable
from pathlib import PurePosixPath
from typing import Any

from littlefs import LittleFS, LittleFSError, UserContext

from device.problem import Problem
from device.tools.commands.flash.image import FILES_AT

BLOCK = 4096
SUPERBLOCK_BYTES = 2 * BLOCK  # without these two blocks there is no file system
MB = 1024 * 1024

# As MicroPython mounts it.
_FORMAT = {"block_size": BLOCK, "read_size": 32, "prog_size": 32, "cache_size": 128, "disk_version": 0x20001}
_INLINE_BYTES = 128  # a file up to this size is kept in its folder's block
_NAME_AT = 8
_GROWTH_BLOCKS = 8
_FREE_BLOCKS = 16  # the firmware drops old games to keep so many


def make(files: dict[str, bytes], flash_bytes: int) -> bytes:
    """The start of a file system for that flash. The rest needs no erasing: LittleFS does that as it goes.

    LittleFS scatters its blocks. So it is made as small as will hold the files, and then told its true size.
    """
    all_blocks = (flash_bytes - FILES_AT) // BLOCK
    sizes = [len(content) for content in files.values() if len(content) > _INLINE_BYTES]
    least = SUPERBLOCK_BYTES // BLOCK + sum(math.ceil(size / BLOCK) for size in sizes)
    for blocks in range(least, all_blocks - _FREE_BLOCKS + 1, _GROWTH_BLOCKS):
        try:
            return _make(files, blocks, all_blocks)
        except LittleFSError as error:
            if error.code != LittleFSError.Error.LFS_ERR_NOSPC:
                raise
    raise Problem(
        f"{math.ceil(least * BLOCK / 1024)} KB of firmware and games don't fit on a board with "
        f"{flash_bytes // MB} MB of flash. Use one with more. Nothing was changed."
    )


def _make(files: dict[str, bytes], blocks: int, all_blocks: int) -> bytes:
    flash = UserContext(blocks * BLOCK)
    volume = LittleFS(flash, block_count=blocks, **_FORMAT)  # type: ignore[arg-type]
    for path, content in sorted(files.items()):
        volume.makedirs(str(PurePosixPath("/", path).parent), exist_ok=True)
        with volume.open(path, "wb", buffering=0) as file:
            file.write(content)
    volume.fs_grow(all_blocks)
    volume.unmount()
    return bytes(flash.buffer)


class Damaged(Problem):
    def __init__(self) -> None:
        super().__init__("The board's file system is damaged. `bluffbox flash --erase` starts afresh.")


class _Blocks(UserContext):
    """Fetches each block when it is first needed."""

    def __init__(self, read: Callable[[int, int], bytes]) -> None:
        self._read = read
        self._fetched: dict[int, bytes] = {}
        self.failure: BaseException | None = None

    def block(self, number: int) -> bytes:
        if number not in self._fetched:
            self._fetched[number] = self._read(FILES_AT + number * BLOCK, BLOCK)
        return self._fetched[number]

    def read(self, cfg: Any, block: int, off: int, size: int) -> bytearray:
        # No exception gets through LittleFS's C code, so it is kept for afterwards.
        try:
            if not self.failure:
                return bytearray(self.block(block)[off : off + size])
        except BaseException as failure:
            self.failure = failure
        return bytearray(b"\xff" * size)


class Reader:
    """A board's files, straight off its flash: that needs no working MicroPython, and changes nothing."""

    def __init__(self, read: Callable[[int, int], bytes], flash_bytes: int) -> None:
        self._blocks = _Blocks(read)
        count = (flash_bytes - FILES_AT) // BLOCK
        self._volume = LittleFS(self._blocks, mount=False, block_count=count, **_FORMAT)  # type: ignore[arg-type]
        # A power cut can spoil one of the two.
        self.exists = any(self._blocks.block(block).startswith(b"littlefs", _NAME_AT) for block in (0, 1))

    def paths(self) -> list[str]:
        """Of all files. Raises Damaged. It must come before `read`."""
        return self._guarded(self._list) if self.exists else []

    def read(self, path: str) -> bytes:
        return bytes(self._guarded(lambda: self._read(path)))

    def _list(self) -> list[str]:
        self._volume.mount()
        found = self._volume.walk("/")
        return [f"{folder}/{name}".lstrip("/") for folder, _, names in found for name in names]

    def _read(self, path: str) -> bytes:
        with self._volume.open(path, "rb", buffering=0) as file:
            return bytes(file.read())

    def _guarded(self, step: Callable[[], Any]) -> Any:
        try:
            return step()
        except (LittleFSError, OSError, UnicodeError):
            raise Damaged from None
        finally:
            if self._blocks.failure:
                raise self._blocks.failure
