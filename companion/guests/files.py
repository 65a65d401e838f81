"""The page's scripts, styles and font, as they are served."""

from functools import cache
from http import HTTPStatus
from pathlib import Path

from font_fredoka_one import font_files

from .server import Response

_FOLDER = Path(__file__).parent / "page"
_TYPES = {".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8"}


@cache
def served() -> dict[str, Response]:
    """By name. No request is ever turned into a path."""
    files = {
        path.name: Response(HTTPStatus.OK, path.read_bytes(), _TYPES[path.suffix])
        for path in sorted(_FOLDER.iterdir())
        if path.suffix in _TYPES
    }
    font = Path(font_files["FredokaOne"]).read_bytes()
    return files | {"display.ttf": Response(HTTPStatus.OK, font, "font/ttf")}
