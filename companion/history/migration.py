"""Brings a history of any earlier version, or an empty file, to the present one."""

import sqlite3
from collections.abc import Iterator
from zlib import crc32

from . import names, schema


def version_of(connection: sqlite3.Connection) -> int:
    """From the file's header alone: a newer release's tables may be more than this SQLite can read."""
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    return int(version)


def add_functions(connection: sqlite3.Connection) -> None:
    """Those that the schema's SQL calls."""
    connection.create_function("crc32", 1, lambda raw: crc32(raw or b""))
    connection.create_function("regular", 1, lambda raw: names.regular((raw or b"").decode(errors="replace")))


def upgrade(connection: sqlite3.Connection, target: int = schema.VERSION) -> None:
    """All steps are one transaction, so a failure or a power cut leaves the file as it was."""
    add_functions(connection)
    if version_of(connection) >= target:
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # Read again under the lock, as a second app may have been quicker.
        for version in range(version_of(connection), target):
            for statement in _statements(schema.STEPS[version]):
                connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {version + 1}")


def _statements(script: str) -> Iterator[str]:
    """One by one, because `executescript` would commit the transaction first."""
    statement = ""
    for line in script.splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
    yield statement
