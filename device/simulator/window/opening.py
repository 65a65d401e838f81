"""What a window needs besides its widget: a display to open on, and time that passes by itself."""

import asyncio
import logging
import os
import sys
import time

from device.problem import Problem
from device.simulator.box import VirtualBox

_STEP_S = 0.008
_LONGEST_STEP_S = 1.0  # after a longer hold-up the box carries on, and doesn't race to catch up
_NO_DISPLAY = "There is no display to open a window on: run this on a desktop, or try `bluffbox demo`."


def require_display(size: tuple[int, int] = (800, 600), least: tuple[int, int] = (1, 1)) -> None:
    """Opens Kivy's window, or raises Problem. Resized later, it would no longer be centred."""
    if sys.platform == "linux" and "SDL_VIDEODRIVER" not in os.environ:
        drivers = [
            name for name, key in (("x11", "DISPLAY"), ("wayland", "WAYLAND_DISPLAY")) if os.getenv(key)
        ]
        if not drivers:
            raise Problem(_NO_DISPLAY)
        # Left to itself, SDL would fall back to a window that nobody can see.
        os.environ["SDL_VIDEODRIVER"] = ",".join(drivers)
    os.environ.setdefault("KIVY_WINDOW", "sdl2")  # the next that Kivy would try ends the process as it fails
    import companion.screens  # noqa: F401  # sets Kivy up

    # isort: split
    from kivy.config import Config

    for name, pixels in zip(
        ("width", "height", "minimum_width", "minimum_height"), size + least, strict=True
    ):
        Config.set("graphics", name, pixels)
    logging.disable()  # Kivy would explain at length
    try:
        from kivy.core.window import Window
    finally:
        logging.disable(logging.NOTSET)
    if Window is None:
        raise Problem(
            "The window wouldn't open: it needs a display with OpenGL 2. `bluffbox demo` needs neither."
        )


async def pace(box: VirtualBox) -> None:
    """Runs the box, and all else in its air, in real time until cancelled."""
    air, last = box.air, time.monotonic()
    while True:
        await asyncio.sleep(_STEP_S)
        now = time.monotonic()
        end, last = air.us + int(1e6 * min(now - last, _LONGEST_STEP_S)), now
        while air.us < end:
            air.step(end)
