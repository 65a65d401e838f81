"""What the phone tells of the free cup, and of a silenced box."""

from shared_rules import wire


def shown(rig):
    return " | ".join(rig.texts())


async def test_kept_dice_and_extra_looks_are_told_and_outlast_the_next_roll(rig):
    rig.link.connect(free_cup=5, rolls=1, looks=1)
    assert "To keep dice" in shown(rig)
    rig.link.connect(looks=2, extra_looks=1)
    assert "1 extra look" in shown(rig)
    rig.link.connect(rolls=2, looks=0, kept=3)
    assert "3 dice were kept · 1 extra look" in shown(rig)


async def test_no_other_warning_hides_that_the_box_is_silenced(rig):
    rig.link.begin("mia", ["Anna", "Ben"])
    assert "silenced" not in shown(rig)
    rig.link.connect(battery=7, flags=wire.SILENCED | wire.LOW_BATTERY)
    assert "silenced" in shown(rig)
    assert "battery is low" in shown(rig)
