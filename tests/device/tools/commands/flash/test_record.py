"""`bluffbox record`: the firmware's drivers in MicroPython on a pty, reading the simulator's sensors."""

import pytest

from device.firmware.board.boards import BOARDS
from device.simulator import motion
from device.simulator.board.lis3dh import LIS3DH
from device.simulator.board.mpu6050 import MPU6050
from device.simulator.clock import Clock
from device.tools import bundle
from device.tools.cli import main
from device.tools.commands import record, shakes
from tests.support.usb.bootloader import STOCK, make_image
from tests.support.usb.releases import soon


def firmware_of(board):
    return {path: bundle.files()[path] for path in ("pack.mpy", "firmware")} | {
        "board": bundle.board_file(board)
    }


@pytest.fixture
def box(board):
    board.flash.install(firmware_of("devkit"))
    board.sensor = LIS3DH(Clock(), motion.Motion(), 0x18, 0x33)
    return board


@pytest.fixture
def run(blank, tmp_path, capsys):
    def run(*options, state=None):
        blank.plug(state)
        code = main(["record", str(tmp_path / "motion.csv"), "--port", blank.port, *options])
        return code, "".join(capsys.readouterr())

    return run


@pytest.mark.parametrize(("model", "address", "identity"), [(LIS3DH, 0x18, 0x33), (MPU6050, 0x68, 0x68)])
def test_a_shake_is_recorded_as_it_happened(box, run, tmp_path, model, address, identity):
    moved = motion.Motion()
    moved.start(motion.shake(900), 500_000)
    box.sensor = model(Clock(), moved, address, identity)
    code, said = run("--seconds", "2")
    assert code == 0 and "2 s. Rolls in it: 1." in said and soon(lambda: box.restarts == 1)
    assert (tmp_path / "motion.csv").read_text().startswith("ms,x,y,z\n0,")
    rows = shakes.read(tmp_path / "motion.csv")
    assert [row[0] for row in rows] == list(range(0, 2000, 10))
    for ms, *sample in rows:
        assert sample == pytest.approx(moved.at(int(ms + 10) * 1000), abs=17)


@pytest.mark.parametrize("name", BOARDS)
def test_every_board_records_on_its_own_pins(blank, run, tmp_path, name):
    kind = BOARDS[name]
    blank.become(kind.chip.name, "quad", native=kind.chip.name == "ESP32-S3")
    blank.put(make_image(machine=STOCK[kind.images["quad"]]))
    blank.flash.install(firmware_of(name))
    blank.sensor = LIS3DH(Clock(), motion.Motion(), 0x19, 0x33)
    assert run("--seconds", "0.1", state="playing")[0] == 0
    assert len(shakes.read(tmp_path / "motion.csv")) == 10 and blank.i2c_pins == (kind.scl, kind.sda)


def test_ctrl_c_keeps_what_there_is_and_the_box_plays_again(box, run, tmp_path, monkeypatch):
    take = record._Recording.take

    def impatient(recording, received):
        take(recording, received)
        if recording.count == 30:
            raise KeyboardInterrupt

    monkeypatch.setattr(record._Recording, "take", impatient)
    assert run("--seconds", "3600")[0] == 0
    assert len(shakes.read(tmp_path / "motion.csv")) == 30 and soon(lambda: box.restarts == 1)


@pytest.mark.parametrize("fault", ["unplugged", "lost power"])
def test_a_sensor_that_fails_half_way(box, run, tmp_path, fault):
    def shaken_loose():
        if box.sensor.clock.us == 500_000:
            box.sensor.power_up()
            box.sensor.address += fault == "unplugged"

    box.on_sleep = shaken_loose
    code, said = run()
    assert code == 1 and "accelerometer stopped answering" in said
    assert len(shakes.read(tmp_path / "motion.csv")) == 48


def test_with_no_sensor_firmware_or_micropython_no_file_is_left(box, run, tmp_path):
    box.sensor = None
    assert "finds no accelerometer" in run()[1]
    box.unplug()
    box.flash.remove("/firmware")
    assert "no Bluffbox firmware, or an older one. Run `bluffbox flash`" in run()[1]
    box.put(b"a sketch")
    assert "No box answers" in run()[1]
    assert not (tmp_path / "motion.csv").exists()


def test_an_earlier_recording_is_never_overwritten(run, tmp_path):
    (tmp_path / "motion.csv").write_text("precious")
    code, said = run()
    assert code == 1 and "File exists" in said and (tmp_path / "motion.csv").read_text() == "precious"


@pytest.mark.parametrize("seconds", ["0", "-1", "3601", "nan"])
def test_the_length_is_limited(run, seconds):
    assert run("--seconds", seconds) == (1, "bluffbox: Give --seconds from 0.1 to 3600.\n")
