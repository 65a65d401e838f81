"""Generates the STL files, pictures, wiring diagrams and card hood, and checks the enclosure.

Run `uv run python -m hardware.make`. It needs OpenSCAD, Graphviz, the Liberation fonts and a display
(`xvfb-run -a` gives one).
"""

import json
import shutil
import subprocess
import sys
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageChops, ImageOps
from tqdm import tqdm
from wireviz.wireviz import parse

from hardware import card_hood, checks, stamps
from hardware.box import ENCLOSURE, assemble, mesh, read_layout, stl_files

HERE = Path(__file__).parent
# Each view of views.scad, with its camera: the point looked at, the angles and the distance.
VIEWS = {
    "box": ("0,60,30", "50,0,20", 430),
    "privacy": ("0,0,0", "0,0,0", 440),
    "printed": ("15,50,0", "35,0,0", 560),
    "exploded": ("0,60,102", "66,0,55", 700),
    "base": ("0,50,10", "22,0,-12", 340),
    "deck": ("0,50,10", "22,0,-12", 340),
    "lid": ("0,50,0", "25,0,-12", 340),
    "keypad": ("0,0,0", "0,0,0", 160),
    "section": ("0,52,35", "90,0,90", 340),
    "card-hood": ("0,35,20", "58,0,32", 300),
    "drawer": ("0,50,25", "40,0,24", 460),
}


def _openscad(source: str, form: str, *options: str) -> bytes:
    with TemporaryDirectory() as folder:
        made = Path(folder, f"made.{form}")
        done = subprocess.run(["openscad", *options, "-o", made, ENCLOSURE / source], capture_output=True)
        # A misspelt name only gets a warning, and the part is exported without that piece.
        if done.returncode or b"WARNING" in done.stderr:
            sys.exit(f"OpenSCAD failed on {source}:\n{done.stderr.decode()}")
        return made.read_bytes()


def _save(png: bytes, path: Path) -> None:
    """Crops a picture drawn at twice its size, halves it to smooth the edges, and keeps the file small."""
    image = Image.open(BytesIO(png)).convert("RGB")
    paper = tuple(image.tobytes()[:3])
    image = image.crop(ImageChops.difference(image, Image.new("RGB", image.size, paper)).getbbox())
    image = ImageOps.expand(image, 40, paper).reduce(2)
    image.quantize(256, dither=Image.Dither.NONE).save(path, optimize=True)


def layout() -> None:
    echoed = dict(json.loads(_openscad("enclosure.scad", "echo", '-Dpart="layout"').removeprefix(b"ECHO: ")))
    lines = ",\n".join(f' "{key}": {json.dumps(value)}' for key, value in {"version": 1, **echoed}.items())
    (ENCLOSURE / "layout.json").write_text(f"{{\n{lines}\n}}\n")


def export(path: Path, part: str, board: str) -> list[str]:
    """Returns what would spoil its print."""
    options = (f'-Dpart="{part}"', f'-Dboard_name="{board}"', "--export-format=binstl")
    path.write_bytes(_openscad("enclosure.scad", "stl", *options))
    if path.parent.name == "mockups":
        return []
    complaints = checks.not_solid(mesh(path), 4 if part == "keys" else 1) + checks.unprintable(mesh(path))
    return [f"{path.name}: {complaint}" for complaint in complaints]


def picture(view: str) -> None:
    options = ["--imgsize=2800,2000", "--colorscheme=Tomorrow", "--projection=ortho"]
    at, angles, distance = VIEWS[view]
    options += [f"--camera={at},{angles},{distance}", f"-Dangles=[{angles}]"]
    png = _openscad("views.scad", "png", f'-Dview="{view}"', *options)
    _save(png, HERE / "pictures" / f"{view}.png")


def diagram(source: Path) -> None:
    graph = parse(source, return_types="harness").graph
    graph.attr(dpi="150", ranksep="1.5")
    _save(graph.pipe(format="png"), source.with_suffix(".png"))


def template() -> None:
    card_hood.page().save(HERE / "card-hood.pdf", resolution=card_hood.DOTS_AN_INCH, quality=90)


def main() -> None:
    if missing := [program for program in ("openscad", "dot") if not shutil.which(program)]:
        sys.exit(f"Install OpenSCAD and Graphviz first: {' and '.join(missing)} not found.")
    layout()
    boards = read_layout()["boards"]
    solids = {path: (part, board) for board in boards for part, path in stl_files(board).items()}
    complaints = [complaint for path in tqdm(solids, "Solids") for complaint in export(path, *solids[path])]
    for view in tqdm(VIEWS, "Pictures"):
        picture(view)
    for source in sorted(HERE.glob("wiring/*.yml")):
        diagram(source)
    template()
    stamps.write(HERE)
    for board in boards:
        box = assemble(board)
        complaints += [f"With the {board}, {complaint}" for check in checks.ALL for complaint in check(box)]
    if complaints:
        sys.exit("\n".join(complaints))
    side, front = checks.hidden_from(box, 0), checks.hidden_from(box, 90)
    print(f"All checks pass. The picture is hidden beyond {side}° to the side and {front}° front and back.")


if __name__ == "__main__":
    main()
