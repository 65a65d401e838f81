"""One column of the benchmark, as JSON."""

import asyncio
import json
import sys
import time
from collections import defaultdict
from contextlib import closing, contextmanager
from fnmatch import fnmatch
from pathlib import Path

from tests.companion.screens.rig import Rig, frame

# isort: split
from companion.app import Companion
from companion.history import History
from companion.screens.kit import motion
from shared_rules.game_setup import Setup
from shared_rules.record import Record
from tests.shared_rules import kit

NAMES = ("Jonas", "Julia", "Jürgen", "Mia", "Maximilian", "Anna", "Ben", "Søren", "Cleo", "Dag")
FRAME_SECONDS = 1 / 30
LONGEST_ANIMATION_FRAMES = 90
REPEATS = 3
HOUR = 3600

# T is the seat to move, C the claimer, N the seat after T, and DICE whatever the cup holds.
GAMES = (
    (
        "mia",
        {"lives": 9, "pass": True},
        "T roll, T take-back, T roll, T look, T look, T claim 42, C correct 43, T roll, T look, T claim 54,"
        "T claim 61, T roll, T look, T claim 65, T lift DICE, void,"
        "T roll, T look, T claim 21, T give-up,"
        "T take-life, T give-life, 1 sit-out, 1 sit-in, T reseat N",
    ),
    (
        "mia",
        {"lives": 9},
        "T roll, T look, T speak, T roll, T look, T claim 54, T wave-off, show DICE, T verdict 1,"
        "N verdict 1, T roll, T look, restart, T rename Åse, T roll, later N reseat T, T claim 31,"
        "T lift DICE, T take-seat",
    ),
    (
        "mia",
        {"lives": 9, "blind-roll": True, "tell-all": True},
        "T roll, T look, T claim 54, T roll, T look, T speak, T roll, C was-blind, show DICE, tell 32/41,"
        "T verdict 1, T roll, T claim 54, T lift DICE, tell 41",
    ),
    (
        "liars-dice",
        {"exact": True},
        "T roll, T look, N hand-over, N look, ready, T claim 23, T claim 24, T claim 35, T said 45,"
        "T lift DICE, T roll, deal 0, ready, T claim 33, T exact DICE,"
        "T roll, ready, show DICE, T verdict 1",
    ),
    (
        "common-hand",
        {"chips": 9},
        "T roll, T look, T claim 200, T believe, T reroll 3, T look, T claim 400, T reroll-unseen,"
        "T claim 700, T lift DICE, stop, void",
    ),
)
COMINGS = "join Eva, T leave"
# The taps that lead to each page from the table, between rounds.
PAGES = {
    "menu": "menu",
    "rules": "rules",
    "seat": "seat-0",
    "rename": "seat-0 rename",
    "leave": "seat-0 leave",
    "players and lives": "menu business",
    "stop": "menu stop",
    "last reveal": "menu last-reveal",
    "overrule": "overrule",
    "invite": "menu invite",
    "setup": "menu new-game",
    "setup, a player": "menu new-game player-0",
    "setup, who starts": "menu new-game who-starts",
    "house rules": "menu new-game house-rules",
    "learn": "menu learn",
    "box": "menu box",
    "settings": "menu settings",
    "history": "menu history",
    "history, a game": "menu history game-*",
    "history, a replay": "menu history game-* replay",
    "history, players": "menu history tab-players",
    "history, a player": "menu history tab-players player-*",
    "history, merging": "menu history tab-players player-* merge",
    "history, transfer": "menu history transfer",
    "tonight": "menu history evening",
    "league": "menu history league",
}
A_ROUND = "0 roll, 0 claim 54, 1 lift 43"

samples = defaultdict(list)


@contextmanager
def timed(name):
    """By this thread's CPU time: the others only stand in for the GPU."""
    start = time.thread_time()
    yield
    frame()
    samples[name].append(1000 * (time.thread_time() - start))


def fill(folder, games):
    """Short games, an hour apart, in every fifth of which a new guest turns up."""
    script = "0 roll, 0 claim 54, 1 lift 31, 1 roll, 1 claim 41, 2 roll, 2 claim 61, 3 lift 66"
    played = [kit.move(text) for text in f"{script}, 1 roll, 1 claim 65, 2 lift 31".split(",")]
    with closing(History(folder / "data" / "history.sqlite")) as history:
        for number in range(games):
            names = [f"Guest {number // 5}", *NAMES[:3]]
            record = Record(Setup("mia", names, {"lives": 1}, 0, id=b"\xff" + number.to_bytes(3)))
            for move in played:
                record.play(move)
            history.add(record, int(time.time()) - HOUR * (games - number))


def kind_in(text):
    """The move's name, which follows any seat."""
    return next(word for word in text.split() if word.islower())


def legal_move(text, game):
    """None if this table has no such move."""
    seats = {"T": game.turn, "C": game.claimer, "N": game.after(game.turn)}
    dice = "/".join("41426"[:size] for size in game.hands())
    move = kit.move(" ".join(str({**seats, "DICE": dice}.get(word, word)) for word in text.split()))
    return None if kit.why(game.check, move) else move


def rest(app):
    """The second or so between two moves at a table."""
    app.phone.settle()
    app.idle_collector.look()
    with timed("collecting at rest"):
        app.idle_collector.look()


def play(app, rig, script):
    for text in script.split(","):
        if not (move := legal_move(text, rig.link.record.game)):
            continue
        with timed("move: " + kind_in(text)):
            rig.link.arrive(move)
        for _ in range(LONGEST_ANIMATION_FRAMES):
            if motion.moving():
                with timed("frame: " + rig.page):
                    motion.advance(FRAME_SECONDS)
        rest(app)


def key_like(rig, pattern):
    rig.phone.settle()
    rig.phone.stage.notice.hide()
    keys = [name for name in rig.offers() if fnmatch(name, pattern)]
    assert keys, f"{rig.page} has no {pattern}"
    return min(keys)


async def visit(app, rig, page, taps):
    *way, last = taps.split()
    for pattern in way:
        await rig.tap(key_like(rig, pattern))
    finger = rig.press(key_like(rig, last))
    with timed("page: " + page):
        finger.lift()
    while rig.phone.back():
        rig.phone.settle()
    rest(app)


async def measure(folder, players):
    rig = Rig(folder, "phone")
    app = Companion(rig.phone)
    app.on_start()
    frame()
    samples["launch"].append(1000 * time.thread_time())
    with timed("page: first setup"):
        rig.link.connect()
    for repeat in range(REPEATS):
        if repeat == REPEATS - 1:
            rig.link.begin("mia", NAMES[:players])
            await visit(app, rig, "table, middle", "middle")
        for game, rules, script in GAMES:
            with timed("page: table"):
                rig.link.begin(game, NAMES[:players], rules)
            rig.phone.settle()
            play(app, rig, script)
        rig.link.begin("mia", NAMES[:players], script=A_ROUND)
        rig.phone.back()
        for page, taps in PAGES.items():
            await visit(app, rig, page, taps)
        rig.link.begin("mia", NAMES[: max(2, players - 1)])
        rig.phone.settle()
        play(app, rig, COMINGS)
        with timed("page: free cup"):
            rig.link.connect(free_cup=5)
        rig.link.connect(free_cup=0)
    rig.close()


if __name__ == "__main__":
    job, folder, count = sys.argv[1:]
    if job == "fill":
        fill(Path(folder), int(count))
    else:
        asyncio.run(measure(Path(folder), int(count)))
    print(json.dumps(samples))
