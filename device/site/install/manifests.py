"""What ESP Web Tools writes to each board: the same two parts as `bluffbox flash`, and a manifest of them."""

import json
from importlib.metadata import version

from device.firmware.board.boards import BOARDS
from device.site.install.variants import BoardVariant, variants_of
from device.tools.commands.flash import builds, file_system, image

FOLDER = "images"


def files() -> dict[str, bytes]:
    """By path. Boards that take the same MicroPython share its file."""
    contents = {}
    for build in sorted({build for board in BOARDS.values() for build in board.images.values()}):
        contents[image.file_name(build)] = image.download(build, "build the site with --no-images")
    for board in BOARDS.values():
        for variant in variants_of(board):
            for display in builds.displays_on(board):
                name = f"{variant.name}-{display}"  # install.js puts it together in the same way
                flash_bytes = variant.flash_mb * file_system.MB
                contents[f"{name}.bin"] = file_system.make(builds.files(board, display), flash_bytes)
                contents[f"{name}.json"] = _manifest(variant, f"{name}.bin")
    return {f"{FOLDER}/{name}": content for name, content in contents.items()}


def _manifest(variant: BoardVariant, file_system_name: str) -> bytes:
    board = variant.board
    parts = [
        {"path": image.file_name(board.images[variant.psram]), "offset": board.chip.image_offset},
        {"path": file_system_name, "offset": image.FILES_AT},
    ]
    manifest = {
        "name": "Bluffbox",
        "version": version("bluffbox"),
        "new_install_improv_wait_time": 0,  # a box has no Wi-Fi to set up
        "builds": [{"chipFamily": board.chip.name, "parts": parts}],
    }
    return json.dumps(manifest, indent=2).encode()
