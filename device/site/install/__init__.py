"""The site's second page, which installs a new board over USB with ESP Web Tools."""

from pathlib import Path

from device.site import npm
from device.site.install import index, manifests
from device.site.writing import write

_ESP_WEB_TOOLS = ("esp-web-tools", "10.4.0")
_TOOLS_FOLDER = "esp-web-tools"
_PAGE = Path(__file__).parent / "page"


def build(folder: Path, images: bool) -> None:
    """Without `images` nothing is downloaded from MicroPython's site, and the page can't install."""
    earlier = (folder / _TOOLS_FOLDER, folder / manifests.FOLDER)
    write("the installer's page", folder, files(images), earlier)


def files(images: bool) -> dict[str, bytes]:
    """By path."""
    contents = {file.name: file.read_bytes() for file in _PAGE.iterdir()}
    contents["index.html"] = index.fill(contents["index.html"].decode(), images).encode()
    tools = npm.fetch(*_ESP_WEB_TOOLS)
    for file in [tools / "LICENSE", *(tools / "dist" / "web").iterdir()]:
        contents[f"{_TOOLS_FOLDER}/{file.name}"] = file.read_bytes()
    return contents | (manifests.files() if images else {})
