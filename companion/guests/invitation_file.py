"""What an open invitation leaves on the disk, so that it comes back when the app restarts."""

import json
import os
import re
import time
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

VERSION = 2
_READABLE_VERSIONS = (1, VERSION)  # the first also lists seats, which the box knows better
_GOOD_FOR_SECONDS = 6 * 3600  # after the last move
_OWNER_ONLY = 0o600
_PORTS = range(65536)
_TOKEN = re.compile("[0-9a-z]{13}")
_CODE = re.compile("([0-9A-Z]{10})?")


@dataclass(frozen=True)
class SavedInvitation:
    token: str
    port: int
    own_code: str = ""  # of the host's seat


def save(path: Path, invitation: SavedInvitation) -> None:
    """If it fails, the guests only have to scan again after a restart."""
    fresh = path.with_suffix(".new")
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with open(fresh, "w", opener=lambda name, flags: os.open(name, flags, _OWNER_ONLY)) as file:
            json.dump({"version": VERSION, **asdict(invitation)}, file)
        fresh.replace(path)


def renew(path: Path) -> None:
    with suppress(OSError):
        os.utime(path)


def remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


def load(path: Path) -> SavedInvitation | None:
    """None if there is none from this evening that can be read."""
    try:
        is_fresh = time.time() - path.stat().st_mtime <= _GOOD_FOR_SECONDS
        saved = json.loads(path.read_bytes())
        invitation = SavedInvitation(saved["token"], int(saved["port"]), saved.get("own_code", ""))
        is_sound = (
            _TOKEN.fullmatch(invitation.token)
            and invitation.port in _PORTS
            and _CODE.fullmatch(invitation.own_code)
        )
        return invitation if is_fresh and is_sound and saved["version"] in _READABLE_VERSIONS else None
    except (OSError, ValueError, KeyError, TypeError, OverflowError):
        return None
