"""The evening, the league, pictures to share and putting names right, used by touch."""

import shutil

import pytest
from PIL import Image

from tests.companion.screens.rig import Rig

# isort: split
from companion.history import league
from companion.screens.kit import Token, theme
from companion.screens.pages.past import poster
from shared_rules.refusal import Unavailable
from tests.companion.history.kit import NOON, SHORT, TOLD, Clock, game
from tests.companion.history.test_migration import VERSION_1
from tests.companion.screens.pages.test_past import worked
from tests.companion.screens.scenes_standings import past_deleted_in_backup

THREE = ("Anna", "Ben", "Cleo")


@pytest.fixture
async def rig(tmp_path):
    rig = Rig(tmp_path)
    rig.history.clock = Clock()
    yield rig
    rig.close()


def shown(rig, *texts):
    """Whether the page has these in this order."""
    return [text for text in rig.texts() if text in texts] == list(texts)


async def test_the_winners_page_sums_up_the_evening_and_one_tap_opens_it_in_the_next_game(rig):
    rig.link.begin("liars-dice", THREE)
    assert "tonight" not in rig.offers()
    rig.link.play("0 leave, 1 leave")
    rig.link.begin("mia", THREE[:2], {"lives": 2}, SHORT)
    rig.phone.settle()
    assert shown(rig, "Tonight · 2 games", "Wins: Ben (1) · Cleo (1)", "Anna buys the round")
    await rig.tap("evening")
    assert rig.page == "TonightPage"
    await rig.tap("back", "rematch", "tonight")
    texts = rig.texts()
    assert [texts[texts.index(name) + 1 :][:3] for name in THREE] == [
        ["2", "0", "2"],
        ["2", "1", "0"],
        ["1", "1", "0"],
    ]


async def test_the_next_day_shows_the_last_evening_under_its_date(rig):
    rig.history.add(game(SHORT), NOON - 86400)
    await rig.tap("menu", "history", "evening")
    assert "Anna buys the round" in rig.texts() and "Tonight" not in rig.texts()


async def test_games_from_before_the_box_was_switched_on_are_listed_but_are_not_tonights(rig):
    rig.history.keep(game(SHORT), b"box", 3)
    for number in (1, 2):
        rig.history.keep(game(SHORT, ("Ben", "Anna"), bytes([number] * 4)), b"box", number, False, None)
    await rig.tap("menu", "history")
    assert shown(rig, "Today", "Ben wins", "Date unknown", "Anna wins", "Anna wins")
    await rig.tap("evening")
    assert shown(rig, "Anna buys the round", "1 game")


async def test_the_boldest_bluff_is_on_the_evenings_page_and_its_picture(rig):
    pictures = []
    rig.history.add(game(TOLD, rules={"lives": 1, "tell-all": True}), NOON)
    await rig.tap("menu", "history", "evening")
    assert shown(rig, "The boldest bluff", "Anna got away with it", "said 65, had 31")
    rig.phone.stage.page.past.transfers.share = pictures.append
    await rig.tap("share")
    assert pictures[0].highlight == ("The boldest bluff", "Anna had 31 and got away with 65!")


async def test_the_league_by_period_and_game_and_head_to_head(rig):
    rig.history.add(game(SHORT, ("Ben", "Anna"), b"past"), NOON - 800 * 86400)
    rig.history.add(game(SHORT))
    await rig.tap("menu", "history", "league")
    assert shown(rig, "2025", "Ben", "1022", "Anna", "978") and "later" not in rig.offers()
    await rig.tap("earlier")
    assert shown(rig, "2023", "Anna", "1022", "Ben", "978") and "earlier" not in rig.offers()
    await rig.tap("span-month")
    assert shown(rig, "Apr 2023", "Anna", "Ben")
    await rig.tap("kind-liars-dice")
    assert "No games to compare" in rig.texts() and "share" not in rig.offers()
    await rig.tap("kind-all", "span-always", "player-1")
    assert shown(rig, "Ben", "against Anna", "1 : 1")


@pytest.mark.parametrize("disk_is_full", [False, True])
async def test_a_long_league_is_worked_out_behind_a_bar(rig, monkeypatch, disk_is_full):
    def refuse(*_):
        raise Unavailable("history-full")

    for number in range(1, 60):
        rig.history.add(game(SHORT, id=number.to_bytes(4)))
    if disk_is_full:
        monkeypatch.setattr(league, "work_out", refuse)
    await rig.tap("menu", "history", "league")
    assert "Adding up the games…" in rig.texts()
    await worked(rig)
    assert shown(rig, "Ben", "outlasted 100% of rivals", "won 59 of 59", "Anna", "outlasted 0% of rivals")


@pytest.mark.parametrize(
    "way",
    [(), ("evening",), ("evening", "league"), ("menu", "history", "game-1")],
    ids=lambda way: "-".join(way),
)
async def test_a_picture_is_saved_on_a_laptop(rig, way):
    rig.link.begin("mia", THREE, script="0 leave, 1 leave")
    await rig.tap(*way, "share")
    await worked(rig)
    (file,) = rig.device.files_folder.iterdir()
    assert str(file) in rig.phone.stage.notice.text
    picture = Image.open(file).convert("RGB")
    assert (file.suffix, picture.width) == (".png", poster.WIDTH)
    # Down the column of tokens: the winner's colour first.
    column = [picture.getpixel((190, y)) for y in range(picture.height)]
    seats = [tuple(round(255 * part) for part in theme.SEATS[seat][:3]) for seat in range(3)]
    assert sorted(range(3), key=lambda seat: column.index(seats[seat])) == [2, 1, 0]


async def test_a_regular_is_renamed_and_a_name_that_is_taken_asks_whether_they_are_one(rig):
    rig.history.add(game(SHORT, ("Anna", "Bne"), b"typo"), NOON - 60)
    rig.history.add(game(SHORT, ("Anna", "Benny")))
    await rig.tap("menu", "history", "tab-players", "player-2")
    for name in ("Anna", "Ben", "benny"):
        await rig.tap("rename")
        rig.find("name").text = name
        await rig.tap("done")
        await worked(rig)
        if name == "Anna":
            assert "played against" in rig.phone.stage.notice.text
    assert sorted(rig.history.regulars()) == ["Anna", "Ben", "Benny"]
    await rig.tap("confirm")
    await worked(rig)
    assert shown(rig, "Benny", "2 wins", "Also plays as Ben")
    await rig.tap("alias-Ben")
    assert rig.history.player_named("Ben") is None


async def test_a_new_name_reaches_the_box_in_a_game_and_with_the_rematch_after_one(rig):
    rig.link.begin("mia", ("Anna", "Bne"), script="0 roll")
    for name, script in (("Ben", "0 leave"), ("Benny", "")):
        await rig.tap("menu", "history", "tab-players", "player-2", "rename")
        rig.find("name").text = name
        await rig.tap("done")
        await worked(rig)
        await rig.tap("back", "back")
        assert rig.link.record.game.names == ["Anna", "Ben"]
        rig.link.play(script)
    await rig.tap("rematch")
    assert rig.link.record.game.names == ["Anna", "Benny"]


async def test_only_those_who_never_met_are_offered_for_merging(rig):
    rig.history.add(game(SHORT))
    rig.history.add(game(SHORT, ("Anna", "Benny"), b"next"))
    await rig.tap("menu", "history", "tab-players", "player-3", "merge")
    assert rig.offers() == {"back", "player-2"}
    await rig.tap("player-2", "cancel")
    assert len(rig.history.regulars()) == 3
    await rig.tap("merge", "player-2", "confirm")
    await worked(rig)
    assert shown(rig, "Ben", "2 wins")


async def test_default_seats_are_named_afterwards_and_take_their_regulars_colour(rig):
    rig.history.add(game(SHORT), NOON - 60)
    rig.history.add(game(SHORT, ("", ""), b"anon"))
    await rig.tap("menu", "history", "game-2", "seats", "seat-1", "regular-Anna", "seat-0")
    await rig.type("Cleo")
    await rig.tap("done")
    assert [token.look.name for token in rig.widgets(Token)] == ["Cleo", "Anna"]
    await rig.tap("back")
    assert "Anna wins" in rig.texts()
    assert rig.widgets(Token)[0].look.color == theme.SEATS[0]


async def test_dropped_games_are_announced_until_that_is_read(rig):
    rig.history.note_dropped(12)
    await rig.tap("menu", "history")
    assert any("up to 12 games" in text for text in rig.texts())
    await rig.tap("dropped-read")
    assert not any("12" in text for text in rig.texts())


async def test_somebody_whom_a_backup_had_deleted_can_be_deleted_here_too(rig):
    await past_deleted_in_backup(rig)
    await rig.tap("delete-3", "confirm")
    await worked(rig)
    assert rig.history.regulars() == ["Anna"] and "delete-3" not in rig.offers()


async def test_a_history_of_version_1_shows_the_figures_that_it_had(tmp_path):
    (tmp_path / "data").mkdir()
    shutil.copy(VERSION_1, tmp_path / "data" / "history.sqlite")
    rig = Rig(tmp_path)
    try:
        await rig.tap("menu", "history", "league")
        await worked(rig)
        assert shown(rig, "Jürgen", "1022", "Anna", "978")
        await rig.tap("back", "tab-players", "player-1")
        assert shown(rig, "Anna", "50%", "1 win", "in 2 games")
    finally:
        rig.close()
