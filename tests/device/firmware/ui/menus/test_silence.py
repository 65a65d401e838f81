"""The table can silence the box, and nobody can do so in secret."""

from PIL import ImageChops

from device.simulator.board import oled

TITLE_BAR = (0, 0, oled.WIDTH, 10)


async def test_a_silenced_box_makes_no_sound_and_says_so_on_its_title_bar_and_the_phones(table):
    box, tones = table.box, []
    box.wiring.listeners.append(lambda kind, value: kind == "sound" and value and tones.append(value))
    await table.start()
    await box.run(1000)
    before = box.picture().convert("L")
    await table.hands.choose("settings")
    await table.hands.point_at("sound")
    tones.clear()
    await box.tap("ok", then=1000)
    assert tones, "falling silent is heard"
    await box.tap("peek", then=400)
    assert table.link.status.silenced
    assert ImageChops.difference(before, box.picture().convert("L")).crop(TITLE_BAR).getbbox()

    await table.reboot()
    tones.clear()
    await table.roll(3, 4)
    await table.hands.peek()
    await table.in_step()
    assert table.played()[0] == "roll"
    assert tones == []
    assert table.link.status.silenced
