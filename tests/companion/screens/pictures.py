"""Writes the pictures of the app in docs/: `python -m tests.companion.screens.pictures`."""

import asyncio
import tempfile
from pathlib import Path

from PIL import Image

from tests.companion.screens.gallery import visit
from tests.support.paths import ROOT

FOLDER = ROOT / "docs" / "pictures"
STRIPS = {
    "phone-mia": ("aloud-mia", "shown-mia", "verdict-mia", "first-out-tie"),
    "phone-games": ("setup", "liars-bid", "reveal-bid", "hand-ranks"),
    "phone-table": ("middle-five", "after-a-peek", "shown-thirty", "told-mia"),
    "phone-history": ("tonight", "league", "rivals", "replay-aloud"),
}
GAP = 16


async def write(scratch):
    for name, scenes in STRIPS.items():
        for scene in scenes:
            async for rig, _, _ in visit(scene, scratch / scene, ["small"], ["en"]):
                rig.phone.save_picture(scratch / f"{scene}.png")
        screens = [Image.open(scratch / f"{scene}.png") for scene in scenes]
        width, height = screens[0].size
        strip = Image.new("RGB", (len(screens) * (width + GAP) + GAP, height + 2 * GAP), "#3A3259")
        for place, screen in enumerate(screens):
            strip.paste(screen, (GAP + place * (width + GAP), GAP))
        strip.quantize(256, Image.Quantize.MEDIANCUT, kmeans=3).save(FOLDER / f"{name}.png", optimize=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(write(Path(scratch)))
