"""All that is drawn on the phone. `kit` holds the parts, and each other file a page or a piece of one."""

import logging
import os

# Kivy reads these as it is first imported. Without them it parses our command line, takes over
# stderr and writes to the home folder.
os.environ.setdefault("KIVY_NO_ARGS", "1")
os.environ.setdefault("KIVY_NO_CONFIG", "1")
os.environ.setdefault("KIVY_NO_FILELOG", "1")
os.environ.setdefault("KIVY_LOG_MODE", "PYTHON")
os.environ.setdefault("KIVY_IMAGE", "sdl2")  # its other readers are slow to load, and unused

from kivy.clock import Clock  # noqa: E402
from kivy.config import Config  # noqa: E402

# Without xclip and libmtdev, Kivy prints tracebacks about a middle-click paste and touchpads, both unused.
# With no speaker it says so once, and then again for every sound.
logging.getLogger("kivy").addFilter(
    lambda entry: not str(entry.msg).startswith(("Cutbuffer", "Input: MTDev", "AudioSDL2: Unable to load"))
)
# A right click is no second finger. On a phone Kivy leaves the mouse out, and it must stay out:
# SDL reports each touch as a click too, and a list can't follow both.
if Config.has_option("input", "mouse"):
    Config.set("input", "mouse", "mouse,disable_multitouch")
Config.set("kivy", "exit_on_escape", "0")  # Escape is the back button
Config.remove_option("input", "%(name)s")  # touchpads as touch screens, which needs libmtdev
# Our shapes smooth their own edges, and multisampling takes half a second a frame without a GPU.
Config.set("graphics", "multisamples", "0")
# Wrapped text inside nested columns takes more passes to settle than Kivy's 20.
Clock.max_iteration = 100
