"""Serves a folder to this computer alone."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from device.problem import Problem

LOOPBACK = "127.0.0.1"


class _Files(SimpleHTTPRequestHandler):
    # A browser refuses these under another type, and Windows' own list has them wrong.
    extensions_map = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}

    def log_message(self, *_: object) -> None:
        pass


def server(folder: Path, port: int) -> ThreadingHTTPServer:
    """Port 0 takes any that is free."""
    try:
        return ThreadingHTTPServer((LOOPBACK, port), partial(_Files, directory=str(folder)))
    except (OSError, OverflowError) as error:
        raise Problem(f"Can't serve on port {port} ({error}): choose another with --port.") from error
