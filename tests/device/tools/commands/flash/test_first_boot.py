"""The real firmware, installed over the pty. The simulator then boots from that very flash image."""

from device.simulator.box import VirtualBox
from device.simulator.flash import Flash
from device.simulator.harness import Inside
from device.simulator.parts import Parts
from device.tools import bundle
from device.tools.commands.flash import repl
from device.tools.commands.flash.files import PLACEHOLDER
from tests.support.usb.bootloader import PLAIN, SPIRAM, installed, make_image

DRAWER = Parts(accelerometer="mpu6050", display="sh1106", hood=False, board="devkit")


async def test_a_blank_board_plays_and_an_update_resumes_its_game(blank, flash):
    assert flash("--yes", "--board", "devkit", "--display", "sh1106", firmware=None)[0] == 0
    blank.unplug()
    with VirtualBox(blank.flash, parts=DRAWER) as box:
        await box.run(2500)
        await box.tap("ok", then=800)
        await box.tap("ok", then=800)
        inside = Inside(box)
        while not (inside.serial() and inside.record().game.rolls):
            assert box.ms < 30_000
            await box.shake(then=3000)
        await box.run(3000)
        record, frame = inside.packed(), box.frame()
        assert any(box.frame()) and len(box.chip.resets) == 1

    blank.put(make_image(machine=PLAIN))
    code, said = flash(firmware=bundle.files() | {"assets/new": b"from a later release"})
    assert code == 0 and "Files copied: 1." in said and installed(blank)["machine"] == SPIRAM
    blank.unplug()
    with VirtualBox(blank.flash, parts=DRAWER) as box:
        await box.run(4000)
        assert Inside(box).packed() == record
        await box.until(lambda: box.frame() == frame)


async def test_a_playing_box_is_at_its_prompt_before_the_installer_knocks_again():
    with VirtualBox(Flash().install(bundle.files() | {"board": bundle.board_file()})) as box:
        await box.run(2500)
        box.ctrl_c()
        await box.until(lambda: box.state == "repl", within=repl.KNOCK_SECONDS * 1000)
        await box.run(60_000)  # a watchdog would have fired
        assert box.state == "repl" and not any(box.frame())


async def test_a_half_installed_box_says_so_and_waits_at_its_prompt():
    with VirtualBox(Flash().install({"main.py": PLACEHOLDER})) as box:
        await box.until(lambda: box.state == "repl")
        assert "Run bluffbox flash again" in box.console
