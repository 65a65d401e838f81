"""Checksums, as SQLite has none: it would hand over a changed byte as if nothing had happened.

Each row's is in its column `seal`, which triggers keep up to date. Whoever reads rows checks them first.
"""

import struct
from sqlite3 import Connection

from shared_rules import crc_repair

from .schema import CHECKSUMMED, checksum_of

_CHECKSUM = struct.Struct("<I")
_BROKEN = {table: f"seal IS NOT {checksum_of(columns, table)}" for table, columns in CHECKSUMMED.items()}


class Damaged(Exception):
    """SQLite reads the file, but it doesn't hold what we wrote."""


def keep_up_to_date(db: Connection) -> None:
    """For this connection alone, so that other programs can open the file."""
    for table, columns in CHECKSUMMED.items():
        key, _ = columns
        this_row = " AND ".join(f"{column} = new.{column}" for column in key.split())
        watched = ", ".join(" ".join(columns).split())
        old, new = checksum_of(columns, "old"), checksum_of(columns, "new")
        db.execute(
            f"""CREATE TEMP TRIGGER seal_{table} AFTER INSERT ON main.{table} BEGIN
            UPDATE {table} SET seal = {new} WHERE {this_row}; END"""
        )
        # By the difference, so that a wrong checksum stays wrong.
        db.execute(
            f"""CREATE TEMP TRIGGER reseal_{table} AFTER UPDATE OF {watched} ON main.{table} BEGIN
            UPDATE {table} SET seal = seal - {old} + {new} WHERE {this_row}; END"""
        )


def check(db: Connection, table: str, where: str = "TRUE", *values: object) -> None:
    """Raises Damaged if any of these rows has changed behind our back."""
    if db.execute(f"SELECT 1 FROM {table} WHERE ({where}) AND {_BROKEN[table]}", values).fetchone():
        raise Damaged


def sound_record(packed: bytes, checksum: int) -> bytes:
    """With one changed byte put right, in the record or its checksum. Raises Damaged after worse."""
    try:
        return crc_repair.repaired(packed + _CHECKSUM.pack(checksum), crc_repair.RESIDUE)[: -_CHECKSUM.size]
    except (ValueError, TypeError, struct.error) as error:
        raise Damaged from error
