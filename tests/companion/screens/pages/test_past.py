"""The history's pages and the learning cards, used by touch."""

import asyncio
import zipfile

import pytest

from tests.companion.screens.rig import Finger, Rig

# isort: split
from companion import words
from companion.history import exporting
from companion.screens.games.liars_dice.view import example_bids
from companion.screens.kit import Dice
from companion.screens.kit.charts import Bar, Form, LifeLine, Ring, Track
from companion.screens.pages.past import lists, transfer
from shared_rules import games, saved
from tests.companion.history.kit import NOON, SHORT, TOLD, Clock, archive, everything, game
from tests.companion.screens.scenes_past import past_damaged
from tests.shared_rules.kit import table
from tests.shared_rules.random_games import any_record, every_rule_set


@pytest.fixture
async def rig(tmp_path):
    rig = Rig(tmp_path)
    rig.history.clock = Clock()
    rig.device.files_folder.mkdir()
    yield rig
    rig.close()


async def worked(rig):
    await asyncio.gather(*rig.phone.stage.tasks)


def listed(rig):
    return sorted(int(name[5:]) for name in rig.offers() if name.startswith("game-"))


def several(count):
    return [game(SHORT, id=(1 + number).to_bytes(4)) for number in range(count)]


async def test_a_game_just_played_can_be_replayed_round_by_round(rig):
    rig.link.begin("mia", ("Anna", "Ben"), {"lives": 2}, SHORT)
    await rig.tap("menu", "history")
    assert {"Today", "Ben wins", "Mia · 2 rounds", "against Anna"} <= set(rig.texts())
    await rig.tap("game-1")
    assert [line.lives for line in rig.widgets(LifeLine)] == [[2, 2, 2], [2, 1, 0]]
    assert "Lie detector: Ben" in rig.texts()
    await rig.tap("replay")
    assert {"Round 1 of 2", "54", "Ben lifts · Bluff!", "Anna loses a life"} <= set(rig.texts())
    assert "earlier" not in rig.offers()
    await rig.tap("later")
    assert {
        "Round 2 of 2",
        "41",
        "61",
        "Anna lifts · True!",
        "Anna loses a life and is out",
        "Ben wins",
    } <= set(rig.texts())
    assert "later" not in rig.offers()
    await rig.tap("earlier", "back", "back")
    assert rig.page == "PastPage"


async def test_a_replay_shows_no_dice_that_stayed_hidden(rig):
    rig.history.add(game("0 roll, 0 claim 21, 1 give-up"))
    await rig.tap("menu", "history", "game-1", "replay")
    assert rig.widgets(Dice) == []
    assert {"Nobody will ever know.", "Ben loses a life"} <= set(rig.texts())


async def replayed(rig, script, names=("Anna", "Ben", "Cleo"), **more):
    """The texts of the first round, up to the lives after it."""
    rig.history.add(game(script, names, **more))
    await rig.tap("menu", "history", "game-1", "replay")
    return rig.texts()[1 : -len(names) - 1]


async def test_a_replay_begins_with_the_news_and_tells_a_spoken_round_in_one_line(rig):
    script = (
        "0 roll, 0 look, 0 speak, 1 roll, 0 was-blind, 1 roll, 1 speak, 2 roll, 2 speak, show 43, 2 verdict 1"
    )
    assert await replayed(rig, script, rules={"blind-roll": True}) == [
        "Cleo loses a life",
        "Rolled: 43",
        "The claims were made aloud.",
    ]


async def test_a_replay_tells_passes_and_spoken_claims_from_entered_ones(rig):
    script = "0 roll, 0 claim 54, 1 claim 61, 2 roll, 2 speak, 0 speak, show 43, 0 verdict 1"
    texts = await replayed(rig, script, rules={"pass": True})
    assert texts[2:] == ["Anna", "54", "Ben", "61", "passed on unseen", "2 claims aloud"]


async def test_a_replay_shows_what_was_undone_or_overruled_only_as_a_note(rig):
    script = "0 roll, 0 claim 65, 0 take-back, 0 claim 54, later 2 sit-out, 1 lift 43, 1 verdict 1"
    texts = await replayed(rig, script + ", 0 verdict 2, 0 take-back")
    assert texts[:4] == ["Ben loses a life", "Overruled!", "Anna said 54 (was 65)", "Rolled: 43"]
    assert texts[4:8] == ["Taken back: Anna says 65.", "Anna", "54", "After this round: Cleo sits out."]
    assert texts[8].startswith("Overruled: Ben lifts Anna's 54") and "Cleo" not in texts[8]
    assert [text.split("!")[0] for text in texts[9:]] == ["Cleo sits out.", "Taken back: Overruled"]


@pytest.mark.parametrize(
    ("undo", "left"),
    [
        ("2 take-back", ["Anna", "54", "Taken back: Seat 3 is now called Cy."]),
        ("0 take-back 1", ["Seat 3 is now called Cy.", "Taken back: Anna says 54."]),
    ],
)
async def test_a_replay_takes_back_only_what_the_table_did(rig, undo, left):
    assert (await replayed(rig, "0 roll, 0 claim 54, 2 rename Cy, " + undo))[:-1] == left


async def test_with_tell_all_a_replay_and_a_regulars_page_show_the_bluffs(rig):
    texts = await replayed(rig, TOLD, ("Anna", "Ben"), rules={"tell-all": True})
    assert texts[texts.index("What they really had") + 1 :] == [
        *("Anna got away with it", "said 65, had 31"),
        *("Ben", "had 41"),
        *("Anna", "said 22, had 33"),
        *("Ben", "said 66, had 43"),
    ]
    await rig.tap("back", "back", "tab-players", "player-1")
    assert {"Bluffs: 1 of 2 claims", "50%", "Got away with 1 of 1 bluff", "100%"} <= set(rig.texts())


async def test_who_pays_is_the_headline_of_a_game_with_no_winner(rig):
    rig.history.add(game("0 take-life, stop", ("Anna", "Ben", "Cleo")))
    for way in (("menu", "history"), ("game-1",), ("replay",)):
        await rig.tap(*way)
        assert "Anna pays" in rig.texts() and "A tie" not in rig.texts()


async def test_a_replay_numbers_only_the_rounds_that_the_list_counts(rig):
    script = "0 roll, restart, 0 roll, 0 claim 54, 1 lift 31, 0 roll, 0 take-back, 0 roll, 0 claim 42"
    assert await replayed(rig, script) == ["The round is restarted!"]
    for title in ("Void round", "Round 1 of 1", "Not played out"):
        assert title in rig.texts()
        if title != "Not played out":
            await rig.tap("later")
    await rig.tap("back", "back")
    assert "Mia · 1 round" in rig.texts()


async def test_sliding_along_the_track_goes_to_a_round(rig):
    rig.history.add(game("0 roll, 0 claim 54, 1 lift 31, " * 9, rules={"lives": 9}))
    await rig.tap("menu", "history", "game-1", "replay")
    (track,) = rig.widgets(Track)
    finger = Finger(*track.to_window(track.x + 5, track.center_y))
    finger.slide(*track.to_window(*track.center))
    assert "Round 5 of 9" in rig.texts()
    finger.lift()
    await rig.tap("later")
    assert "Round 6 of 9" in rig.texts()


@pytest.mark.parametrize("seed", range(3))
async def test_any_game_can_be_replayed_to_its_end(rig, seed):
    rig.history.add(any_record(seed, 90, games.GAMES[seed % 3]))
    await rig.tap("menu", "history", "game-1", "replay")
    titles = [text for text in rig.texts() if text.startswith("Round ")]
    while "later" in rig.offers():
        await rig.tap("later")
        titles += [text for text in rig.texts() if text.startswith("Round ")]
    count = rig.history.games()[0].rounds
    assert titles == [f"Round {number + 1} of {count}" for number in range(count)]


async def test_the_list_shows_a_page_at_a_time_and_a_missed_game_as_it_arrives(rig):
    for record in several(lists.PAGE + 1):
        rig.history.add(record, NOON - 86400)
    await rig.tap("menu", "history")
    assert listed(rig) == list(range(2, lists.PAGE + 2))
    await rig.tap("older")
    assert (listed(rig), "older" in rig.offers()) == ([1], False)
    await rig.tap("game-1", "delete", "confirm")
    assert listed(rig) == list(range(2, lists.PAGE + 2))
    rig.history.keep(game(SHORT, id=b"late"))
    rig.link.connect()
    assert lists.PAGE + 2 in listed(rig)
    assert {"Today", "Yesterday"} <= set(rig.texts())


async def test_a_players_charts_show_their_numbers_and_follow_a_deletion(rig):
    for number, names in enumerate([("Anna", "Ben"), ("Ben", "Anna"), ("Cleo", "Anna"), ("Ben", "Anna")]):
        rig.history.add(game(SHORT, names, bytes([1 + number] * 4)))
    await rig.tap("menu", "history", "tab-players", "player-1")
    assert {"Anna", "3 wins", "in 4 games", "75%"} <= set(rig.texts())
    assert [ring.share for ring in rig.widgets(Ring)] == [0.75]
    assert [form.won for form in rig.widgets(Form)] == [[False, True, True, True]]
    assert [(bar.first, bar.second) for bar in rig.widgets(Bar)] == [(3, 1), (3, 1)]
    await rig.tap("their-games", "game-1", "delete", "confirm", "back")
    assert {"3 wins", "in 3 games", "100%"} <= set(rig.texts())


async def test_nothing_is_deleted_without_a_yes(rig):
    rig.history.add(game(SHORT))
    await rig.tap("menu", "history", "game-1", "delete", "cancel", "back")
    await rig.tap("tab-players", "player-2", "delete", "cancel")
    assert everything(rig.history) == [game(SHORT).packed]
    await rig.tap("delete", "confirm")
    assert "Changing the games…" in rig.texts()
    await worked(rig)
    await rig.tap("tab-games")
    assert {"Player 2 wins", "against Anna"} <= set(rig.texts())
    await rig.tap("game-1", "delete", "confirm")
    assert "No games yet" in rig.texts()


async def test_a_game_is_exported_deleted_and_imported_again(rig):
    rig.history.add(game(SHORT))
    await rig.tap("menu", "history", "game-1", "export")
    (file,) = rig.device.files_folder.iterdir()
    assert str(file) in rig.phone.stage.notice.text
    await rig.tap("delete", "confirm")
    for outcome in ("1 game added", "1 was here already"):
        await rig.tap("transfer", "import", "file-" + file.name)
        await worked(rig)
        assert outcome in rig.texts()
        await rig.tap("done")
        assert "Ben wins" in rig.texts()
    assert everything(rig.history) == [game(SHORT).packed]


async def test_all_games_are_exported_as_one_file(rig):
    for record in several(3):
        rig.history.add(record)
    await rig.tap("menu", "history", "transfer", "export")
    await worked(rig)
    (file,) = rig.device.files_folder.iterdir()
    with zipfile.ZipFile(file) as export:
        assert [saved.loads(export.read(name)).packed for name in export.namelist()[-2::-1]] == everything(
            rig.history
        )
    assert rig.page == "PastPage"


async def test_a_long_import_can_be_cancelled_and_keeps_what_it_had(rig, monkeypatch):
    monkeypatch.setattr(transfer, "SLICE_SECONDS", 0)
    members = {f"{record.setup.id.hex()}.json": saved.dumps(record) for record in several(200)}
    (rig.device.files_folder / "all.zip").write_bytes(archive(members))
    await rig.tap("menu", "history", "transfer", "import", "file-all.zip")
    while not any(text.endswith(" of 200") and text[0] != "0" for text in rig.texts()):
        assert rig.phone.stage.tasks
        await asyncio.sleep(transfer.FRAME_SECONDS)
    await rig.tap("cancel")
    await worked(rig)
    assert 0 < len(rig.history.games(200)) < 200
    assert rig.page == "PastPage"


async def test_the_chooser_walks_folders_and_a_bad_file_says_what_is_wrong(rig):
    (folder := rig.device.files_folder / "pub").mkdir()
    (folder / "bad.json").write_bytes(saved.dumps(game(SHORT)).replace(b"61", b"31"))
    (folder / "bad.zip").write_bytes(b"PK and no more")
    (folder / "photo.png").touch()
    await rig.tap("menu", "history", "transfer", "import", "file-pub", "up", "file-pub")
    assert rig.offers() == {"back", "up", "file-bad.json", "file-bad.zip"}
    await rig.tap("file-bad.json")
    await worked(rig)
    assert any(text.startswith("Move 7: ") for text in rig.texts())
    await rig.tap("done", "transfer", "import", "file-pub", "file-bad.zip")
    await worked(rig)
    assert (rig.page, rig.phone.stage.notice.text) == (
        "PastPage",
        "The file is damaged or locked with a password.",
    )


@pytest.mark.parametrize(
    ("raw", "told"),
    [
        (b"milk, eggs", "This is not a saved game."),
        (
            saved.dumps(game(SHORT)).replace(b"}]}", b"},]}"),
            "Line 10 has a comma before a closing bracket. Remove it.",
        ),
        (
            saved.dumps(game(SHORT)).replace(b"mia", b"poker"),
            "If this comes from a newer Bluffbox, update the app.",
        ),
    ],
)
async def test_a_file_that_cannot_be_imported_is_explained_in_players_words(rig, raw, told):
    (rig.device.files_folder / "picked.json").write_bytes(raw)
    await rig.tap("menu", "history", "transfer", "import", "file-picked.json")
    await worked(rig)
    assert told in rig.texts()


async def test_the_systems_picker_is_used_where_there_is_one(rig):
    answers = [None, exporting.export_game(game(SHORT), NOON)[1]]

    async def pick_file(limit):
        return answers.pop(0)

    rig.device.files_folder, rig.device.pick_file = None, pick_file
    await rig.tap("menu", "history", "transfer", "import")
    assert rig.page == "PastPage"
    await rig.tap("transfer", "import")
    await worked(rig)
    assert "1 game added" in rig.texts()


async def test_an_export_that_cannot_be_saved_says_why(rig):
    rig.history.add(game(SHORT))
    rig.device.files_folder.rmdir()
    rig.device.files_folder.touch()
    await rig.tap("menu", "history", "game-1", "export")
    assert rig.phone.stage.notice.text.startswith("The file can't be saved: ")


async def test_a_damaged_history_says_so_and_its_games_can_be_rescued(rig):
    await past_damaged(rig)
    assert any("history-damaged-1.sqlite" in text for text in rig.texts())
    await rig.tap("rescue")
    await worked(rig)
    assert {"2 games added", "1 can't be read"} <= set(rig.texts())
    await rig.tap("done", "transfer", "rescue")
    await worked(rig)
    assert "2 were here already" in rig.texts()
    await rig.tap("done")
    assert listed(rig) == [1, 2]


async def test_the_cards_open_on_the_game_in_play_with_its_ladder(rig):
    def scores():
        return [int(text) for text in rig.texts() if text.isdigit() and len(text) == 2]

    await rig.tap("menu", "learn")
    assert (len(scores()), scores()[:2], scores()[-2:]) == (21, [31, 32], [66, 21])
    assert "Only 22% of rolls are 11 or better, so doubt the doubles." in rig.texts()
    await rig.tap("game-common-hand")
    assert {"Full house", "7%", "48% of first rolls are two pair or better."} <= set(rig.texts())
    await rig.tap("back")
    rig.link.begin("mia", ("Anna", "Ben"), {"order": "danish"})
    await rig.tap("menu", "learn")
    assert scores()[-3:] == [66, 31, 21]
    assert "Order: Danish" in rig.texts()


def test_the_example_bids_are_legal_raises_under_every_rule():
    for rules in every_rule_set("liars-dice"):
        bids = example_bids(table("liars-dice", 2, rules | {"dice": 5}))
        script = ", ".join(f"{turn % 2} claim {bid}" for turn, bid in enumerate(bids))
        assert table("liars-dice", 2, rules | {"dice": 5}, "0 roll, " + script).standing == bids[-1] < 70


@pytest.mark.parametrize("kind", games.GAMES)
def test_a_card_is_read_in_half_a_minute(kind):
    """At 200 words a minute."""
    for texts in words.CATALOGUES.values():
        card = [text for key, text in texts.items() if key.startswith(f"learn-{kind}-")]
        assert 50 < len(" ".join(card).split()) <= 100
