"""The browser's storage as a file system. As on LittleFS, a flush or a close saves all of a file or nothing.

Folders aren't stored: a file's path is its key.
"""

import io
from binascii import a2b_base64, b2a_base64

import vfs
from page import store

_NO_SUCH_FILE = 2
_NO_SPACE = 28
_FILE = 0x8000
_BLOCK_BYTES = 4096
_BLOCKS = 512  # as on the smallest board, and well within what a browser grants

erases = 0  # there are none


def _load(path: str) -> bytes:
    text = store.load(path)
    if text is None:
        raise OSError(_NO_SUCH_FILE)
    return a2b_base64(text)


def _save(path: str, content: bytes) -> None:
    if not store.save(path, b2a_base64(content, newline=False).decode()):
        raise OSError(_NO_SPACE)


class _File:
    def __init__(self, path: str, mode: str) -> None:
        self._path = path
        self._changed = "w" in mode
        self._content = io.BytesIO(b"" if self._changed else _load(path))
        self.read = self._content.read
        self.seek = self._content.seek

    def write(self, content: bytes) -> int:
        self._changed = True
        return self._content.write(content)

    def flush(self) -> None:
        if self._changed:
            self._changed = False
            _save(self._path, self._content.getvalue())

    def close(self) -> None:
        self.flush()

    def __enter__(self) -> "_File":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class _Files:
    """As much of a file system as the firmware uses."""

    def mount(self, readonly: bool, make: bool) -> None:
        pass

    def open(self, path: str, mode: str) -> _File:
        return _File(path, mode)

    def mkdir(self, path: str) -> None:
        pass

    def stat(self, path: str) -> tuple:
        return (_FILE, 0, 0, 0, 0, 0, len(_load(path)), 0, 0, 0)

    def ilistdir(self, folder: str) -> object:
        places = [(path.rpartition("/"), path) for path in store.paths()]
        return iter([(name, _FILE, 0, store.size(path)) for (at, _, name), path in places if at == folder])

    def statvfs(self, path: str) -> tuple:
        taken = sum([store.size(each) // _BLOCK_BYTES + 1 for each in store.paths()])
        return (_BLOCK_BYTES, _BLOCK_BYTES, _BLOCKS, max(0, _BLOCKS - taken))

    def remove(self, path: str) -> None:
        self.stat(path)
        store.remove(path)

    def rename(self, old: str, new: str) -> None:
        _save(new, _load(old))
        store.remove(old)


def remount() -> None:
    """The font, words and bots' tables stay where the page has unpacked them."""
    assets = vfs.VfsPosix("/assets")  # type: ignore[attr-defined]
    vfs.umount("/")
    vfs.mount(assets, "/assets")
    vfs.mount(_Files(), "/")
