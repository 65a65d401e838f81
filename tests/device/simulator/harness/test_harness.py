import pytest

from device.simulator.harness.inside import LAST_MENU_ROWS, SETTINGS_ROWS
from shared_rules import games, moves


@pytest.mark.parametrize("game", games.GAMES)
async def test_people_who_know_only_the_rules_play_to_a_winner(table, game):
    await table.start(game, lives=2)
    await table.players(use_phone=False, careless=True).finish()
    assert table.game.winner is not None


async def test_play_ends_with_a_game_that_is_over_and_has_no_winner(table):
    await table.start(lives=1, ends="first-out")
    await table.players().finish()
    await table.in_step()
    assert (table.game.over, table.game.winner, sorted(table.game.lives)) == (True, None, [0, 1, 1])


@pytest.mark.parametrize("bid", [[1, 1], [2, 1], [3, 6], [4, 2], [6, 6]])
async def test_a_claim_is_picked_part_by_part_wherever_the_later_dial_jumps(table, bid):
    await table.start("liars-dice", lives=2, **{"raise": "perudo"})
    await table.box.shake()
    await table.hands.look_round()
    claims = {tuple(table.game.claim_to_json(claim)): claim for claim in table.game.ladder()}
    await table.send(moves.CLAIM, 0, claims[2, 4])
    await table.claim(claims[tuple(bid)])
    assert table.game.claim_to_json(table.game.standing) == bid


async def test_the_rows_that_are_walked_without_a_look_are_the_firmwares(table):
    await table.start()
    await table.hands.open_menu()
    assert tuple(table.inside.menu_rows()[-len(LAST_MENU_ROWS) :]) == LAST_MENU_ROWS
    await table.hands.choose("settings")
    assert tuple(table.inside.menu_rows()) == SETTINGS_ROWS


async def test_a_phone_that_reads_another_table_from_the_record_is_noticed(table):
    await table.start()
    table.on_phone.game.lives[0] -= 1
    with pytest.raises(AssertionError, match="lives"):
        await table.in_step()
