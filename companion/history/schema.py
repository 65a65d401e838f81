"""The tables. The records are the truth; the rest is kept beside them so that no screen has to add up.

Each script in STEPS takes a file from one version to the next, and a new file goes through them all.
To change the tables, add a script. Never edit one that has been released, not even its spacing: a file
is checked for damage by comparing its tables with those that the scripts make.
"""

APPLICATION_ID = int.from_bytes(b"Blfx")
LAST_DATE = 1 << 34  # in the 26th century, which every system can print

_FIRST_COUNTS = ("games", "wins", "caught", "doubted", "good_lifts", "bad_lifts")
_COUNT_COLUMNS = ", ".join(f"{count} INTEGER NOT NULL DEFAULT 0" for count in _FIRST_COUNTS)


def _change_totals(sign: str, row: str, counts: tuple[str, ...] = _FIRST_COUNTS) -> str:
    changes = ", ".join(f"{count} = {count} {sign} {row}.{count}" for count in counts)
    return f"UPDATE totals SET {changes} WHERE player = {row}.player AND kind = {row}.kind;"


# The columns called "kind" hold a game's name.
_TO_VERSION_1 = f"""
PRAGMA application_id = {APPLICATION_ID};

CREATE TABLE games (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    id BLOB NOT NULL,         -- the box's; two games may share one
    date INTEGER NOT NULL,    -- Unix time when a phone first saw it, as the box has no clock
    moves INTEGER NOT NULL,
    rounds INTEGER NOT NULL,
    winner INTEGER,           -- a seat
    size INTEGER NOT NULL,    -- of the record on the box, where no name is erased
    erased INTEGER NOT NULL DEFAULT 0,  -- a bit for each seat whose player was deleted
    packed BLOB NOT NULL
);
CREATE INDEX games_by_id ON games (id);
CREATE INDEX games_by_date ON games (date) WHERE moves > 0;

-- So that the box can't bring them back. The setup has no names in it.
CREATE TABLE deleted (id BLOB, setup BLOB, PRIMARY KEY (id, setup)) WITHOUT ROWID;

CREATE TABLE last_table (only INTEGER PRIMARY KEY CHECK (only = 1), setup BLOB NOT NULL);

CREATE TABLE players (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    key TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    date INTEGER NOT NULL     -- of their latest game
);
CREATE INDEX players_by_date ON players (date);

-- A regular's part in one game.
CREATE TABLE parts (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    date INTEGER NOT NULL,
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    kind TEXT NOT NULL,
    {_COUNT_COLUMNS},
    PRIMARY KEY (player, date, game)
) WITHOUT ROWID;
CREATE INDEX parts_by_game ON parts (game);

CREATE TABLE totals (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    kind TEXT NOT NULL,
    {_COUNT_COLUMNS},
    PRIMARY KEY (player, kind)
) WITHOUT ROWID;
CREATE TRIGGER part_added AFTER INSERT ON parts BEGIN
    INSERT OR IGNORE INTO totals (player, kind) VALUES (new.player, new.kind);
    {_change_totals("+", "new")}
END;
CREATE TRIGGER part_removed AFTER DELETE ON parts BEGIN
    {_change_totals("-", "old")}
END;
"""


def _forget_ratings(row: str) -> str:
    return f"DELETE FROM ratings WHERE since <= {row}.date AND (date, game) >= ({row}.date, {row}.game);"


# The columns added to the games:
#   finished  it is over, with or without a winner
#   payers    a bit for each seat that pays
#   places    a byte for each seat: how many finished ahead of it. Games of version 1 get it when it is needed
#   guessed   it came without a date, so it may be much older than it says
#   box, serial  the box that played it, and its number there
#   next_table  a fingerprint of the names that its box would seat for a rematch
#   checksum  of `packed`, so that an export needn't replay it
# `erased` is no longer used, as the stored names now outrank all others.
_TO_VERSION_2 = f"""
ALTER TABLE games ADD COLUMN finished INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN payers INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN places BLOB;
ALTER TABLE games ADD COLUMN guessed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN checksum INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN box BLOB;
ALTER TABLE games ADD COLUMN serial INTEGER;
ALTER TABLE games ADD COLUMN next_table BLOB;
CREATE INDEX games_by_box ON games (box, serial) WHERE box IS NOT NULL;
UPDATE games SET finished = winner IS NOT NULL, checksum = crc32(CAST(packed AS BLOB));
CREATE INDEX games_without_places ON games (date) WHERE places IS NULL AND finished;

ALTER TABLE parts ADD COLUMN place INTEGER NOT NULL DEFAULT 0;
DROP INDEX parts_by_game;
CREATE INDEX parts_by_game ON parts (game, place, wins);

ALTER TABLE players ADD COLUMN color INTEGER NOT NULL DEFAULT 0;
UPDATE players SET color = (number - 1) % 10;
DELETE FROM players WHERE key IN ('guest', 'gast', 'gæst');

-- The number up to which none of a box's games is missing.
CREATE TABLE boxes (id BLOB PRIMARY KEY, caught_up INTEGER NOT NULL) WITHOUT ROWID;

-- Games that a box dropped before this phone had them, until the user has read of it.
CREATE TABLE dropped (games INTEGER NOT NULL);

-- The other names of regulars who were merged.
CREATE TABLE aliases (
    key TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE
) WITHOUT ROWID;

-- The fingerprints of deleted names, and when they were deleted.
CREATE TABLE forgotten (name BLOB PRIMARY KEY, date INTEGER NOT NULL) WITHOUT ROWID;

-- How many of the games that came without a date belong to the evening, if the user has said so.
CREATE TABLE evenings (since INTEGER PRIMARY KEY, guessed INTEGER NOT NULL);

-- A league as it stood after one of its games, so that only the later ones need rating.
CREATE TABLE ratings (
    since INTEGER NOT NULL,
    until INTEGER NOT NULL,
    kind TEXT NOT NULL,
    date INTEGER NOT NULL,
    game INTEGER NOT NULL,
    standings TEXT NOT NULL,
    PRIMARY KEY (since, until, kind)
);
CREATE TRIGGER rated_part_added AFTER INSERT ON parts WHEN new.games BEGIN
    {_forget_ratings("new")}
END;
CREATE TRIGGER rated_part_removed AFTER DELETE ON parts WHEN old.games BEGIN
    {_forget_ratings("old")}
END;
CREATE TRIGGER rated_part_changed AFTER UPDATE ON parts WHEN new.games BEGIN
    {_forget_ratings("old")}
    {_forget_ratings("new")}
END;
"""

_BLUFF_COUNTS = ("claims", "bluffs", "got_through")
_COUNTS_SINCE_3 = " ".join(_FIRST_COUNTS + _BLUFF_COUNTS)
_ADD_BLUFF_COUNTS = "".join(
    f"ALTER TABLE {table} ADD COLUMN {count} INTEGER NOT NULL DEFAULT 0;\n"
    for table in ("parts", "totals")
    for count in _BLUFF_COUNTS
)

# Each row has a `seal`, a checksum of these columns: first its key, then the rest. A record has its own.
_CHECKSUMMED_SINCE_3 = {
    "games": (
        "number",
        "id date moves rounds winner size finished payers places guessed box serial next_table boldness",
    ),
    "parts": ("player date game", f"kind place {_COUNTS_SINCE_3}"),
    "totals": ("player kind", _COUNTS_SINCE_3),
    "players": ("number", "key name date color"),
    "aliases": ("key", "name player"),
    "ratings": ("since until kind", "date game standings"),
    "last_table": ("only", "setup"),
    "boxes": ("id", "caught_up"),
    "dropped": ("rowid", "games"),
    "deleted": ("id setup", ""),
    "forgotten": ("name", "date"),
}
CHECKSUMMED = _CHECKSUMMED_SINCE_3


def checksum_of(columns: tuple[str, str], row: str) -> str:
    """SQL for the checksum of a row, which is named by its table, or in a trigger by "old" or "new"."""
    values = " || ',' || ".join(f"quote({row}.{column})" for column in " ".join(columns).split())
    return f"crc32(CAST({values} AS BLOB))"


_ADD_CHECKSUMS = "".join(
    f"ALTER TABLE {table} ADD COLUMN seal INTEGER;\n"
    f"UPDATE {table} SET seal = {checksum_of(columns, table)};\n"
    for table, columns in _CHECKSUMMED_SINCE_3.items()
)
_COUNT_NAMES = ", ".join(_FIRST_COUNTS)

# `guessed` now says what is known of a date: 0 its time, 1 its evening, 2 nothing.
# `boldness` is that of the game's boldest bluff.
# Regulars whose names differ only as keyboards do become one. `regular` is names.regular.
_TO_VERSION_3 = f"""
WITH evenings_seen AS (
    SELECT number, min(guessed) OVER (
        PARTITION BY date(date - 6 * 3600, 'unixepoch', 'localtime') ORDER BY date, number
    ) AS none_dated_yet FROM games WHERE moves > 0
)
UPDATE games SET guessed = 2 WHERE number IN (SELECT number FROM evenings_seen WHERE none_dated_yet);
WITH corrected AS (
    SELECT number, evenings.guessed AS counted,
        row_number() OVER (PARTITION BY since ORDER BY date DESC, number DESC) AS from_the_last
    FROM evenings JOIN games ON date >= since AND date < since + 24 * 3600
    WHERE games.guessed = 2 AND finished
)
UPDATE games SET guessed = 1 WHERE number IN (SELECT number FROM corrected WHERE from_the_last <= counted);
DROP TABLE evenings;
DELETE FROM ratings;

CREATE TABLE twins AS SELECT * FROM (
    SELECT number AS twin, first_value(number) OVER alike AS kept, count(*) OVER alike AS spellings
    FROM players WINDOW alike AS (
        PARTITION BY regular(CAST(name AS BLOB)) ORDER BY date DESC, number DESC
        ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING
    )
) WHERE spellings > 1;
DELETE FROM parts WHERE player IN (SELECT twin FROM twins)
    AND ((SELECT kept FROM twins WHERE twin = player), game) IN (
        SELECT kept, game FROM twins JOIN parts ON player = twin GROUP BY kept, game HAVING count(*) > 1
    );
INSERT INTO parts (player, date, game, kind, place, {_COUNT_NAMES})
    SELECT kept, date, game, kind, place, {_COUNT_NAMES}
    FROM twins JOIN parts ON player = twin WHERE twin != kept;
UPDATE aliases SET player = coalesce((SELECT kept FROM twins WHERE twin = player), player);
DELETE FROM players WHERE number IN (SELECT twin FROM twins WHERE twin != kept)
    OR regular(CAST(name AS BLOB)) = '' OR NOT EXISTS (SELECT 1 FROM parts WHERE player = number);
DROP TABLE twins;
UPDATE players SET key = regular(CAST(name AS BLOB));
UPDATE OR REPLACE aliases SET key = regular(CAST(name AS BLOB));
DELETE FROM aliases WHERE key = '' OR key IN (SELECT key FROM players);

ALTER TABLE games ADD COLUMN boldness INTEGER NOT NULL DEFAULT 0;
{_ADD_BLUFF_COUNTS}
DROP TRIGGER part_added;
DROP TRIGGER part_removed;
CREATE TRIGGER part_added AFTER INSERT ON parts BEGIN
    INSERT OR IGNORE INTO totals (player, kind) VALUES (new.player, new.kind);
    {_change_totals("+", "new", _FIRST_COUNTS + _BLUFF_COUNTS)}
END;
CREATE TRIGGER part_removed AFTER DELETE ON parts BEGIN
    {_change_totals("-", "old", _FIRST_COUNTS + _BLUFF_COUNTS)}
END;

{_ADD_CHECKSUMS}"""

STEPS = (_TO_VERSION_1, _TO_VERSION_2, _TO_VERSION_3)
VERSION = len(STEPS)
