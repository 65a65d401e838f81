"""Everything that goes onto the box's flash, for the installer and the simulator alike."""

import functools
import json
import tempfile
import zlib
from pathlib import Path, PurePosixPath

import mpy_cross

import shared_rules
from companion.cache import cached
from companion.words import po
from device import firmware
from device.assets import dice, font, words
from device.firmware.board import boards

_FIRMWARE = Path(firmware.__file__).parent
_RULES = Path(shared_rules.__file__).parent
_BUILT_FROM = (
    _FIRMWARE,
    _RULES,
    Path(__file__),
    *(Path(str(module.__file__)).parent for module in (font, po)),
    Path(mpy_cross.mpy_cross),
)
_MAIN = "device.firmware.main"
_PACK = "device.firmware.pack"
# Only phones, tools and type checkers use these. They are matched against the end of a module's name.
_NOT_FOR_THE_BOX = (
    ".chance",
    ".cup_odds",
    ".narration",
    ".navigation",
    ".odds",
    ".prompts",
    ".saved",
    "shared_rules.words",
)


@functools.cache
def files() -> dict[str, bytes]:
    """By path on the flash."""
    return cached(__file__, _BUILT_FROM, lambda: files_from(sources()))


def files_from(plain: dict[str, str]) -> dict[str, bytes]:
    packed = _pack(compiled({module: text for module, text in plain.items() if module not in (_MAIN, _PACK)}))
    bundle = {
        "main.py": plain[_MAIN].encode(),  # MicroPython looks for it as source
        "pack.mpy": _compile(_PACK, plain[_PACK]),
        "firmware": packed,
        "assets/build": b"%08x" % zlib.crc32(packed),
    }
    bundle["assets/font"] = font.compiled()
    bundle["assets/dice"] = dice.compiled()
    for table in sorted(_RULES.glob("games/*/bots/*.bin")):
        bundle[f"assets/{table.name}"] = table.read_bytes()
    for language, content in words.compiled(po.words_for(po.BOX)).items():
        bundle[f"assets/words-{language}"] = content
    return bundle


def _pack(modules: dict[str, bytes]) -> bytes:
    """As `device.firmware.pack` reads it."""
    places: dict[str, tuple[int, int] | None] = {}
    end = 0
    for path, content in modules.items():
        start, end = end, end + len(content)
        places[f"/{path}"] = start, end
        places |= {str(folder): None for folder in PurePosixPath("/", path).parents}
    index = json.dumps(places, separators=(",", ":")).encode()
    return b"%d\n" % len(index) + index + b"".join(modules.values())


def board_file(board: str = boards.DEFAULT, display: str = "ssd1306") -> bytes:
    """The content of the file `board`: its format's version, then what the box is built from."""
    return f"1 {board} {display}\n".encode()


def sources() -> dict[str, str]:
    """By module name."""
    found = {}
    for source in sorted([*_FIRMWARE.rglob("*.py"), *_RULES.rglob("*.py")]):
        module = ".".join(source.relative_to(_RULES.parent).with_suffix("").parts)
        if not module.endswith(_NOT_FOR_THE_BOX):
            found[module] = source.read_text(encoding="utf-8")
    return found


def compiled(plain: dict[str, str]) -> dict[str, bytes]:
    """As files for an ordinary `import`."""
    return {module.replace(".", "/") + ".mpy": _compile(module, text) for module, text in plain.items()}


@functools.cache
def _compile(module: str, text: str) -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        source, built = Path(scratch, "source.py"), Path(scratch, "built.mpy")
        source.write_text(text, encoding="utf-8")
        # -O2 keeps line numbers, for crash notes.
        if mpy_cross.run("-O2", "-s", module, "-o", str(built), str(source)).wait():
            raise RuntimeError(f"mpy-cross refused {module}")
        return built.read_bytes()
