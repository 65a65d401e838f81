import errno
import os

import pytest
import serial
from serial.tools.list_ports_common import ListPortInfo

from device.problem import Problem
from device.tools.commands.flash import ports

CH340, CP2102, MODEM = 0x1A86, 0x10C4, 0x12D1


def plug(usb, *makers):
    for number, maker in enumerate(makers):
        usb.append(ListPortInfo(f"port{number}", skip_link_detection=True))
        usb[-1].vid, usb[-1].description = maker, "a device"


def test_the_one_board_is_found_among_other_ports(usb):
    plug(usb, None, MODEM, CH340)
    assert ports.find(None) == "port2"


def test_no_board(usb):
    plug(usb, None)
    with pytest.raises(Problem, match=r"No board found.*data cable.*CP210x\)\.$"):
        ports.find(None)


def test_an_unknown_device_is_offered_but_never_taken(usb):
    plug(usb, MODEM)
    with pytest.raises(Problem, match=r"No board found.*\n  --port port0"):
        ports.find(None)


def test_several_boards(usb):
    plug(usb, CH340, MODEM, CP2102)
    with pytest.raises(Problem, match=r"Several boards.*\n  --port port0 .*\n  --port port2 "):
        ports.find(None)
    assert ports.find("port2") == "port2"


def test_a_busy_port(board, flash):
    board.plug()
    with serial.Serial(board.port, exclusive=True):
        code, said = flash(replug=False)
    assert code == 1 and "is busy. Close what is using it" in said


def test_no_permission(board, flash, monkeypatch):
    """Refused at the system call, as a file's mode would not stop a test that runs as root."""
    board.plug()
    real = os.open

    def guarded(path, *arguments, **options):
        if path == board.port:
            raise PermissionError(errno.EACCES, "Permission denied")
        return real(path, *arguments, **options)

    monkeypatch.setattr(os, "open", guarded)
    code, said = flash(replug=False)
    assert code == 1 and "no permission" in said and "usermod -aG dialout" in said


@pytest.mark.parametrize("name", ["missing", "notes.txt"])
def test_a_name_that_is_no_port(flash, tmp_path, name):
    (tmp_path / "notes.txt").write_text("mine")
    code, said = flash("--port", str(tmp_path / name))
    assert code == 1 and "There is no board on" in said and (tmp_path / "notes.txt").read_text() == "mine"
