"""The regulars' parts in a game, from which all their figures are added up."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import astuple, fields, replace
from sqlite3 import Connection

from shared_rules.game_setup import MAX_PLAYERS

from . import bluffs, checksums, names
from .rounds import Story, Tally

COLORS = range(MAX_PLAYERS)
_RECENT_PLAYERS = 3 * MAX_PLAYERS  # whose colours count as in use
COLUMNS = ", ".join(["date", "game", "kind", "place", *(count.name for count in fields(Tally))])
_INSERT = f"INSERT INTO parts (player, {COLUMNS}) VALUES (?{', ?' * len(COLUMNS.split())})"


def write(db: Connection, number: int, story: Story, seat_names: Sequence[str]) -> None:
    """In place of those that the game had."""
    game, tallies, places = story.game, story.tallies(), story.places()
    (date,) = db.execute("SELECT date FROM games WHERE number = ?", (number,)).fetchone()
    regulars = names.regulars_at(game, seat_names)
    before = players_in(db, number)
    db.execute("DELETE FROM parts WHERE game = ?", (number,))
    boldest = bluffs.boldest(game, story.results())
    summary = (bytes(places), boldest.boldness if boldest else 0, number)
    db.execute("UPDATE games SET places = ?, boldness = ? WHERE number = ?", summary)
    for key, seats in regulars.items():
        *earlier, seat = seats
        tally = sum((replace(tallies[each], games=0) for each in earlier), tallies[seat])
        player = _enter(db, key, seat_names[seat].strip(), date, seat, regulars)
        db.execute(_INSERT, (player, date, number, game.setup.game, places[seat], *astuple(tally)))
    review(db, before)


def players_in(db: Connection, number: int) -> list[int]:
    checksums.check(db, "parts", "game = ?", number)
    return [player for (player,) in db.execute("SELECT player FROM parts WHERE game = ?", (number,))]


def review(db: Connection, players: Collection[int]) -> None:
    """After they have lost or gained parts. Somebody with no games is no regular."""
    for player in players:
        (date,) = db.execute("SELECT max(date) FROM parts WHERE player = ?", (player,)).fetchone()
        if date is None:
            db.execute("DELETE FROM players WHERE number = ?", (player,))
        else:
            db.execute("UPDATE players SET date = ? WHERE number = ?", (date, player))


def _enter(db: Connection, key: str, name: str, date: int, seat: int, table: Collection[str]) -> int:
    """The regular's number. Their name is spelled as in their latest game."""
    known = db.execute("SELECT number FROM players WHERE key = ?", (key,)).fetchone()
    if known:
        db.execute(
            "UPDATE players SET name = ?, date = ? WHERE key = ? AND date <= ?", (name, date, key, date)
        )
        return int(known[0])
    # A merged name gets here by sitting beside the regular it was merged into, so it is somebody else's now.
    db.execute("DELETE FROM aliases WHERE key = ?", (key,))
    row = (key, name, date, _new_color(db, seat, table))
    return db.execute("INSERT INTO players (key, name, date, color) VALUES (?, ?, ?, ?)", row).lastrowid or 0


def _new_color(db: Connection, seat: int, table: Collection[str]) -> int:
    """The seat's own, which they have had so far, unless somebody at their table has that."""
    taken = {
        color for key in table for (color,) in db.execute("SELECT color FROM players WHERE key = ?", (key,))
    }
    if seat not in taken:
        return seat
    recent = db.execute("SELECT color FROM players ORDER BY date DESC LIMIT ?", (_RECENT_PLAYERS,))
    uses = Counter(color for (color,) in recent)
    return min(COLORS, key=lambda color: (color in taken, uses[color]))
