"""The whole firmware on the ready-made board."""

import pytest

from device.firmware.ui import cues
from device.simulator.board.oled import DARK
from device.simulator.harness import Screen
from device.simulator.parts import Parts
from tests.support.boxes import new_table

FIDGET = Parts(board="cyber-fidget")
CUES = {name: cue for name, cue in vars(cues).items() if name.isupper() and isinstance(cue, tuple)}
PLAY = "sys.modules['device.firmware.start'].box.stage.cues.play({})"


@pytest.fixture
async def fidget():
    async with new_table(parts=FIDGET, trace=True) as table:
        yield table
        table.check_health()
        assert table.box.wiring.speaker.dropped == 0


def heard(box, since_ms):
    """Each note's pitch and milliseconds."""
    changes = [event for event in box.trace if event.kind == "sound" and event.ms >= since_ms]
    return [
        (one.detail, after.ms - one.ms)
        for one, after in zip(changes, changes[1:], strict=False)
        if one.detail
    ]


async def test_its_picture_is_upright(fidget):
    await fidget.start()
    async with new_table() as reference:
        await reference.start()
        assert fidget.box.frame() == reference.box.frame() != DARK


async def test_every_cue_is_played_in_tune_and_in_time(fidget):
    await fidget.start()
    for name, cue in CUES.items():
        await fidget.box.run(300)
        began = fidget.box.ms
        fidget.box.evaluate(PLAY.format(cue))
        await fidget.box.run(sum(cue[2::2]) + 200)
        notes = [(hertz, ms) for hertz, ms in zip(cue[1::2], cue[2::2], strict=True) if hertz]
        assert heard(fidget.box, began) == [
            (pytest.approx(hertz, rel=0.04), pytest.approx(ms, abs=7)) for hertz, ms in notes
        ], name


async def test_a_long_note_does_not_hold_up_the_loop(fidget):
    await fidget.start()
    await fidget.box.run(1000)
    began = fidget.box.ms
    fidget.box.evaluate(PLAY.format(cues.RESTART))
    await fidget.box.run(1300)
    steps = [event.ms for event in fidget.box.trace if event.kind == "step" and event.ms > began]
    assert len(heard(fidget.box, began)) == 6
    assert max(after - before for before, after in zip(steps, steps[1:], strict=False)) <= 30


async def test_the_sounds_are_the_same_whatever_the_dice():
    sounds = []
    for dice in ((1, 2), (6, 6)):
        async with new_table(parts=FIDGET, trace=True) as table:
            await table.start()
            await table.roll(*dice)
            assert sorted(await table.hands.peek()) == list(dice)
            await table.claim(54)
            sounds.append([event for event in table.box.trace if event.kind == "sound"])
    assert sounds[0] == sounds[1] != []


async def test_the_radios_glitches_on_the_plus_key_are_no_presses(fidget):
    await fidget.start()
    await fidget.hands.open_menu()
    rows = set()
    for _ in range(10):
        await fidget.box.run(100)
        rows.add(fidget.inside.menu_cursor())
    await fidget.box.tap("plus")
    assert rows == {fidget.inside.menu_cursor() - 1}


@pytest.mark.parametrize("hours", [1, 13])
@pytest.mark.parametrize("by", ["ok", "shake"])
async def test_it_stays_asleep_until_it_is_woken_and_then_sounds_again(fidget, hours, by):
    box = fidget.box
    await fidget.start()
    await fidget.roll(3, 4)
    fidget.inside.feel_long_unused()
    await box.until(lambda: box.state == "asleep", 60_000)
    box.air.skip(hours * 3_600_000)
    assert (box.state, box.frame(), len(box.chip.wakes)) == ("asleep", DARK, hours // 12)
    await (box.tap("ok", then=2000) if by == "ok" else box.shake(2500, then=1000))
    await fidget.hands.unlock()
    assert (fidget.inside.screen(), fidget.inside.cup()) == (Screen.GAME, b"\3\4")
    woke = box.ms
    await fidget.claim(54)
    await box.run(300)
    assert heard(box, woke)


async def test_something_that_leans_on_ok_keeps_it_asleep(fidget):
    await fidget.start()
    fidget.box.press("ok")
    await fidget.box.until(lambda: fidget.box.state == "asleep", 70_000)
    await fidget.box.run(1000)
    assert fidget.box.state == "asleep"
    fidget.box.release()
    await fidget.box.run(500)
    assert fidget.inside.screen() == Screen.LOCK


async def test_its_gauge_is_read(fidget):
    await fidget.start()
    fidget.box.volts = 3.5
    await fidget.box.until(lambda: fidget.link.status.low_battery, 11_000)


async def test_it_offers_no_hood_or_buzz_and_passes_its_self_test(fidget):
    await fidget.hands.find_hood()
    assert "hood: none" in fidget.box.console and "FAILED" not in fidget.box.console
    await fidget.hands.open_menu()
    assert "sound" in fidget.inside.menu_rows()
    assert not {"hood", "buzz"} & set(fidget.inside.menu_rows())


async def test_ok_lifts_even_with_the_hood_setting_of_another_box(fidget):
    await fidget.start(hood=True)
    await fidget.roll(3, 4)
    await fidget.claim(54)
    await fidget.hands.lift()
    await fidget.in_step()
    assert fidget.played()[-1] == "lift"
