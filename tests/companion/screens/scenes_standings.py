"""The evening, the league, and putting names right, for the gallery."""

from companion.history import exporting
from companion.history.progress import Progress
from companion.screens.pages.past.working import Changing
from tests.companion.history.kit import NOON, SHORT, TOLD, Clock, finish, game
from tests.companion.screens.scenes import FRIENDS, TEN
from tests.companion.screens.scenes_past import _worked, played, stock

BOX = b"box--1"


def _stock_ten(rig):
    rig.history.clock = Clock()
    for seed in range(3):
        rig.history.add(played(seed, "mia", TEN, (("lives", 1),)), NOON - 900 * (1 + seed))


async def winner_with_tonight(rig):
    stock(rig)
    rig.link.begin("mia", FRIENDS[:2], {"lives": 2}, SHORT)
    rig.phone.settle()


async def table_with_tonight(rig):
    stock(rig)
    rig.link.begin("common-hand", FRIENDS[:2])


async def tonight(rig):
    stock(rig)
    rig.link.connect()
    await rig.tap("tonight")


async def tonight_with_a_bluff(rig):
    stock(rig)
    rig.history.add(game(TOLD, rules={"lives": 1, "tell-all": True}), NOON)
    await rig.tap("menu", "history", "evening")


async def tonight_of_ten(rig):
    _stock_ten(rig)
    await rig.tap("menu", "history", "evening")


async def past_missed_games(rig):
    rig.history.clock = Clock()
    for number in (1, 2, 3):
        age = 40 if number == 3 else None
        rig.history.keep(game(SHORT, ("", ""), number.to_bytes(4)), BOX, number, False, age)
    await rig.tap("menu", "history")


async def tonight_empty(rig):
    await rig.tap("menu", "history", "evening")


async def league(rig):
    stock(rig)
    await rig.tap("menu", "history", "league")


async def league_of_many(rig):
    stock(rig)
    _stock_ten(rig)
    await rig.tap("menu", "history", "league", "span-month", "kind-mia")


async def league_empty(rig):
    await rig.tap("menu", "history", "league", "span-always")


async def league_working(rig):
    await league_empty(rig)
    rig.history.league_is_behind = lambda scope: True
    rig.phone.stage.page._progress = Progress(10_000, 3_812)
    rig.phone.stage.page.rebuild()


async def past_changing(rig):
    await _two_spellings(rig)
    sheet = Changing(rig.phone.stage)
    rig.phone.stage.open(sheet)
    sheet.show(Progress(10_000, 3_812))


async def rivals(rig):
    await league_of_many(rig)
    await rig.tap("player-1")


async def _two_spellings(rig):
    stock(rig)
    rig.history.add(game(SHORT, ("Anna", "Juergen"), b"typo"), NOON - 30)
    await rig.tap("menu", "history", "tab-players", "player-6")


async def past_rename(rig):
    await _two_spellings(rig)
    await rig.tap("rename")


async def past_merge(rig):
    await _two_spellings(rig)
    await rig.tap("merge")


async def past_merge_question(rig):
    await past_merge(rig)
    await rig.tap("player-3")


async def past_merged(rig):
    await past_merge_question(rig)
    await rig.tap("confirm")
    await _worked(rig)


async def past_seats(rig):
    stock(rig)
    rig.history.add(game(SHORT, ("", ""), b"anon"))
    await rig.tap("menu", "history", "game-15", "seats")


async def past_name_seat(rig):
    await past_seats(rig)
    await rig.tap("seat-1")


async def past_dropped(rig):
    rig.history.add(game(SHORT))
    rig.history.note_dropped(12)
    await rig.tap("menu", "history")


async def past_deleted_in_backup(rig):
    history = rig.history
    history.add(game(SHORT))
    history.delete_player(2)
    rig.device.files_folder.mkdir(parents=True)
    (rig.device.files_folder / "all.zip").write_bytes(finish(exporting.export_all(history)).content)
    history.keep(game("0 roll", id=b"next"))
    await rig.tap("menu", "history", "transfer", "import", "file-all.zip")
    await _worked(rig)
