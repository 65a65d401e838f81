"""The page's styles, script and font. They go into the document, so that one request brings it all."""

import base64
import hashlib
from functools import cache
from pathlib import Path

from font_fredoka_one import font_files

FOLDER = Path(__file__).parent / "page"
_STYLES = ("theme.css", "table.css", "reveal.css", "keys.css")
# Each uses only those before it.
_SCRIPTS = (
    "sha256.js",
    "sealing.js",
    "store.js",
    "host.js",
    "notice.js",
    "touch.js",
    "keys.js",
    "cup.js",
    "seat.js",
    "turn.js",
    "main.js",
)


def _joined(names: tuple[str, ...]) -> str:
    return "\n".join((FOLDER / name).read_text(encoding="utf-8") for name in names)


@cache
def style() -> str:
    font = base64.b64encode(Path(font_files["FredokaOne"]).read_bytes()).decode()
    return f"@font-face {{ font-family: Fredoka; src: url(data:font/ttf;base64,{font}); }}\n" + _joined(
        _STYLES
    )


@cache
def script() -> str:
    return _joined(_SCRIPTS)


@cache
def policy() -> str:
    """Lets a browser use those two, and talk to the host."""

    def source(text: str) -> str:
        return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"

    return (
        f"default-src 'none'; script-src {source(script())}; style-src {source(style())}; "
        "connect-src 'self'; font-src data:; img-src data:; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    )
