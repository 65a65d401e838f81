import loader  # type: ignore[import-not-found]

loader.mount()

from device.firmware.board import flash  # noqa: E402

flash.remount()
loader.mount()

from device.firmware import start  # noqa: E402

start.run()
