"""Brings the board's files up to date, and never lets it run a mix of old and new.

main.py is the only way into the firmware. It is swapped for a placeholder before anything else changes, and
comes back last, once every other file has been read back. Each swap is a rename, which is all or nothing.
Only a few top-level names are ours: data/ and everything else is left alone.
"""

import ast
import base64
import hashlib
import math
import zlib
from pathlib import PurePosixPath

from tqdm import tqdm

from device.problem import Problem
from device.tools.commands.flash import builds
from device.tools.commands.flash.builds import BOARD_FILE
from device.tools.commands.flash.file_system import BLOCK, Damaged
from device.tools.commands.flash.repl import Prompt

PLACEHOLDER = b'print("Bluffbox is half installed. Run bluffbox flash again.")\n'
_MAIN = "main.py"
# Ours even when this release has nothing to put there.
_OURS = {"assets", "device", "shared_rules", "loader.mpy", "psram"}
_SCRATCH = "bluffbox.new"
_READ_BYTES = 1024
_PIECE_BYTES = 16_384
_BLOCKS_A_FOLDER = 2
_SPARE_BLOCKS = 8  # LittleFS writes a block's new copy before it frees the old one, and folders grow

# A line for each file (path, size, SHA-256) and folder (path, 0, None), contents first.
_SURVEY = """
import binascii, hashlib, os
def survey(path):
    FOLDER = 0x4000
    try:
        mode, _, _, _, _, _, size, *_ = os.stat('/' + path)
    except OSError:
        return
    if mode & FOLDER:
        for name in os.listdir('/' + path):
            survey(path + '/' + name)
        print(repr((path, 0, None)) + ',')
        return
    digest = hashlib.sha256()
    with open('/' + path, 'rb') as file:
        for _ in range(0, size, 512):
            digest.update(file.read(512))
    print(repr((path, size, binascii.hexlify(digest.digest()).decode())) + ',')
"""
# mpremote's own way sends a file as escaped text, which takes nearly four times as long.
_UNPACK = """
import binascii, deflate, io
def unpack(text):
    return deflate.DeflateIO(io.BytesIO(binascii.a2b_base64(text)), deflate.ZLIB).read()
"""


def build(prompt: Prompt) -> tuple[str, str] | None:
    """The board and display that the last run was given."""
    return builds.parse(_read(prompt, BOARD_FILE))


def of_another_program(prompt: Prompt, wanted: dict[str, bytes]) -> list[str]:
    """The files and folders that would be replaced, unless they are a Bluffbox's."""
    if build(prompt) or _read(prompt, _MAIN) == PLACEHOLDER:
        return []
    return [root for root in _roots(wanted) if prompt.link.fs_exists("/" + root)]


def has_own_boot(prompt: Prompt) -> bool:
    """MicroPython's own boot.py is all comments."""
    return any(line.strip()[:1] not in (b"", b"#") for line in _read(prompt, "boot.py").splitlines())


def install(prompt: Prompt, wanted: dict[str, bytes]) -> tuple[int, int]:
    """Returns how many files were copied, and how many removed."""
    link = prompt.link
    link.exec(_SURVEY + _UNPACK)
    roots = [*_roots(wanted), _SCRATCH]
    folders = {str(folder) for path in wanted for folder in PurePosixPath(path).parents[:-1]}
    goal = dict.fromkeys(folders) | {path: _digest(content) for path, content in wanted.items()}
    found, sizes = _survey(prompt, roots)
    if found == goal:
        return 0, 0
    stale = [path for path in found if path not in goal or (found[path] is None) != (goal[path] is None)]
    changed = [path for path in wanted if found.get(path) != goal[path] and path not in (_MAIN, BOARD_FILE)]
    new_folders = sorted(folder for folder in folders if folder in stale or folder not in found)
    taken = sum(_blocks(len(wanted[path])) for path in changed) + _BLOCKS_A_FOLDER * len(new_folders)
    freed = sum(_blocks(sizes.get(path, 0)) for path in {*stale, *changed})
    _check_room(prompt, taken - freed)

    _swap(prompt, _MAIN, PLACEHOLDER)
    # Early, so that a second run knows the choice of an interrupted one.
    _swap(prompt, BOARD_FILE, wanted[BOARD_FILE])
    stale = [path for path in stale if path != _SCRATCH]
    for path in stale:
        link.exec(f"os.{'remove' if found[path] else 'rmdir'}({'/' + path!r})")
    # LittleFS keeps a file's old blocks until the new ones are written, and a full flash can't hold both.
    for path in changed:
        if found.get(path):
            link.exec(f"os.remove({'/' + path!r})")
    for folder in new_folders:
        link.exec(f"os.mkdir({'/' + folder!r})")
    _copy(prompt, {path: wanted[path] for path in changed})
    if _survey(prompt, roots)[0] != goal | {_MAIN: _digest(PLACEHOLDER)}:
        raise _garbled()
    _swap(prompt, _MAIN, wanted[_MAIN])
    copied = [path for path in wanted if found.get(path) != goal[path]]
    removed = [path for path in stale if found[path]]
    return len(copied), len(removed)


def _roots(wanted: dict[str, bytes]) -> list[str]:
    return sorted(_OURS | {path.split("/")[0] for path in wanted})


def _copy(prompt: Prompt, contents: dict[str, bytes]) -> None:
    with tqdm(desc="Copying", total=sum(map(len, contents.values())), unit="B", unit_scale=True) as bar:
        for path, content in contents.items():
            _write(prompt, path, content, bar)


def _write(prompt: Prompt, path: str, content: bytes, bar: tqdm | None = None) -> None:
    prompt.link.exec(f"file = open({'/' + path!r}, 'wb')")
    for start in range(0, len(content), _PIECE_BYTES):
        piece = content[start : start + _PIECE_BYTES]
        prompt.link.exec(f"file.write(unpack({base64.b64encode(zlib.compress(piece))!r}))")
        if bar is not None:
            bar.update(len(piece))
    prompt.link.exec("file.close()")


def _survey(prompt: Prompt, roots: list[str]) -> tuple[dict[str, str | None], dict[str, int]]:
    lines = prompt.link.exec(f"for root in {roots!r}: survey(root)")
    entries = ast.literal_eval(f"[{lines.decode()}]")
    return {path: digest for path, _, digest in entries}, {path: size for path, size, _ in entries}


def _check_room(prompt: Prompt, blocks: int) -> None:
    """Before anything changes, so that a full board goes on running what it has."""
    size, _, total, free = prompt.link.eval("os.statvfs('/')[:4]")
    if not size:
        raise Damaged
    free = free if 0 <= free <= total else 0  # folders are counted twice, so near the end it wraps
    short = (blocks + _SPARE_BLOCKS) * BLOCK - free * size
    if short > 0:
        raise Problem(
            f"The board's flash is {short // 1024} KB short of room. Delete some files with mpremote, "
            "or start afresh with `bluffbox flash --erase`."
        )


def _swap(prompt: Prompt, path: str, content: bytes) -> None:
    _write(prompt, _SCRATCH, content)
    if _read(prompt, _SCRATCH) != content:
        raise _garbled()
    prompt.link.exec(f"os.rename({'/' + _SCRATCH!r}, {'/' + path!r})")


def _read(prompt: Prompt, path: str) -> bytes:
    link = prompt.link
    return bytes(link.fs_readfile("/" + path, _READ_BYTES)) if link.fs_exists("/" + path) else b""


def _garbled() -> Problem:
    return Problem("A file arrived damaged. Run the same command again, if need be with another cable.")


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _blocks(size: int) -> int:
    return math.ceil(size / BLOCK)
