"""The key that each paired box gave this phone."""

import json
import os
import tempfile
from itertools import count
from pathlib import Path

from shared_rules import wire
from shared_rules.refusal import Malformed, Refused, Unavailable

FORMAT = 1
BOX_ID_BYTES = 6
MAX_BOXES = 100
MAX_FILE = 64_000


class Keys:
    """Trouble with the file never stops a game: it is left in `problem`, and the keys last for this run."""

    def __init__(self, path: Path | str) -> None:
        self.path = Path(path)
        self.problem: Refused | None = None
        self._keys: dict[bytes, bytes] = {}
        try:
            with self.path.open("rb") as file:
                self._keys = _parse(file.read(MAX_FILE))
        except FileNotFoundError:
            pass
        except (OSError, ValueError, LookupError, TypeError, RecursionError):
            self._set_aside()

    def boxes(self) -> list[bytes]:
        """The ids of the paired boxes, the one last used first."""
        return list(self._keys)

    def get(self, box_id: bytes) -> bytes | None:
        return self._keys.get(box_id)

    def put(self, box_id: bytes, key: bytes) -> None:
        """Also marks the box as the one last used."""
        last_used = next(iter(self._keys.items()), None)
        if last_used != (box_id, key):
            others = [entry for entry in self._keys.items() if entry[0] != box_id]
            self._keys = dict([(box_id, key), *others][:MAX_BOXES])
            self._save()

    def forget(self, box_id: bytes) -> None:
        if self._keys.pop(box_id, None):
            self._save()

    def _set_aside(self) -> None:
        names = (self.path.with_name(f"{self.path.name}.damaged-{number}") for number in count(1))
        try:
            aside = self.path.rename(next(name for name in names if not name.exists()))
            self.problem = Malformed("keys-damaged", aside.name)
        except OSError:
            self.problem = Unavailable("keys-unsaved")

    def _save(self) -> None:
        boxes = [{"id": box_id.hex(), "key": key.hex()} for box_id, key in self._keys.items()]
        try:
            _replace(self.path, json.dumps({"format": FORMAT, "boxes": boxes}, indent=1))
            self.problem = None
        except OSError:
            self.problem = Unavailable("keys-unsaved")


def _parse(raw: bytes) -> dict[bytes, bytes]:
    stored = json.loads(raw)
    if stored["format"] != FORMAT:
        raise ValueError("another format")
    keys = {bytes.fromhex(box["id"]): bytes.fromhex(box["key"]) for box in stored["boxes"]}
    if any((len(box_id), len(key)) != (BOX_ID_BYTES, wire.KEY_BYTES) for box_id, key in keys.items()):
        raise ValueError("not a key")
    return keys


def _replace(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    # mkstemp makes the file readable by the user alone.
    handle, draft = tempfile.mkstemp(dir=path.parent, prefix=path.name)
    try:
        with open(handle, "w", encoding="ascii") as file:
            file.write(text)
            file.flush()
            os.fsync(handle)
        os.replace(draft, path)
    finally:
        Path(draft).unlink(missing_ok=True)
