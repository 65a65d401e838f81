"""Plays a round of Mia in the simulator's window, off screen, and writes window.gif and box-turn.png."""

import asyncio
import tempfile
from collections.abc import Awaitable
from contextlib import AsyncExitStack, closing
from pathlib import Path

from PIL import Image

from companion.history import History
from companion.platforms.desktop import Desktop
from device.simulator import motion, offscreen
from device.simulator.harness import Harness
from device.simulator.window.opening import require_display

HERE = Path(__file__).parent
SIZE = (1040, 720)


async def film(folder: Path) -> None:
    from device.tools.commands import play_window

    frames: list[tuple[Image.Image, int]] = []
    panels: list[Image.Image] = []
    async with AsyncExitStack() as stack:
        history = stack.enter_context(closing(History(folder / "history.sqlite")))
        table = await stack.enter_async_context(Harness())
        box, hands = table.box, table.hands
        link = await play_window.set_up(table, folder, history)
        phone = play_window.AppRoot(link, history, Desktop(folder, folder), "en")
        app = play_window.BoxBesidePhone(box, phone)
        both = app.build()
        both.size = SIZE

        async def shot(after: Awaitable[object], ms: int, panel: bool = False) -> None:
            await after
            app.view.refresh()
            phone.settle()
            both.export_to_png(str(folder / "frame.png"))
            frame = Image.new("RGBA", SIZE, tuple(round(255 * part) for part in play_window.theme.NIGHT))
            frame.alpha_composite(Image.open(folder / "frame.png"))
            frames.append((frame.convert("RGB").resize((832, 576), Image.Resampling.LANCZOS), ms))
            panels.extend([box.picture()] * panel)

        await table.start("mia", ["Anna", "Ben", "Cara", "Søren"])
        for dice, claim in (((5, 4), 54), ((4, 2), 62)):
            table.load_dice(*dice)
            box.start_moving(motion.shake(1200))
            await box.run(700)
            for swing in range(3):
                await shot(box.run(110), 160, claim == 54 and not swing)
            await box.run(600)
            box.press("peek")
            await shot(box.run(600), 1500, claim == 54)
            box.release()
            await hands.enter(claim)
            await shot(hands.pause(), 1700, claim == 62)
        box.open_hood()
        await shot(box.run(800), 900)
        await box.run(1600)
        panels.append(box.picture())  # no frame, as a settled phone would give the verdict away
        await shot(box.run(2500), 2600, True)

    # The first frame is all that some readers see, so it is a claim.
    first, *rest = frames[4:] + frames[:4]
    durations = [first[1], *(ms for _, ms in rest)]
    first[0].save(HERE / "window.gif", append_images=[frame for frame, _ in rest], duration=durations, loop=0)
    strip = Image.new("L", (len(panels) * 132 - 4, 64), 90)
    for place, panel in enumerate(panels):
        strip.paste(panel.convert("L"), (place * 132, 0))
    strip.resize((strip.width * 2, 128), Image.Resampling.NEAREST).save(HERE / "box-turn.png", optimize=True)


if __name__ == "__main__":
    offscreen.prepare()
    require_display(SIZE)
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(film(Path(scratch)))
