"""Picks a file to import, where the system has no picker that we can call."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from kivy.uix.widget import Widget

from companion.history import importing
from companion.screens.kit import Button, Page, Paragraph, Scroll, Stack, Stage, entry, heading

STEP = 30


class Chooser(Page):
    def __init__(self, stage: Stage, folder: Path, chosen: Callable[[Path], object]) -> None:
        super().__init__(stage)
        self.folder, self.chosen, self.count = folder.absolute(), chosen, STEP

    def build(self) -> Widget:
        say, up = self.say, self.folder.parent
        try:
            games, folders = self._contents()
            note = "" if games else say("past-no-files")
        except OSError as error:
            games, folders, note = [], [], say("past-no-folder", error.strerror)
        found = [(path, "die", self._choose) for path in games] + [(p, "menu", self._enter) for p in folders]
        return self.frame(
            say("past-import"),
            Scroll(
                heading(_printable(self.folder.name or self.folder)),
                entry("up", say("past-up"), lambda: self._enter(up), lead="up", trail=None)
                if up != self.folder
                else None,
                Stack(Paragraph(note, 16), pad=(6, 8)) if note else None,
                *(
                    entry("file-" + path.name, _printable(path.name), partial(action, path), lead=shape)
                    for path, shape, action in found[: self.count]
                ),
                Button("more", say("past-more"), self._more) if len(found) > self.count else None,
            ),
        )

    def _contents(self) -> tuple[list[Path], list[Path]]:
        """Files that may be saved games, newest first, and folders by name."""
        paths = [path for path in self.folder.iterdir() if not path.name.startswith(".")]
        games = [path for path in paths if path.suffix.lower() in importing.SUFFIXES and path.is_file()]
        folders = sorted(filter(Path.is_dir, paths), key=lambda path: path.name.casefold())
        return sorted(games, key=lambda path: -path.stat().st_mtime), folders

    def _enter(self, folder: Path) -> None:
        self.folder, self.count = folder, STEP
        self.rebuild_from_top()

    def _more(self) -> None:
        self.count += STEP
        self.rebuild()

    def _choose(self, path: Path) -> None:
        self.stage.back()
        self.chosen(path)


def _printable(name: object) -> str:
    return str(name).encode(errors="replace").decode()
