import io
from types import SimpleNamespace

import pytest
import serial
from esptool.reset import ClassicReset, UnixTightReset
from mpremote.transport_serial import SerialTransport
from serial.tools import list_ports

from device.tools import bundle
from device.tools.cli import main
from device.tools.commands.flash import ports
from tests.support.usb.board import PtyBoard
from tests.support.usb.bootloader import make_image
from tests.support.usb.downloads import stock_images
from tests.support.usb.releases import NEW


@pytest.fixture(autouse=True)
def usb(monkeypatch):
    """The ports that are plugged in. No test sees this computer's own."""
    plugged = []
    monkeypatch.setattr(list_ports, "comports", lambda: plugged)
    return plugged


@pytest.fixture(autouse=True)
def site(monkeypatch):
    with stock_images(monkeypatch) as server:
        yield server


@pytest.fixture
def blank(monkeypatch, usb):
    """An ESP32 with PSRAM in its package, until it is told to `become` another."""
    board = PtyBoard()
    monkeypatch.setattr(list_ports, "comports", lambda: usb + board.listed())
    monkeypatch.setattr(ports, "SETTLE_SECONDS", 0.05)
    # A pty has no DTR or RTS, so pyserial sets them on the board directly.
    for line in ("_update_dtr_state", "_update_rts_state"):
        monkeypatch.setattr(serial.Serial, line, lambda port: board.lines(port.dtr, port.rts))
    monkeypatch.setattr(UnixTightReset, "reset", ClassicReset.reset)  # the one that goes through pyserial
    # esptool formats all that it reads for a trace that is off, and waits for a real chip.
    monkeypatch.setattr("esptool.loader.HexFormatter", lambda *_, **__: "")
    monkeypatch.setattr("esp_pylib.serial_reset.time", SimpleNamespace(sleep=lambda _: None))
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

    def run(*options, firmware=NEW, typed="", state=None, replug=True, command="flash"):
        if replug:
            blank.plug(state)
        with monkeypatch.context() as patch:
            if firmware:
                patch.setattr(bundle, "files", lambda: firmware)
            patch.setattr("sys.stdin", io.StringIO(typed) if isinstance(typed, str) else typed)
            code = main([command, "--port", blank.port, *map(str, options)])
        said = "".join(capsys.readouterr())
        print(said)  # for the report of a failure
        return code, said

    return run
