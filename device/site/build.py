"""Writes the static site."""

from pathlib import Path


def build(out: Path, images: bool) -> None:
    out.mkdir(parents=True, exist_ok=True)
