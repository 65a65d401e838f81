"""The app on a laptop, or beside the virtual box."""

import locale
import os
import re
import sys
from itertools import count
from pathlib import Path

import ifaddr
import platformdirs

from companion.link import GameStore, Keys, Link
from companion.link.bluetooth import Bluetooth
from companion.link.macos import MacBluetooth
from companion.words import LANGUAGES

from .networks import at_the_table

# Containers, virtual machines and tunnels: how their interfaces' names begin, and what is in the description
# that Windows gives in place of a name.
_VIRTUAL = re.compile(
    r"^(br-|cni|docker|lx[cd]br|podman|tap|u?tun|vboxnet|veth|virbr|vmnet|wg|zt)"
    r"|anyconnect|hamachi|tailscale|virtualbox|vmware|vpn|wintun|wireguard|zerotier",
    re.IGNORECASE,
)
# These mostly serve virtual machines too, but may hold the computer's only address, or its hotspot's.
_DOUBTFUL = re.compile("^bridge|hyper-v", re.IGNORECASE)


class Desktop:
    def __init__(self, data_folder: Path | None = None, files_folder: Path | None = None) -> None:
        self.data_folder = data_folder or platformdirs.user_data_path("bluffbox", appauthor=False)
        self.files_folder: Path | None = files_folder or platformdirs.user_downloads_path()

    def link(self, history: GameStore | None) -> Link:
        bluetooth = MacBluetooth if sys.platform == "darwin" else Bluetooth
        return Link(Keys(self.data_folder / "keys.json"), history, bluetooth=bluetooth)

    async def ask_permissions(self) -> bool:
        return True  # macOS asks by itself at the first scan

    def can_fix(self, why: str) -> bool:
        return False

    def fix(self, why: str) -> None:
        pass

    def language(self) -> str:
        asked = map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
        # Windows sets none of those, and spells its locales as "German_Germany".
        name = next(filter(None, asked), None) or locale.getlocale()[0] or ""
        code = locale.normalize(name.split("_")[0])[:2]
        return code if code in LANGUAGES else "en"

    def addresses(self) -> list[str]:
        real = [each for each in ifaddr.get_adapters() if not _VIRTUAL.search(each.nice_name)]
        doubtful = [each for each in real if _DOUBTFUL.search(each.nice_name)]
        return _addresses_of([each for each in real if each not in doubtful]) + _addresses_of(doubtful)

    def keep_awake(self, awake: bool) -> None:
        pass

    def vibrate(self, seconds: float) -> None:
        pass

    async def export(self, name: str, content: bytes) -> str | None:
        assert self.files_folder
        self.files_folder.mkdir(parents=True, exist_ok=True)
        first = path = self.files_folder / Path(name).name
        numbers = count(2)
        while path.exists():
            path = first.with_stem(f"{first.stem}-{next(numbers)}")
        # Under another name until it is whole, so that a full disk leaves nothing that passes for a backup.
        partial = path.with_name(path.name + ".part")
        try:
            partial.write_bytes(content)
            partial.rename(path)
        finally:
            partial.unlink(missing_ok=True)
        return str(path)

    async def share_picture(self, name: str, png: bytes) -> str | None:
        return await self.export(name, png)

    async def pick_file(self, limit: int) -> bytes | None:
        return None


def _addresses_of(adapters: list[ifaddr.Adapter]) -> list[str]:
    return at_the_table(
        address.ip for each in adapters for address in each.ips if isinstance(address.ip, str)
    )
