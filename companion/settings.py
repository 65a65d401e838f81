"""The user's preferences while the app runs, and the language that follows from them."""

from collections.abc import Callable, Collection
from dataclasses import replace
from pathlib import Path
from typing import Any

from .preferences import Preferences


class Settings:
    """Each listener is called after a change, with the names of the preferences that were set."""

    def __init__(self, path: Path, own_language: str) -> None:
        self.preferences = Preferences.load(path)
        self.listeners: list[Callable[[Collection[str]], object]] = []
        self._path = path
        self._own_language = own_language

    @property
    def language(self) -> str:
        return self.preferences.language or self._own_language

    def change(self, **changes: Any) -> None:
        """Raises OSError if they can't be saved. They hold for this run all the same."""
        self.preferences = replace(self.preferences, **changes)
        for listener in self.listeners:
            listener(changes.keys())
        self.preferences.save(self._path)
