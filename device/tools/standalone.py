"""Any program, built as the box's is, and run by the box's loader in MicroPython with no board."""

from collections.abc import Sequence
from pathlib import Path

from device.simulator import micropython
from device.tools import bundle
from device.tools.build import Shrunk, shrink

_LOADER = ("device.firmware.loader", "device.firmware.pack_layout")
_PAGED = "\n@seldom"  # only a resident module can have such a function
_MOUNT = """
import loader, vfs
vfs.umount("/")
vfs.mount(vfs.VfsPosix({folder!r}), "/")
loader.mount()
loader.reserve_names()
"""


def write_built(
    folder: Path, sources: dict[str, str], resident: Sequence[str], kept: Sequence[str] = ()
) -> Shrunk:
    firmware = bundle.sources()
    sources = sources | {module: firmware[module] for module in _LOADER}
    paging = [module.removesuffix(".__init__") for module, source in sources.items() if _PAGED in source]
    shrunk = shrink(sources, [*resident, *paging], kept=["load_module", "reserve_names", *kept])
    for path, content in bundle.program(shrunk).items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)
    return shrunk


def run_built(folder: Path, script: str, heap_kb: int = 512) -> str:
    """What the script prints. It reaches the program through `loader.load_module`."""
    return micropython.run(_MOUNT.format(folder=str(folder)) + script, heap_kb=heap_kb, path=folder)
