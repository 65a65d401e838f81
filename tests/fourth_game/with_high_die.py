"""test_fourth_game.py runs these in a copy of the project that has High Die."""

from tests.support.app_at_table import open_app

# isort: split
from companion.history import exporting
from device.simulator.harness import Harness
from device.tools.cli import main


async def test_a_box_alone_offers_it_and_plays_it_to_a_winner():
    async with Harness() as table:
        await table.hands.start("high-die", 3)
        await table.box.run(4000)
        await table.roll(3)
        await table.claim(4)
        await table.hands.lift()
        await table.box.run(4000)  # to the end of the reveal
        await table.players().finish()
        await table.reboot()
        game = table.game
        assert (game.setup.game, game.playing()) == ("high-die", [game.winner])
        assert table.inside.public_state()["winner"] == game.winner
        table.check_health()


async def test_the_phone_plays_it_and_the_history_keeps_it(tmp_path, capsys):
    async with Harness() as table, open_app(table, tmp_path) as app:
        await app.tap("add-bot", "game-high-die")
        assert "add-bot" not in app.rig.offers()
        await app.tap("house-rules", *["lives-less"] * 4, "done")
        await app.tap("player-2", "remove", "player-1", "remove", "who-starts", "starts-0", "start")
        await table.box.run(4000)
        for die in (3, 1):
            table.load_dice(die)
            await app.move(table.box.shake())
            assert await app.move(app.hands.peek()) == bytes([die])
            await app.claim(4)
            result = await app.end_round("lift")
            assert (result.found, result.held, result.seat) == (die, False, 0)
        assert (app.rig.page, app.game.winner) == ("GameOverPage", 1)

        [entry] = app.rig.history.games()
        assert (entry.finished, entry.winner) == (True, 1)
        await app.tap("menu", "history")
        assert any("High Die" in text for text in app.rig.texts())
        await app.tap(f"game-{entry.number}", "replay")
        assert app.rig.page == "ReplayPage"
        name, saved = exporting.export_game(app.link.record, entry.date)
        table.check_health()

    (tmp_path / name).write_bytes(saved)
    assert main(["replay", str(tmp_path / name)]) == 0
    assert capsys.readouterr().out.endswith("Player 2 wins\n")
