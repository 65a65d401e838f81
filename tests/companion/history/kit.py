"""Games written as a table would say them, as in tests/shared_rules/kit.py, and a clock that can be set."""

import io
import sqlite3
import zipfile
from collections import deque
from contextlib import closing
from copy import copy

from shared_rules.game_setup import Setup
from shared_rules.record import Record
from tests.shared_rules.kit import move

NOON = 1_750_000_000

# Anna is caught, Anna doubts Ben's truth, and Ben wins.
SHORT = "0 roll, 0 claim 54, 1 lift 31, 0 roll, 0 claim 41, 1 roll, 1 claim 61, 0 lift 66"
# With tell-all. Anna gets 65 through on a 31, Ben speaks, Anna is honest, and Ben is caught.
TOLD = (
    "0 roll, 0 claim 65, 1 roll, 1 speak, 0 roll, 0 claim 22, 1 roll, 1 claim 66, 0 lift 43, tell 31/41/33/43"
)


def game(script="", names=("Anna", "Ben"), id=b"\0\0\0\1", kind="mia", rules=None, bots=b""):
    rules = {"lives": 2} if rules is None and kind == "mia" else rules
    return go_on(Record(Setup(kind, list(names), rules, 0, bots, id)), script)


def go_on(record, script):
    for text in filter(str.strip, script.split(",")):
        record.play(move(text))
    return record


def start_of(record, count, id=None):
    setup = copy(record.setup)
    setup.id = id or setup.id
    shorter = Record(setup)
    for each in record.moves[:count]:
        shorter.play(each)
    return shorter


def watch(history, record):
    """Keep it after every move, as the link does."""
    live = Record(record.setup)
    history.keep(live)
    for each in record.moves:
        live.play(each)
        history.keep(live)


def everything(history):
    """The records, newest first."""
    return [bytes(history.record(entry.number).packed) for entry in history.games(10**6)]


def totals(history):
    return {player.name: player.total for player in history.players(10**6)}


def change(path, *statements):
    """Alter the file behind the history's back."""
    with closing(sqlite3.connect(path)) as db, db:
        for statement in statements:
            db.execute(statement)


def finish(job):
    return deque(job, maxlen=1)[0]


def archive(members):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as file:
        for name, raw in members.items():
            file.writestr(name, raw)
    return content.getvalue()


class Clock:
    def __init__(self):
        self.now = NOON

    def __call__(self):
        return self.now
