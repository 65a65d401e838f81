import errno

import pytest

from device.simulator.flash import ERASE_US, Flash

SAVE = """
    def save(name, data):
        with open(name, "wb") as file:
            file.write(data)

    def replace(data):
        save("new", data)
        os.rename("new", "game")

    if "game" not in os.listdir():
        replace(b"old" * 200)
    found = open("game", "rb").read()
"""


def test_installing_removes_stale_code_and_keeps_the_rest(tmp_path):
    Flash(tmp_path / "box").install({"code/a": "1", "code/b": "2", "data/game": b"\0\xff"})
    flash = Flash(tmp_path / "box").install({"code/a": "three"})
    assert flash.files() == {"/code/a": 5, "/data/game": 2}
    assert flash.read("data/game") == b"\0\xff"


async def test_an_erase_stalls_the_firmware(boot):
    box = await boot(
        """
        began = time.ticks_us()
        with open("big", "wb") as file:
            file.write(bytes(10_000))
        took = time.ticks_diff(time.ticks_us(), began)
        """,
        ms=1000,
    )
    assert box.evaluate("took") > box.flash.erases * ERASE_US >= 3 * ERASE_US


@pytest.mark.parametrize("torn", [False, True])
async def test_after_a_cut_anywhere_a_renamed_file_is_old_or_new(boot, torn):
    box = await boot(SAVE)
    box.flash.record()
    box.evaluate("replace(b'new' * 200), save('after', b'.')")
    found = [left.read("game") for _, left in box.flash.cuts(torn)]
    assert len(found) > 5
    assert set(found) == {b"old" * 200, b"new" * 200}


async def test_a_cut_in_the_middle_of_a_new_file_leaves_it_empty(boot):
    box = await boot(SAVE, "time.sleep_ms(500); save('fresh', bytes(3000))")
    box.flash.cut_at(10, torn=True)
    await box.until(lambda: box.state == "off")
    assert box.flash.files()["/fresh"] == 0
    box.power_on()
    await box.run(1500)
    assert box.flash.files()["/fresh"] == 3000


async def test_a_failing_or_full_flash_raises(boot):
    box = await boot(SAVE)
    box.flash.failing = True
    assert box.evaluate("error(replace, b'x')") == errno.EIO
    box.flash.failing = False
    with pytest.raises(RuntimeError, match="cut the power first"):
        box.flash.fill()
    box.cut_power()
    box.flash.fill()
    box.power_on()
    await box.run(500)
    assert box.evaluate("error(replace, bytes(5000))") == errno.ENOSPC
    assert box.evaluate("found") == b"old" * 200
