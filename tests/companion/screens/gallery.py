"""Writes a picture of every screen: `python -m tests.companion.screens.gallery FOLDER`. It prints faults."""

import argparse
import asyncio
import gc
import inspect
import tempfile
from importlib import import_module
from pathlib import Path

from tests.companion.screens.rig import SIZES, Rig

# isort: split
from companion.words import LANGUAGES
from tests.companion.screens.faults import faults

_MODULES = [
    import_module(f"tests.companion.screens.{path.stem}")
    for path in sorted(Path(__file__).parent.glob("scenes*.py"))
]
SCENES = {
    name.replace("_", "-"): scene
    for module in _MODULES
    for name, scene in vars(module).items()
    if inspect.iscoroutinefunction(scene) and scene.__module__ == module.__name__ and name[0] != "_"
}


async def visit(scene, folder, sizes=SIZES, languages=LANGUAGES):
    """Stage a scene once, and yield its rig in each language and size, as when a phone is turned."""
    for language in languages:
        rig = Rig(folder / language, language=language)
        # A widget is some 200 objects, and collecting as they are made would double the time.
        gc.disable()
        try:
            await SCENES[scene](rig)
            for size in sizes:
                rig.resize(size)
                yield rig, size, language
        finally:
            await rig.phone.hosting.close()
            rig.close()
            gc.enable()


async def write(args):
    args.folder.mkdir(parents=True, exist_ok=True)
    found = 0
    for scene in args.scene:
        with tempfile.TemporaryDirectory() as folder:
            async for rig, size, language in visit(scene, Path(folder), args.size, args.language):
                rig.phone.save_picture(args.folder / f"{scene}-{size}-{language}.png")
                for fault in faults(rig):
                    print(f"{scene} {size} {language}: {fault}")
                    found += 1
    return bool(found)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    for option, values in (("--scene", SCENES), ("--size", SIZES), ("--language", LANGUAGES)):
        parser.add_argument(option, nargs="+", choices=values, default=list(values), metavar="NAME")
    raise SystemExit(asyncio.run(write(parser.parse_args())))
