"""Writes the static site. Every address in it is relative, so it works under any path."""

import hashlib
import html
import json
from pathlib import Path
from string import Template

from companion import words
from device.problem import Problem
from device.site import firmware, install, npm
from device.site.writing import write

_MICROPYTHON = ("@micropython/micropython-webassembly-pyscript", "1.29.0-6")
_PAGE = Path(__file__).parent / "page"
_MANIFEST = "bluffbox.webmanifest"
_AT_THE_TOP = ("index.html", "offline.js", "icon.png", _MANIFEST)
_FOLDER = "box-"  # and a hash of the files, so that no cache can mix two builds
_HASH_DIGITS = 12
_WORD = "site-"  # begins the keys of the page's words


def build(out: Path, images: bool) -> None:
    """Into a folder that is new or empty, or over an earlier build."""
    if out.is_dir() and any(out.iterdir()) and not (out / _MANIFEST).exists():
        raise Problem(f"{out} has other files in it: name a new or empty folder.")
    write("the site", out, first_page(), earlier=out.glob(_FOLDER + "[0-9a-f]" * _HASH_DIGITS))
    install.build(out / "install", images)


def first_page() -> dict[str, bytes]:
    """Its files, by path."""
    micropython = npm.fetch(*_MICROPYTHON)
    files = {file.name: file.read_bytes() for file in sorted(_PAGE.iterdir())}
    files["micropython.js"] = (micropython / "micropython.mjs").read_bytes()
    files["micropython.wasm"] = (micropython / "micropython.wasm").read_bytes()
    files["flash.bin"] = firmware.packed()
    page_words = _words()

    digest = hashlib.sha256(b"".join(files.values()) + page_words.encode())
    folder = _FOLDER + digest.hexdigest()[:_HASH_DIGITS]
    placed = {name if name in _AT_THE_TOP else f"{folder}/{name}": each for name, each in files.items()}

    about = html.escape(words.speaker()(_WORD + "about"))
    index = Template(files["index.html"].decode()).substitute(folder=folder, words=page_words, about=about)
    placed["index.html"] = index.encode()
    kept = ["./", *(path for path in placed if path not in ("index.html", "offline.js"))]
    constants = f"const FOLDER = {json.dumps(folder)};\nconst FILES = {json.dumps(kept)};\n"
    placed["offline.js"] = constants.encode() + files["offline.js"]
    return placed


def _words() -> str:
    """As JSON that can stand in a script element."""
    keys = sorted(key for key in words.KEYS if key.startswith(_WORD))
    by_language = {
        language: {key.removeprefix(_WORD): words.speaker(language)(key) for key in keys}
        for language in words.LANGUAGES
    }
    return json.dumps(by_language).replace("<", "\\u003c")
