"""The history's screens and the learning cards, for the gallery."""

import asyncio
from functools import cache

from companion.history import exporting, importing
from companion.history.progress import Progress
from companion.screens.pages.past.transfer import Job
from shared_rules import moves, saved
from shared_rules.game_setup import Setup
from shared_rules.record import Record
from tests.companion.history.kit import NOON, SHORT, TOLD, Clock, archive, finish, game
from tests.companion.screens.scenes import FIFTY, FRIENDS, PERUDO, TEN
from tests.shared_rules.kit import Chance
from tests.shared_rules.random_games import complete


@cache
def played(seed, game_name, names, rules=()):
    """A whole game of small raises, lifted sooner or later."""
    chance = Chance(seed)
    record = Record(Setup(game_name, list(names), dict(rules), 0, id=chance.bytes(4)))
    while (table := record.game).winner is None:
        going_on = [kind for kind in (moves.ROLL, moves.BELIEVE, moves.CLAIM) if table.can(kind)]
        lifts = table.can(moves.LIFT) and (not going_on or not chance.below(3))
        kind = moves.LIFT if lifts else going_on[0]
        if kind == moves.CLAIM:
            record.play(moves.make(kind, table.turn, chance.pick(list(table.claims())[:7])))
        else:
            record.play(complete(chance, table, kind, table.turn))
    return record


def stock(rig):
    """Three evenings of five friends."""
    rig.history.clock = Clock()
    kinds = (("mia", FRIENDS[:4]), ("liars-dice", FRIENDS), ("mia", FRIENDS), ("common-hand", FRIENDS[:2]))
    for number in reversed(range(14)):
        date = NOON - number // 3 * 86400 - number * 1500
        rig.history.add(played(number, *kinds[number % 4]), date)


async def _open_history(rig, *taps):
    await rig.tap("menu", "history", *taps)


async def _worked(rig):
    await asyncio.gather(*rig.phone.stage.tasks)
    await rig.breathe()


async def _open_only(rig, record, *taps):
    rig.history.clock = Clock()
    rig.history.add(record, NOON - 200 * 86400)
    await _open_history(rig, "game-1", *taps)


async def past_games(rig):
    stock(rig)
    rig.history.add(game("0 roll, 0 claim 54, 1 lift 31", ("", "", ""), bots=b"\0\2\2"), NOON - 60)
    rig.history.add(played(1, "liars-dice", TEN, (("dice", 1),)), NOON - 4000)
    rig.history.add(game("0 take-life, stop", FRIENDS, b"stop"), NOON - 90)
    await _open_history(rig)


async def past_players(rig):
    stock(rig)
    rig.history.add(played(1, "mia", TEN[2:6], (("lives", 1),)), NOON - 9 * 86400)
    await _open_history(rig, "tab-players")


async def past_player(rig):
    stock(rig)
    await _open_history(rig, "tab-players", "player-1")


async def past_player_bluffing(rig):
    rig.history.add(game(TOLD, rules={"lives": 1, "tell-all": True}))
    await _open_history(rig, "tab-players", "player-1")


async def past_delete_player(rig):
    rig.history.add(game(SHORT, TEN[2:4]))
    await _open_history(rig, "tab-players", "player-2", "delete")


async def past_game(rig):
    await _open_only(rig, played(2, "liars-dice", TEN, tuple(PERUDO.items())))


async def replay_mia(rig):
    script = "0 roll, 0 claim 42, 1 roll, 1 look, 1 look, 1 claim 53, 1 correct 62, 2 lift 43, 3 sit-out"
    await _open_only(rig, game(script + ", 1 roll, 1 claim 21, 2 give-up", FRIENDS, rules={}), "replay")


async def replay_fifty(rig):
    script = "0 roll, ready, 0 claim 93, 1 claim 144, 2 exact " + FIFTY
    await _open_only(rig, game(script, TEN, kind="liars-dice", rules=PERUDO), "replay")


async def replay_aloud(rig):
    script = (
        "0 roll, 0 claim 65, 0 take-back, 0 claim 42, 1 claim 53, 2 roll, later join Eve, 2 speak, show 43"
    )
    record = game(script + ", 2 verdict 1, 3 verdict 1", FRIENDS, rules={"pass": True})
    await _open_only(rig, record, "replay")


async def replay_bids_aloud(rig):
    record = game(f"0 roll, show {FIFTY}, 2 verdict 1", TEN, kind="liars-dice", rules=PERUDO)
    await _open_only(rig, record, "replay")


async def replay_spoken(rig):
    script = "0 roll, 0 look, 0 speak, 1 roll, 1 look, 1 speak, 2 roll, 2 speak, show 43, 2 verdict 1"
    await _open_only(rig, game(script, FRIENDS, rules={"lives": 1, "ends": "first-out"}), "replay")


async def replay_told(rig):
    await _open_only(rig, game(TOLD, rules={"tell-all": True}), "replay")


async def replay_void(rig):
    script = "0 roll, 0 claim 250, 1 believe, 1 reroll 3, 1 claim 742, 0 lift 55252, void, 0 roll"
    await _open_only(rig, game(script, TEN[2:4], kind="common-hand", rules={"claims": "faces"}), "replay")


async def past_transfer(rig):
    rig.history.add(game(SHORT))
    await _open_history(rig, "transfer")


async def past_chooser(rig):
    (rig.device.files_folder / "Pub quiz").mkdir(parents=True)
    name, text = exporting.export_game(game(SHORT), NOON)
    (rig.device.files_folder / name).write_bytes(text)
    await _open_history(rig, "transfer", "import")


async def past_exporting(rig):
    await past_transfer(rig)
    job = Job(rig.phone.stage, rig.history, "past-export")
    job.progress = Progress(10_000, 3_812)
    rig.phone.stage.open(job)


async def past_imported(rig):
    good = [saved.dumps(game(SHORT, id=bytes([number] * 4))) for number in (1, 2, 3)]
    finish(importing.import_file(rig.history, good[0]))
    members = {f"{number}.json": text for number, text in enumerate(good)}
    members |= {"friday.json": good[0].replace(b"61", b"31"), "notes.json": b"[]"}
    rig.device.files_folder.mkdir(parents=True)
    (rig.device.files_folder / "all.zip").write_bytes(archive(members))
    await _open_history(rig, "transfer", "import", "file-all.zip")
    await _worked(rig)


async def past_damaged(rig):
    for number in (1, 2, 3):
        rig.history.add(game(SHORT, id=bytes([number] * 4)))
    rig.history.database.connection.execute("UPDATE games SET packed = x'01ff' WHERE number = 2")
    await _open_history(rig)


async def learn_mia(rig):
    await rig.tap("menu", "learn")


async def learn_common_hand(rig):
    await rig.tap("menu", "learn", "game-common-hand")


async def learn_liars_dice(rig):
    rig.link.begin("liars-dice", FRIENDS, PERUDO)
    await rig.tap("menu", "learn")
