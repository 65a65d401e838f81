"""What an open invitation leaves on the disk, so that its guests find their seats after the app's restart."""

import json
import os
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from shared_rules.game_setup import MAX_PLAYERS

from .guest import Guest

VERSION = 1
_GOOD_FOR_SECONDS = 6 * 3600
_OWNER_ONLY = 0o600


@dataclass(frozen=True)
class Note:
    token: str
    port: int
    game_id: bytes
    seated: dict[str, Guest]  # by the secret that each browser goes by

    def to_text(self) -> str:
        seated = {
            secret: [guest.seat, guest.since, guest.sample.hex(), guest.has_code]
            for secret, guest in self.seated.items()
        }
        fields = {"token": self.token, "port": self.port, "game": self.game_id.hex(), "seated": seated}
        return json.dumps({"version": VERSION, **fields})


def save(path: Path, text: str) -> None:
    """If it fails, the guests only have to scan again after a restart."""
    fresh = path.with_suffix(".new")
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with open(fresh, "w", opener=lambda name, flags: os.open(name, flags, _OWNER_ONLY)) as file:
            file.write(text)
        fresh.replace(path)


def remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


def load(path: Path) -> Note | None:
    """None if there is none from this evening that can be read."""
    try:
        if time.time() - path.stat().st_mtime > _GOOD_FOR_SECONDS:
            return None
        saved = json.loads(path.read_bytes())
        if saved["version"] != VERSION:
            return None
        seated = {secret: _guest(*fields) for secret, fields in saved["seated"].items()}
        return Note(str(saved["token"]), int(saved["port"]), bytes.fromhex(saved["game"]), seated)
    except (OSError, ValueError, KeyError, TypeError, AttributeError):
        return None


def _guest(seat: int, since: int, sample: str, has_code: bool) -> Guest:
    if not 0 <= seat < MAX_PLAYERS:
        raise ValueError
    return Guest(int(seat), int(since), sample=bytes.fromhex(sample), has_code=bool(has_code))
