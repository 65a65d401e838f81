"""Everything that goes onto the box's flash, for the installer and the simulator alike."""

import functools
import json
import struct
import tempfile
import zlib
from pathlib import Path

import mpy_cross

import shared_rules
from companion.cache import cached
from companion.words import po
from device import firmware
from device.assets import font, words
from device.firmware import pack_layout
from device.tools.build import Shrunk, interning, modules, names, shrink

_FIRMWARE = Path(firmware.__file__).parent
_RULES = Path(shared_rules.__file__).parent
_BUILT_FROM = (
    _FIRMWARE,
    _RULES,
    Path(__file__),
    *(Path(str(module.__file__)).parent for module in (modules, font, po)),
    Path(mpy_cross.mpy_cross),
)
_MAIN = "device.firmware.main"
_LOADER = "device.firmware.loader"
NAMES = "assets/names"  # what the build has called everything, for whoever looks inside a running box


@functools.cache
def files() -> dict[str, bytes]:
    """By path on the flash."""
    return cached(__file__, _BUILT_FROM, lambda: files_from(sources()))


def files_from(plain: dict[str, str]) -> dict[str, bytes]:
    bundle = program(shrunk_firmware(plain))
    bundle["assets/font"] = font.compiled()
    for table in sorted(_RULES.glob("games/*/bots/*.bin")):
        bundle[f"assets/{table.name}"] = table.read_bytes()
    for language, content in words.compiled(po.words_for(po.BOX)).items():
        bundle[f"assets/words-{language}"] = content
    return bundle


def shrunk_firmware(plain: dict[str, str]) -> Shrunk:
    return shrink(plain, modules.RESIDENT, modules.APART, modules.KEPT_NAMES, modules.FIRST)


def program(shrunk: Shrunk) -> dict[str, bytes]:
    """The files that hold the code, or tell of it."""
    units = {piece.unit for piece in shrunk.pieces}
    others = sorted({module.partition(":")[0] for module in shrunk.sources} - units)
    labels = dict(zip(others, names.cheapest(), strict=False))
    code = _compiled(shrunk.sources, labels)
    loader = code.pop(_LOADER)
    for unit in units:
        code[unit] = interning.with_its_strings(code[unit], shrunk.sources[unit])
    early = [code[unit] for unit in units]
    late = [
        content for module, content in code.items() if not module.endswith(modules.AT_THE_VERY_START_OR_END)
    ]
    [empty] = _compiled({"names": ""}, {}).values()
    entries = {_entry(module, units): content for module, content in code.items()}
    entries["names"] = interning.bringing_in(empty, late, early)
    pack = _pack(entries)
    places = [*shrunk.pieces, *((label, 0, module) for module, label in labels.items())]
    return {
        "main.py": shrunk.sources.get(_MAIN, "").encode(),  # MicroPython looks for it as source
        "loader.mpy": loader,
        "firmware": pack,
        "assets/build": b"%08x" % zlib.crc32(pack),
        "assets/units": "".join("{} {} {}\n".format(*place) for place in places).encode(),
        NAMES: json.dumps({"names": shrunk.names, "classes": shrunk.classes}).encode(),
    }


def board_file(board: str = "firebeetle", display: str = "ssd1306") -> bytes:
    """The content of the file `board`: its format's version, then what the box is built from."""
    return f"1 {board} {display}\n".encode()


def sources() -> dict[str, str]:
    """By module name."""
    found = {}
    for source in sorted([*_FIRMWARE.rglob("*.py"), *_RULES.rglob("*.py")]):
        path, text = source.relative_to(_RULES.parent), source.read_text(encoding="utf-8")
        module = ".".join(path.with_suffix("").parts)
        # A folder is a package without its __init__, and each module costs heap.
        empty = source.name == "__init__.py" and text.count("\n") <= 1
        if not empty and not module.endswith(modules.NOT_FOR_THE_BOX):
            found[module] = text
    return found


def compiled(plain: dict[str, str]) -> dict[str, bytes]:
    """As files for an ordinary `import`."""
    return {module.replace(".", "/") + ".mpy": content for module, content in _compiled(plain, {}).items()}


def _compiled(texts: dict[str, str], labels: dict[str, str]) -> dict[str, bytes]:
    """A module's label is what a traceback calls it."""
    mpy = {}
    with tempfile.TemporaryDirectory() as scratch:
        source, built = Path(scratch, "source.py"), Path(scratch, "built.mpy")
        for module, text in texts.items():
            source.write_text(text, encoding="utf-8")
            owner = module.partition(":")[0]
            # -O2 keeps line numbers, for crash notes.
            if mpy_cross.run("-O2", "-s", labels.get(owner, owner), "-o", str(built), str(source)).wait():
                raise RuntimeError(f"mpy-cross refused {module}")
            mpy[module] = built.read_bytes()
    return mpy


def _entry(module: str, units: set[str]) -> str:
    """What the loader asks the pack for."""
    _, colon, key = module.partition(":")
    if colon:
        return colon + key
    return f"/{module}.mpy" if module in units else module


def _pack(entries: dict[str, bytes]) -> bytes:
    count = struct.pack(pack_layout.COUNT, len(entries))
    keys = [struct.pack(pack_layout.KEY, zlib.crc32(entry.encode())) for entry in entries]
    all_keys = b"".join(keys)
    if any(all_keys.find(key) != place * pack_layout.KEY_BYTES for place, key in enumerate(keys)):
        raise RuntimeError("the CRC of one module's name hides another's: rename one")
    index_bytes = len(count) + len(all_keys) + len(entries) * pack_layout.START_BYTES
    starts, contents = b"", bytearray(index_bytes)
    for content in entries.values():
        contents += bytes(-len(contents) % pack_layout.START_STEP)
        starts += struct.pack(pack_layout.START, len(contents) // pack_layout.START_STEP)
        contents += content
    return count + all_keys + starts + contents[index_bytes:]
