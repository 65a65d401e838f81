"""The site's second page, which installs a new board over USB with ESP Web Tools."""

import shutil
from pathlib import Path

from device.problem import Problem
from device.site import npm
from device.site.install import index, manifests

_ESP_WEB_TOOLS = ("esp-web-tools", "10.4.0")
_TOOLS_FOLDER = "esp-web-tools"
_PAGE = Path(__file__).parent / "page"


def build(folder: Path, images: bool) -> None:
    """Without `images` nothing is downloaded from MicroPython's site, and the page can't install."""
    contents = files(images)
    try:
        for earlier in (folder / _TOOLS_FOLDER, folder / manifests.FOLDER):
            if earlier.exists():
                shutil.rmtree(earlier)
        for path, content in contents.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(content)
    except OSError as error:
        raise Problem(f"Can't write the installer's page into {folder} ({error.strerror}).") from error


def files(images: bool) -> dict[str, bytes]:
    """By path."""
    contents = {file.name: file.read_bytes() for file in _PAGE.iterdir()}
    contents["index.html"] = index.fill(contents["index.html"].decode(), images).encode()
    tools = npm.fetch(*_ESP_WEB_TOOLS)
    for file in [tools / "LICENSE", *(tools / "dist" / "web").iterdir()]:
        contents[f"{_TOOLS_FOLDER}/{file.name}"] = file.read_bytes()
    return contents | (manifests.files() if images else {})
