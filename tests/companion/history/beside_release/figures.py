"""What a history shows and exports. Both the release and the present code run this file."""

import io
import json
import time
import zipfile
from collections import deque
from dataclasses import astuple
from hashlib import sha256

ALL = 10**6


def shown(history, awards):
    """Each game's line and each regular's figures, and each game's awards, as JSON would give them back."""
    figures, honours = {}, {}
    for entry in history.games(ALL):
        key = f"game {entry.number}"
        figures[key] = [entry.date, entry.setup.names, entry.rounds, entry.winner]
        if entry.winner is not None:
            honours[key] = list(map(astuple, awards(history.record(entry.number))))
    for player in history.players(ALL):
        by_game = {game: astuple(tally) for game, tally in player.by_game.items()}
        figures[player.name] = [by_game, history.form(player)]
    return json.loads(json.dumps([figures, honours]))


def export(history, export_all):
    """Its seconds of CPU, and a hash of the games in it."""
    start = time.process_time()
    (finished,) = deque(export_all(history), maxlen=1)
    seconds = time.process_time() - start
    with zipfile.ZipFile(io.BytesIO(finished.content)) as archive:
        games = sorted(archive.read(name) for name in archive.namelist() if name.endswith(".json"))
    return seconds, sha256(b"".join(games)).hexdigest()
