"""Puts the box together from the exported STL files, the very ones that get printed."""

import json
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
import trimesh
from manifold3d import Manifold, Mesh

ENCLOSURE = Path(__file__).parent / "enclosure"
ON_THE_HOOD = ("hood", "magnets")

Point = tuple[float, float, float]


@dataclass(frozen=True)
class Box:
    """Printed parts and mock-ups of bought ones, with the hood down. Lengths are in millimetres."""

    parts: dict[str, Manifold]
    hinge: Point
    hood_open: int
    picture: tuple[float, float]
    picture_at: Point

    def swapped(self, **parts: Manifold) -> "Box":
        return replace(self, parts=self.parts | parts)

    def opened(self, degrees: float) -> "Box":
        x, y, z = self.hinge
        return self.swapped(
            **{
                name: self.parts[name].translate((-x, -y, -z)).rotate((-degrees, 0, 0)).translate((x, y, z))
                for name in ON_THE_HOOD
            }
        )


def mesh(path: Path) -> trimesh.Trimesh:
    return trimesh.load_mesh(path)


def solid(path: Path) -> Manifold:
    shape = mesh(path)
    return Manifold(Mesh(np.array(shape.vertices, np.float32), np.array(shape.faces, np.uint32)))


def read_layout() -> Any:
    return json.loads((ENCLOSURE / "layout.json").read_bytes())


def stl_files(board: str) -> dict[str, Path]:
    """The file of each part of the box that holds this board."""
    layout = read_layout()
    folders = {name: "stl" for name, _, _ in layout["beds"]} | dict.fromkeys(layout["mockups"], "mockups")
    return {
        name: ENCLOSURE / folder / (f"{name}-{board}.stl" if name in layout["per_board"] else f"{name}.stl")
        for name, folder in folders.items()
    }


def assemble(board: str) -> Box:
    layout = read_layout()
    parts = {name: solid(path) for name, path in stl_files(board).items()}
    for name, flipped, z in layout["beds"]:
        parts[name] = parts[name].rotate((0, 180 * flipped, 0)).translate((0, 0, z))
    return Box(parts, layout["hinge"], layout["hood_open"], layout["picture"], layout["picture_at"])
