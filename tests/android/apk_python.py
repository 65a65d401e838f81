"""Which modules the Python in the APK has."""

import sys
from fnmatch import fnmatch

# CPython builds each of these only where it finds a library. None stands for one with no recipe.
LIBRARIES = {
    "_bz2": "libbz2",
    "_ctypes": "libffi",
    "_hashlib": "openssl",
    "_lzma": "liblzma",
    "_sqlite3": "sqlite3",
    "_ssl": "openssl",
    **dict.fromkeys(["_curses", "_curses_panel", "_dbm", "_gdbm", "_tkinter", "_uuid", "_zstd", "readline"]),
}
NOT_ON_ANDROID = ["_multiprocessing", "_posixshmem", "grp"]
GONE_BY_3_14 = (
    "_crypt aifc asynchat asyncore audioop cgi cgitb chunk crypt distutils imghdr imp lib2to3 mailcap nis "
    "nntplib ossaudiodev pipes smtpd sndhdr spwd sunau telnetlib uu xdrlib"
)
IMPORTED_AS = {"pyjnius": "jnius", "python_bidi": "bidi"}
OURS = ["companion", "shared_rules"]
# bleak needs it only on the older Pythons that may run these tests.
BACKPORTS = ["typing_extensions"]


def describe(packaged):
    """As plain data, for `has`."""
    from pythonforandroid.recipes.python3 import Python3Recipe

    unbuilt = {module for module, recipe in LIBRARIES.items() if recipe not in packaged.recipes}
    left_out = {*unbuilt, *NOT_ON_ANDROID, *GONE_BY_3_14.split(), *Python3Recipe.stdlib_dir_blacklist}
    installed = {
        IMPORTED_AS.get(name, name) for name in (each.replace("-", "_") for each in packaged.recipes)
    }
    lines = (packaged.dist / "blacklist.txt").read_text().splitlines()
    return {
        "names": sorted({*sys.stdlib_module_names, *installed, *OURS, *BACKPORTS} - left_out),
        "blacklist": [line for line in lines if line and not line.startswith("#")],
    }


def has(description, module):
    path = module.replace(".", "/")
    files = (path + ".pyc", path + "/__init__.pyc")
    if any(fnmatch(file, pattern) for file in files for pattern in description["blacklist"]):
        return False
    return module.partition(".")[0] in description["names"] or module.startswith("_sysconfigdata")
