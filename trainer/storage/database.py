"""Opens the database safely, and turns SQLite's failures into advice."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlite_utils import Database

from trainer.errors import TrainerError
from trainer.storage.schema import migrations

_BUSY_SECONDS = 30


class StorageError(TrainerError):
    """The data could not be read or saved, and was left as it was."""


class DamagedError(StorageError):
    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(
            f"{path} is damaged or is not the trainer's database ({cause}). It has not been changed. "
            "To go back to a backup, list them with `trainer backups` and run `trainer restore FILE`."
        )


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        raise _advice(path, getattr(error, "sqlite_errorname", ""), str(error)) from error
    except OSError as error:
        raise _advice(path, "SQLITE_FULL" if error.errno in (27, 28, 122) else "", error.strerror or "") from error


def _advice(path: Path, code: str, cause: str) -> StorageError:
    if code.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")) or cause.startswith("no such"):
        return DamagedError(path, cause)
    if code.startswith(("SQLITE_FULL", "SQLITE_IOERR")):
        advice = "The disk is full or failing. Free some space and try again; nothing saved so far is lost."
    elif code.startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
        advice = "Another program is holding it. Close that program and try again."
    else:
        advice = "Make sure that its folder can be written to, or choose another with `--home`."
    return StorageError(f"Cannot save to {path} ({cause}). {advice}")


def connect(path: Path | str) -> Database:
    connection = sqlite3.connect(path, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False)
    try:
        db = Database(connection, execute_plugins=False, recursive_triggers=False)
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA synchronous = FULL")
    except sqlite3.Error:
        connection.close()
        raise
    return db


@contextmanager
def transaction(db: Database) -> Iterator[None]:
    """Takes the write lock first: a read that later turns into a write fails at once if another got in between."""
    if db.conn.in_transaction:
        yield
        return
    db.execute("BEGIN IMMEDIATE")
    try:
        yield
        db.conn.commit()
    finally:
        db.conn.rollback()


def pending_migrations(db: Database, path: Path) -> bool:
    """Refuses a file that is damaged, foreign or newer, before anything is written to it."""
    tables = {row[0] for row in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
    if tables and migrations.migrations_table not in tables:
        raise DamagedError(path, "it holds other tables")
    applied = {migration.name for migration in migrations.applied(db)}
    with closing(Database(memory=True)) as empty:
        known = {migration.name for migration in migrations.pending(empty)}
    if applied - known:
        raise StorageError(f"{path} was saved by a newer version of the trainer. Upgrade to open it; it is unchanged.")
    if (verdict := db.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
        raise DamagedError(path, " ".join(verdict.split()))
    return applied != known
