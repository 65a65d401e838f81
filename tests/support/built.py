"""Any program, built as the box's is, and run by the box's loader in MicroPython with no board."""

from device.simulator import micropython
from device.tools import bundle
from device.tools.build import shrink

_LOADER = ("device.firmware.loader", "device.firmware.pack_layout")
_MOUNT = """
import loader, vfs
vfs.umount("/")
vfs.mount(vfs.VfsPosix({folder!r}), "/")
loader.mount()
"""


def write_built(folder, sources, resident, kept=()):
    firmware = bundle.sources()
    sources = sources | {module: firmware[module] for module in _LOADER}
    shrunk = shrink(sources, resident, kept=["load_module", *kept])
    for path, content in bundle.program(shrunk).items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)
    return shrunk


def run_built(folder, script, **options):
    """What the script prints. It reaches the program through `loader.load_module`."""
    return micropython.run(_MOUNT.format(folder=str(folder)) + script, path=folder, **options)
