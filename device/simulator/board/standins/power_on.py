"""Mounts the flash in place of the host's files and runs /main.py, as the ESP32 does."""

import sys

import host
import uos
import vfs
from flashbdev import bdev
from micropython import const

_HALT = const(3)
_STARTED = const(14)
_CRASHED = const(1)

# Loaded now, as the host's files are about to go out of sight.
for name in ("bluetooth", "esp32", "machine", "os", "select", "time"):
    __import__(name)
vfs.umount("/")
vfs.mount(vfs.VfsLfs2(bdev), "/")
uos.chdir("/")
sys.path[:] = ["", ".frozen", "/lib"]
host.call(_STARTED)
try:
    execfile("main.py", host.scope)  # noqa: F821
except (KeyboardInterrupt, SystemExit):
    pass
except Exception as error:
    sys.print_exception(error)
    host.call(_HALT, _CRASHED)
host.call(_HALT)
