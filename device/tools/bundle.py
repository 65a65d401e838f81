"""Everything that goes onto the box's flash, for the installer and the simulator alike."""

import functools
import struct
import tempfile
import zlib
from pathlib import Path, PurePosixPath

import mpy_cross

import shared_rules
from companion.words import po
from device import firmware
from device.assets import font, words
from device.tools.build import interning, shrink

_FIRMWARE = Path(firmware.__file__).parent
_RULES = Path(shared_rules.__file__).parent
_NOT_FOR_THE_BOX = {"navigation.py", "saved.py", "narration.py", "odds.py", "cup_odds.py", "marks.py"}
# In the order in which a boot needs them.
RESIDENT = [
    f"device.firmware.{name}"
    for name in (
        "board.alarm",
        "board.buttons",
        "ui.input.controls",
        "storage.settings",
        "ui.display",
        "board.radio",
        "box",
        "ui.play.turn",
    )
] + ["shared_rules.table"]
# What has to load quickly at a boot, has public variables, or is reached by its name from outside.
APART = [
    f"device.firmware.{name}"
    for name in ("heap", "game.pool", "board.flash", "board.chip", "board.pins", "board.oled", "board.sensor")
]
_START_STEP = 4  # bytes: a module in the pack begins at a multiple of it
_AT_THE_VERY_START_OR_END = (".lis3dh", ".mpu6050", ".crash", ".goodbye", ".power_down")


@functools.cache
def files() -> dict[str, bytes]:
    """By path on the flash."""
    return files_from(sources())


def files_from(modules: dict[str, str]) -> dict[str, bytes]:
    shrunk = shrink(modules, RESIDENT, APART)
    code = compiled(shrunk.sources)
    del code["device/firmware/main.mpy"]
    code["seldom/names"] = _all_names(shrunk.sources, code)
    bundle = {
        "main.py": modules["device.firmware.main"].encode(),  # MicroPython looks for it as source
        "loader.mpy": code.pop("device/firmware/loader.mpy"),
        "firmware": _pack(code),
        "assets/build": b"%08x" % zlib.crc32(b"".join(code.values())),
        "assets/units": "".join("{} {} {}\n".format(*piece) for piece in shrunk.pieces).encode(),
        "assets/font": font.compiled(),
    }
    for table in sorted(_RULES.glob("games/*/bots/*.bin")):
        bundle[f"assets/{table.name}"] = table.read_bytes()
    for language, content in words.compiled(po.words_for(po.BOX)).items():
        bundle[f"assets/words-{language}"] = content
    return bundle


def board_file(board: str = "firebeetle", display: str = "ssd1306") -> bytes:
    """The content of the file `board`: its format's version, then what the box is built from."""
    return f"1 {board} {display}\n".encode()


def sources() -> dict[str, str]:
    """By module name."""
    found = {}
    for source in sorted([*_FIRMWARE.rglob("*.py"), *_RULES.rglob("*.py")]):
        path, text = source.relative_to(_RULES.parent), source.read_text(encoding="utf-8")
        # A folder is a package without its __init__, and each module costs heap.
        empty = source.name == "__init__.py" and text.count("\n") <= 1
        if not empty and source.name not in _NOT_FOR_THE_BOX and source != _RULES / "words.py":
            found[".".join(path.with_suffix("").parts)] = text
    return found


def compiled(modules: dict[str, str]) -> dict[str, bytes]:
    mpy = {}
    with tempfile.TemporaryDirectory() as scratch:
        source, built = Path(scratch, "source.py"), Path(scratch, "built.mpy")
        for module, text in modules.items():
            source.write_text(text, encoding="utf-8")
            # -O2 keeps line numbers, for crash notes. The module's name is in the heap anyway.
            owner = module.partition(":")[0]
            if mpy_cross.run("-O2", "-s", owner, "-o", str(built), str(source)).wait():
                raise RuntimeError(f"mpy-cross refused {module}")
            mpy[_path(module)] = built.read_bytes()
    return mpy


def _all_names(modules: dict[str, str], code: dict[str, bytes]) -> bytes:
    """What `loader.reserve_names` loads: the names and folders that the box doesn't need until later."""
    names: set[bytes] = set()
    folders = set()
    for module, source in modules.items():
        path = _path(module)
        if path not in code or ("def " not in source and "PRESETS" not in source):
            continue  # constants are written where they are used
        if module.endswith(_AT_THE_VERY_START_OR_END):
            continue
        names |= interning.names_in(code[path])
        if path.endswith(".mpy"):
            names |= {f"/code/{path}".encode(), module.removesuffix(".__init__").encode()}
        if module.startswith("device.") and ".games." not in module and ":" not in module:
            folders.add(module.rpartition(".")[0])
    for path, content in code.items():
        if path.startswith("unit"):
            names -= interning.names_in(content)
    source = "".join(f"import {folder}\n" for folder in sorted(folders)) + "function = None\n"
    [empty] = compiled({"seldom": source}).values()
    return interning.with_names(empty, names)


def _path(module: str) -> str:
    _, _, key = module.partition(":")
    return f"seldom/{key}" if key else module.replace(".", "/") + ".mpy"


def _pack(code: dict[str, bytes]) -> bytes:
    """The file that `device.firmware.loader` reads."""
    folders = {str(folder) for path in code for folder in PurePosixPath(path).parents[:-1]} - {"seldom"}
    starts = dict.fromkeys(sorted(folders), 0)
    count = len(folders) + len(code)
    index = struct.Struct(f"<H{count}I{count}H")
    contents = bytearray(index.size)
    for path, content in code.items():
        contents += bytes(-len(contents) % _START_STEP)
        starts[path] = len(contents) // _START_STEP
        contents += content
    keys = [zlib.crc32(f"/{path}".encode()) for path in starts]
    if len(set(keys)) < count:
        raise RuntimeError("two modules' paths have the same CRC: rename one")
    index.pack_into(contents, 0, count, *keys, *starts.values())
    return bytes(contents)
