import hashlib
import http.server
import io
import threading

import pytest
import serial
from esptool.reset import ClassicReset, UnixTightReset
from mpremote.transport_serial import SerialTransport
from serial.tools import list_ports

from device.tools import bundle
from device.tools.cli import main
from device.tools.commands.flash import image
from tests.support.usb.board import PtyBoard
from tests.support.usb.bootloader import SPIRAM, make_image
from tests.support.usb.releases import NEW


@pytest.fixture(autouse=True)
def usb(monkeypatch):
    """The ports that are plugged in. No test sees this computer's own."""
    plugged = []
    monkeypatch.setattr(list_ports, "comports", lambda: plugged)
    return plugged


@pytest.fixture(autouse=True)
def site(monkeypatch):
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
    for variant, (name, _) in image.RELEASES.items():
        content = server.files[name] = make_image(machine=SPIRAM) if "SPIRAM" in name else make_image()
        monkeypatch.setitem(image.RELEASES, variant, (name, hashlib.sha256(content).hexdigest()))
    monkeypatch.setattr(image, "SOURCE", f"http://127.0.0.1:{server.server_port}/")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    threading.Thread(target=server.serve_forever, args=(0.01,)).start()
    yield server
    server.shutdown()
    server.server_close()


@pytest.fixture
def blank(monkeypatch):
    board = PtyBoard()
    # A pty has no DTR or RTS, so pyserial sets them on the board directly.
    for line in ("_update_dtr_state", "_update_rts_state"):
        monkeypatch.setattr(serial.Serial, line, lambda port: board.lines(port.dtr, port.rts))
    monkeypatch.setattr(UnixTightReset, "reset", ClassicReset.reset)  # the one that goes through pyserial
    enter = SerialTransport.enter_raw_repl

    def knock(link, soft_reset, seconds):
        """Patient with a board that will answer, however busy this computer is, and brief with the rest."""
        enter(link, soft_reset, {"prompt": 10, "playing": seconds}.get(board.state, 0.01))

    monkeypatch.setattr(SerialTransport, "enter_raw_repl", knock)
    yield board
    board.unplug()


@pytest.fixture
def board(blank):
    """It has MicroPython, and no files."""
    blank.put(make_image())
    return blank


@pytest.fixture
def flash(blank, monkeypatch, capsys):
    """Plugs the board in and runs the command, with a small firmware. Gives its exit code and all it said."""

    def run(*options, firmware=NEW, typed="", state=None, replug=True):
        if replug:
            blank.plug(state)
        with monkeypatch.context() as patch:
            if firmware:
                patch.setattr(bundle, "files", lambda: firmware)
            patch.setattr("sys.stdin", io.StringIO(typed) if isinstance(typed, str) else typed)
            code = main(["flash", "--port", blank.port, *options])
        said = "".join(capsys.readouterr())
        print(said)  # for the report of a failure
        return code, said

    return run
