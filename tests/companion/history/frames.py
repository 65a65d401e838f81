"""The longest wait for a frame on the history's pages: python -m tests.companion.history.frames [FILE]

It taps through the real app with 10,000 games, or with a copy of that history, and times every turn of the
event loop, with a frame in each. It gives the clock's time, as a thread may hold a frame up too, and the main
thread's CPU time, which other programs on the computer don't stretch.
"""

import asyncio
import shutil
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path

from tests.companion.screens.rig import Rig, frame

# isort: split
from companion.screens.kit.idle_collector import IdleCollector
from tests.companion.history.benchmark import SIZES, fill, usual_game
from tests.companion.history.kit import SHORT, Clock, game

_REST_SECONDS = 0.002
_MOST_SECONDS = 15  # of an import, which is then cancelled


async def timed(rig, title, name):
    """One tap, and the work that it starts."""
    rig.phone.settle()
    rig.phone.stage.notice.hide()
    finger, turns = rig.press(name), [(time.perf_counter(), time.thread_time())]
    finger.lift()
    while len(turns) <= 2 or rig.phone.stage.tasks:
        frame()
        turns.append((time.perf_counter(), time.thread_time()))
        if "import" in title and turns[-1][0] - turns[0][0] > _MOST_SECONDS and rig.page == "Job":
            rig.phone.stage.back()
        await asyncio.sleep(_REST_SECONDS)
    clock, cpu = (max(b - a for a, b in pairwise(times)) for times in zip(*turns, strict=True))
    print(f"{title:28}{turns[-1][0] - turns[0][0]:8.2f} s{1000 * clock:8.0f} ms{1000 * cpu:8.0f} ms")


async def tour(rig):
    history = rig.history
    history.add(game(SHORT, ("Zed", "Yan"), b"typo"), history.clock())
    anna = "player-" + str(history.player_named("Anna").number)
    await rig.tap("menu")
    await timed(rig, "the list", "history")
    await timed(rig, "a game", "game-10000")
    await timed(rig, "its replay", "replay")
    await rig.tap("back", "back")
    await timed(rig, "tonight", "evening")
    await timed(rig, "its picture", "share")
    await timed(rig, "the league of a year", "league")
    await timed(rig, "the league of all time", "span-always")
    await rig.tap("span-month")
    await timed(rig, "the same again", "span-always")
    await rig.tap("back", "back", "tab-players")
    await timed(rig, "a regular's page", anna)
    await timed(rig, "head to head", "rivals")
    await rig.tap("back", "rename")
    rig.find("name").text = "Anne"
    await timed(rig, "rename", "done")
    await timed(rig, "whom to merge with", "merge")
    await timed(rig, "the question", "player-" + str(history.player_named("Zed").number))
    await timed(rig, "merge", "confirm")
    await rig.tap("delete")
    await timed(rig, "delete", "confirm")
    await rig.tap("transfer")
    await timed(rig, "export", "export")
    (backup,) = rig.device.files_folder.glob("*.zip")
    await rig.tap("transfer", "import")
    await timed(rig, "import", "file-" + backup.name)


async def main(folder):
    if sys.argv[1:]:
        (folder / "data").mkdir()
        shutil.copy(sys.argv[1], folder / "data" / "history.sqlite")
    rig = Rig(folder)
    rig.history.clock = Clock()
    if not sys.argv[1:]:
        fill(rig.history, usual_game(), max(SIZES))
    IdleCollector().start()  # as the app does
    print(f"{'':28}{'in all':>10}{'longest':>11}{'its CPU':>11}")
    await tour(rig)
    rig.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        asyncio.run(main(Path(temporary)))
