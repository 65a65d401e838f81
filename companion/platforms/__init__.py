"""What the app needs from the device it runs on. Whoever starts the app hands it one of these."""

from pathlib import Path
from typing import Protocol

from companion.link import GameStore, Link


class Platform(Protocol):
    data_folder: Path
    # Where exports go and a file chooser starts. None where the system has a picker of its own.
    files_folder: Path | None

    def link(self, history: GameStore | None) -> Link:
        """A link over this device's Bluetooth, with its keys in `data_folder`."""

    async def ask_permissions(self) -> bool:
        """Shows the system's question if Bluetooth needs one. Call `Link.resume` afterwards."""

    def can_fix(self, why: str) -> bool:
        """Whether `fix` has anywhere to go for this problem of the link."""

    def fix(self, why: str) -> None:
        """Opens the system's page on which the user can put it right."""

    def language(self) -> str:
        """The user's language if the app speaks it, else "en"."""

    def addresses(self) -> list[str]:
        """Its own, on the networks that the table's phones may share with it, the likeliest first."""

    def keep_awake(self, awake: bool) -> None: ...

    def vibrate(self, seconds: float) -> None: ...

    async def export(self, name: str, content: bytes) -> str | None:
        """Saves a file and says where, or None if the user backed out. Raises OSError."""

    async def share_picture(self, name: str, png: bytes) -> str | None:
        """Offers it to other apps, or saves it and says where. Raises OSError."""

    async def pick_file(self, limit: int) -> bytes | None:
        """Up to `limit` bytes of a file from the system's picker, or None. Raises OSError."""
