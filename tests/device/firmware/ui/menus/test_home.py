"""Starting a game on the box."""


async def test_the_roll_off_goes_to_the_highest_total_and_ties_roll_again(table):
    await table.hands.choose_preset("mia")
    await table.hands.step(-1)  # from four people to three
    table.box.random.script(b"abcd")  # the game's id
    table.load_dice(5, 4, 1, 2, 6, 3)
    table.load_dice(1, 1, 2, 1)
    await table.box.shake()
    assert table.inside.record().setup.starts == 2
