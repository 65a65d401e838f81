"""Models of MicroPython's stock images, served on this computer."""

import contextlib
import hashlib
import http.server
import threading

from device.tools.commands.flash import image
from tests.support.usb.bootloader import STOCK, make_image


@contextlib.contextmanager
def stock_images(monkeypatch):
    """Stands in for micropython.org: `files` by name, and the names `asked` for."""

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            server.asked.append(self.path[1:])
            content = server.files.get(self.path[1:])
            self.send_response(200 if content else 404)
            self.end_headers()
            self.wfile.write(content or b"")

        def log_message(self, *_):
            pass

    server = http.server.HTTPServer(("127.0.0.1", 0), Handler)
    server.asked, server.files = [], {}
    for build, machine in STOCK.items():
        content = server.files[f"{build}-20260824-v1.29.0.bin"] = make_image(machine=machine)
        monkeypatch.setitem(image.SHA256, build, hashlib.sha256(content).hexdigest())
    monkeypatch.setattr(image, "SOURCE", f"http://127.0.0.1:{server.server_port}/")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    threading.Thread(target=server.serve_forever, args=(0.01,)).start()
    yield server
    server.shutdown()
    server.server_close()
