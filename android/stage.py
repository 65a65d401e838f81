"""Fill a folder with all that buildozer needs: `uv run python android/stage.py [FOLDER]`."""

import argparse
import shutil
from importlib.metadata import distribution
from pathlib import Path

from companion.words.catalogues import CATALOGUES

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
# Left in the folder, so that one that is somebody else's is never emptied.
MARK = ".bluffbox-stage"
FOR_COMPILING_WORDS = ("locale", "*.po", "po.py", "compiling.py", "cache.py")


def stage(folder: Path) -> None:
    bleak = distribution("bleak")
    if f"bleak=={bleak.version}," not in (HERE / "buildozer.spec").read_text():
        raise SystemExit(f"bleak {bleak.version} is installed, but buildozer.spec asks for another version.")
    folder.mkdir(parents=True, exist_ok=True)
    if any(folder.iterdir()) and not (folder / MARK).exists():
        raise SystemExit(f"{folder} holds other files. Name an empty folder.")
    (folder / MARK).touch()

    # buildozer's own downloads, in .buildozer, are kept from one build to the next.
    for part in ("app", "java"):
        shutil.rmtree(folder / part, ignore_errors=True)
    unwanted = shutil.ignore_patterns("__pycache__", "desktop.py", *FOR_COMPILING_WORDS)
    for package in ("companion", "shared_rules"):
        shutil.copytree(ROOT / package, folder / "app" / package, ignore=unwanted)
    compiled_words = folder / "app" / "companion" / "words" / "catalogues.py"
    compiled_words.write_text(f"CATALOGUES = {CATALOGUES!r}\n", encoding="utf-8")
    shutil.copy(HERE / "main.py", folder / "app")
    shutil.copy(ROOT / "LICENSE", folder / "app")
    shutil.copytree(str(bleak.locate_file("bleak/backends/p4android/java")), folder / "java")
    shutil.copytree(HERE / "java", folder / "java", dirs_exist_ok=True)
    shutil.copy(ROOT / "pyproject.toml", folder)  # for the version
    for name in ("buildozer.spec", "icon.png"):
        shutil.copy(HERE / name, folder)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=ROOT / "build" / "android")
    folder = parser.parse_args().folder
    stage(folder)
    print(f"Staged. Run `buildozer android debug` in {folder}.")
