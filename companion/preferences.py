"""What the user has chosen in the settings, kept in one small file."""

import json
from dataclasses import asdict, dataclass, fields
from pathlib import Path

from companion.words import LANGUAGES

FORMAT = 1


@dataclass
class Preferences:
    sound: bool = True
    vibration: bool = True
    odds: bool = False
    middle: bool = False  # the layout for a phone that lies in the middle of the table
    language: str = ""  # empty follows the phone

    @classmethod
    def load(cls, path: Path) -> "Preferences":
        """Whatever is missing or unreadable has its default, as switches are no loss worth a message."""
        preferences = cls()
        try:
            saved = json.loads(path.read_bytes())
        except (OSError, ValueError, RecursionError):
            return preferences
        if isinstance(saved, dict) and saved.get("format") == FORMAT:
            for field in fields(cls):
                if type(saved.get(field.name)) is field.type:
                    setattr(preferences, field.name, saved[field.name])
        if preferences.language not in LANGUAGES:
            preferences.language = ""
        return preferences

    def save(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(".new")
        draft.write_text(json.dumps({"format": FORMAT, **asdict(self)}))
        draft.replace(path)
