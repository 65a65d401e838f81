"""A board that has MicroPython already, through real mpremote."""

import itertools

import pytest
from mpremote.transport_serial import SerialTransport

from device.tools.commands.flash.files import PLACEHOLDER
from tests.support.usb.releases import DRAWER, FIREBEETLE, NEW, OLD, OWNERS, on_the_wire, soon


@pytest.fixture
def box(board):
    board.flash.install(OLD | OWNERS | DRAWER)
    return board


def test_an_update_removes_stale_files_and_keeps_the_owners_and_the_build(box, flash, site):
    box.flash.write("shared_rules/games/mia/rules.py", "a source file would win over mia.mpy")
    box.flash.write("boot.py", "# all comments\n")
    code, said = flash()
    assert code == 0 and "Copying: 100%" in said and "Files copied: 4. Stale files removed: 3." in said
    assert soon(lambda: box.restarts == 1)
    assert box.files() == NEW | OWNERS | DRAWER | {"boot.py": b"# all comments\n"}
    assert not site.asked and "boot.py" not in said


def test_a_folder_that_the_new_release_has_no_use_for_goes_too(box, flash):
    smaller = {path: content for path, content in NEW.items() if not path.startswith("assets/")}
    assert flash(firmware=smaller)[0] == 0 and box.files() == smaller | OWNERS | DRAWER


def test_what_the_released_installers_left_goes(box, flash):
    box.flash.install(dict.fromkeys(["loader.mpy", "psram", "assets/names", "assets/units"], b"old"))
    assert flash(firmware={"main.py": b"import pack\n", "assets/font": b"font"})[0] == 0
    assert set(box.files()) == {"main.py", "assets/font", "board", *OWNERS}


def test_only_the_files_that_changed_are_sent(box, flash):
    sent = []
    box.tamper = lambda data: sent.append(data) or data
    assert flash()[0] == 0
    assert on_the_wire(b"new mia") in b"".join(sent) and on_the_wire(b"the same font") not in b"".join(sent)


def test_a_flash_with_no_room_for_two_copies_of_the_firmware_is_updated(box, flash):
    box.flash.write("firmware", bytes(140_000))
    box.flash.fill(leave=120_000)
    newer = NEW | {"firmware": b"new" * 50_000}
    assert flash(firmware=newer)[0] == 0
    assert all(box.flash.read(path) == content for path, content in (newer | OWNERS).items())


def test_a_second_run_writes_nothing(box, flash):
    flash()
    before = box.flash.path.read_bytes()
    assert "The firmware is up to date.\n" in flash()[1]
    assert box.flash.path.read_bytes() == before


def test_an_option_changes_only_its_part_of_the_build(box, flash):
    flash("--display", "ssd1306")
    assert box.files()["board"] == b"1 devkit ssd1306\n"
    flash("--board", "firebeetle")
    assert box.files()["board"] == b"1 firebeetle ssd1306\n"


@pytest.mark.parametrize("state", ["playing", "asleep"])
def test_a_box_in_use_is_stopped_and_then_plays_again(box, flash, state):
    assert flash(state=state)[0] == 0
    assert soon(lambda: box.restarts == 1) and box.note == ""
    assert box.files() == NEW | OWNERS | DRAWER


def test_another_program_is_replaced_only_with_leave(board, flash):
    theirs = {"main.py": b"import weather\n", "boot.py": b"import wifi\n", "weather.py": b"rain = 1\n"}
    board.flash.install(theirs | {"assets/sun": b"*"})
    code, said = flash("--board", "firebeetle", typed="\n")
    assert code == 1 and "another program. These will be replaced: assets, main.py." in said
    assert board.files() == theirs | {"assets/sun": b"*"}
    code, said = flash("--board", "firebeetle", typed="y\n")
    assert code == 0 and "boot.py was kept" in said and board.files() == theirs | NEW | FIREBEETLE


def test_with_the_cable_pulled_at_any_command_no_mixed_code_can_run_and_a_rerun_mends_it(
    box, flash, monkeypatch
):
    """One run gives the flash as it was before each command. Each different one is then mended."""
    moments, send = [], SerialTransport.exec_raw_no_follow

    def watched(link, command):
        if (now := box.flash.path.read_bytes()) not in moments[-1:]:
            moments.append(now)
        send(link, command)

    with monkeypatch.context() as patch:
        patch.setattr(SerialTransport, "exec_raw_no_follow", watched)
        assert flash("--display", "ssd1306")[0] == 0
    done = box.files()
    assert done == NEW | OWNERS | {"board": b"1 devkit ssd1306\n"}

    seen = []
    for moment in moments:
        box.flash.path.write_bytes(moment)
        left = box.files()
        if left in seen:
            continue
        seen.append(left)
        left = {path: content for path, content in left.items() if path != "bluffbox.new"}
        assert left["main.py"] == PLACEHOLDER or left in (OLD | OWNERS | DRAWER, done)
        # Once any code has changed, the choice of display needn't be given again.
        untouched = left == OLD | OWNERS | DRAWER | {"main.py": left["main.py"]}
        assert flash(*["--display", "ssd1306"] * untouched)[0] == 0
        assert box.files() == done
    assert len(seen) > 12


def test_a_pulled_cable_gets_a_message(box, flash):
    box.tamper = lambda data: None if on_the_wire(b"new mia") in data else data
    code, said = flash()
    assert code == 1 and "stopped answering. Check the cable and run the same command again" in said
    assert box.files()["main.py"] == PLACEHOLDER


def test_a_closed_pipe_is_not_blamed_on_the_cable(box, flash, monkeypatch):
    def closed(*_):
        raise BrokenPipeError

    monkeypatch.setattr("device.tools.commands.flash.installer.print", closed, raising=False)
    code, said = flash()
    assert code == 141 and "cable" not in said


def test_ctrl_c_in_the_middle_of_a_file_is_mended_without_replugging(box, flash, monkeypatch):
    send, files = SerialTransport.exec_raw_no_follow, itertools.count()

    def interrupted(link, command):
        if command == "file.close()" and next(files) == 2:
            raise KeyboardInterrupt
        send(link, command)

    monkeypatch.setattr(SerialTransport, "exec_raw_no_follow", interrupted)
    code, said = flash()
    assert code == 130 and "Run the same command again" in said and soon(lambda: box.restarts)
    assert flash(replug=False)[0] == 0
    assert box.files() == NEW | OWNERS | DRAWER


@pytest.mark.parametrize("word", [b"new mia", b"import new\n"])
def test_a_byte_garbled_on_the_cable_never_runs(box, flash, word):
    box.tamper = lambda data: data.replace(on_the_wire(word), on_the_wire(word.upper()))
    code, said = flash()
    assert code == 1 and "arrived damaged" in said and box.files()["main.py"] == PLACEHOLDER
    box.tamper = lambda data: data
    assert flash()[0] == 0 and box.files() == NEW | OWNERS | DRAWER


def test_a_full_board_goes_on_running_what_it_has(box, flash):
    box.flash.fill(leave=20_000)
    before = box.flash.path.read_bytes()
    code, said = flash(firmware=NEW | {"assets/big": bytes(40_000)})
    assert code == 1 and "short of room" in said and box.flash.path.read_bytes() == before


def test_a_flash_that_takes_no_writes_is_not_blamed_on_the_cable(box, flash):
    box.worn = True
    code, said = flash()
    assert code == 1 and "The board failed (OSError: [Errno 5] EIO)" in said


def test_a_damaged_file_system_is_erased_only_when_asked(board, flash):
    board.flash.path.write_bytes(bytes(2 * 1024 * 1024))
    code, said = flash("--board", "firebeetle")
    assert (
        code == 1 and "damaged. `bluffbox flash --erase`" in said and not any(board.flash.path.read_bytes())
    )
    assert flash("--erase", "--board", "firebeetle", typed="y\n")[0] == 0
    assert board.files() == NEW | FIREBEETLE
