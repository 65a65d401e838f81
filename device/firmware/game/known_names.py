"""The names that this box has known, the latest first, so that a table with no phone can pick from them.

The file is a version byte, and then the names in UTF-8 with a line break between them.
"""

from device.firmware.storage import files
from shared_rules.game_setup import read_name
from shared_rules.refusal import Malformed

_FILE = "names"
_VERSION = b"\1"
_BETWEEN = b"\n"
_MOST_BYTES = 255  # of a small file


def load() -> list[str]:
    try:
        content = files.load(_FILE) or b""
        if not content.startswith(_VERSION):
            return []
        return [read_name(raw) for raw in content[len(_VERSION) :].split(_BETWEEN)]
    except (ValueError, Malformed):
        files.set_aside(_FILE)
        return []


def remember(names: list[str]) -> None:
    """The oldest give way. A flash that refuses costs only the memory."""
    if not any(names):
        return
    known = load()
    latest: list[str] = []
    room = _MOST_BYTES
    for name in names + known:
        if name and name not in latest:
            room -= len(_BETWEEN) + len(name.encode())
            if room >= 0:
                latest.append(name)
    try:
        if latest != known:
            files.save(_FILE, _VERSION + _BETWEEN.join([name.encode() for name in latest]))
    except OSError:
        pass


def forget() -> None:
    files.remove(_FILE)
