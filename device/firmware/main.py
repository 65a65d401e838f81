"""MicroPython runs this at every boot."""

import pack  # type: ignore[import-not-found]

pack.mount()

from device.firmware import heap  # noqa: E402

heap.reserve()

from device.firmware import start  # noqa: E402

start.run()
