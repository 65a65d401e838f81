import errno
import os

import pytest
import serial
from serial.tools.list_ports_common import ListPortInfo

from device.problem import Problem
from device.tools.commands.flash import ports
from tests.support.usb.bootloader import S3, make_image
from tests.support.usb.releases import FEATHER, NEW, OLD, OWNERS

CH340, CP2102, ESPRESSIF, MODEM = 0x1A86, 0x10C4, 0x303A, 0x12D1


def plug(usb, *makers):
    for number, maker in enumerate(makers):
        usb.append(ListPortInfo(f"port{number}", skip_link_detection=True))
        usb[-1].vid, usb[-1].description = maker, "a device"


def test_the_one_board_is_found_among_other_ports(usb):
    plug(usb, None, MODEM, CH340)
    assert ports.find(None).name == "port2"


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
    assert ports.find("port2").name == "port2"


@pytest.mark.parametrize("command", [["flash"], ["backup", "box.zip"]])
def test_a_busy_port(board, flash, command, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    board.plug()
    with serial.Serial(board.port, exclusive=True):
        code, said = flash(*command[1:], replug=False, command=command[0])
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


@pytest.fixture
def feather(blank):
    blank.become("ESP32-S3", "quad", native=True).put(make_image(machine=S3))
    blank.flash.install(OLD | OWNERS | FEATHER)
    return blank


def test_an_s3s_own_port_is_followed_when_the_box_restarts_for_the_installer(feather, flash, usb):
    plug(usb, ESPRESSIF)
    usb[0].pid = ports.MICROPYTHON  # another box, which is listed first
    assert flash(state="playing")[0] == 0 and feather.files() == NEW | OWNERS | FEATHER


def test_it_is_followed_from_micropython_to_the_bootloader_and_back(feather, flash):
    assert flash("--erase", "--yes", state="playing")[0] == 0 and feather.files() == NEW | FEATHER


def test_a_box_asleep_on_that_port_must_be_woken(feather, flash, site):
    before = feather.read()
    code, said = flash("--yes", state="asleep")
    assert code == 1 and "Press OK to wake it" in said and feather.read() == before and not site.asked
