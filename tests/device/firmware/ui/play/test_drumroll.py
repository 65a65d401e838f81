"""Lifting, by the hood and by holding OK."""

from device.simulator.harness import Screen


async def test_lowering_the_hood_calls_off_the_lift(facing):
    facing.box.open_hood()
    await facing.box.run(900)
    assert facing.inside.screen() == Screen.DRUMROLL
    facing.box.close_hood()
    await facing.box.run(2000)
    assert facing.played()[-1] == "claim"


async def test_letting_go_of_ok_calls_off_the_lift(table):
    await table.start()
    await table.roll(3, 4)
    await table.claim(54)
    await table.box.tap("ok", ms=1200, then=2000)
    assert table.played()[-1] == "claim"


async def test_a_rattling_hood_is_no_lift(facing):
    for _ in range(8):
        facing.box.open_hood()
        await facing.box.run(90)
        facing.box.close_hood()
        await facing.box.run(400)
        assert facing.inside.screen() == Screen.GAME


async def test_a_hood_that_is_up_at_boot_is_no_lift(facing):
    facing.box.cut_power()
    facing.box.open_hood()
    await facing.reboot()
    await facing.box.run(3000)
    assert facing.played()[-1] == "claim"
