"""`bluffbox site`: builds the web site, and serves it on this computer."""

import argparse
import tempfile
from pathlib import Path

from device.site import build, serve

_PORT = 8021  # always the same, as a browser keeps its games by address


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, metavar="DIR", help="only build it, into this folder")
    parser.add_argument(
        "--no-images", action="store_true", help="leave out the boards' images, which need a download"
    )
    parser.add_argument(
        "--port", type=int, default=_PORT, help="serve it on this port (default: %(default)s)"
    )


def run(args: argparse.Namespace) -> None:
    if args.out:
        build.build(args.out, not args.no_images)
        print(f"The site is in {args.out}.")
        return
    with tempfile.TemporaryDirectory() as folder, serve.server(Path(folder), args.port) as server:
        build.build(Path(folder), not args.no_images)
        print(f"Open http://{serve.LOOPBACK}:{server.server_port}/ in a browser. Ctrl-C stops.", flush=True)
        server.serve_forever()
