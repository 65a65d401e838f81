"""The build's output as plain files, for MicroPython with no board."""

from device.tools import bundle

# The box's loader finds a function in its pack. Here each is a file.
_LOAD_FUNCTION = """
import sys
_NO_SUCH_FILE = 2
def load_function(key):
    try:
        return __import__("seldom_%s" % key).function
    except ImportError:
        raise OSError(_NO_SUCH_FILE)
    finally:
        sys.modules.pop("seldom_%s" % key, None)
"""


def write_built(folder, sources):
    real = bundle.sources()["device.firmware.loader"]
    load_method = real[real.index("def load_method") : real.index("def reserve_names")]
    files = {"loader.py": (_LOAD_FUNCTION + load_method).encode()}
    for path, content in bundle.compiled(sources).items():
        files[path.replace("seldom/", "seldom_").removesuffix(".mpy") + ".mpy"] = content
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)
    return folder
