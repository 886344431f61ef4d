"""Swaps the whole database for another, keeping what was there."""

import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path

from trainer.paths import DATABASE
from trainer.storage.backups import back_up
from trainer.storage.database import DamagedError, StorageError, connect, explained
from trainer.storage.store import Store, open_store, prepare


@contextmanager
def store_from(data: bytes) -> Iterator[Store]:
    """A copy of a database file's bytes, checked and brought up to date."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, DATABASE).write_bytes(data)
        try:
            prepare(Path(folder), datetime.now(), must_hold_data=True)
            with open_store(Path(folder)) as store:
                yield store
        except StorageError as error:
            cause = (
                "is damaged or is not the trainer's" if isinstance(error, DamagedError) else "is from a newer version"
            )
            raise StorageError(f"Nothing was restored: that database {cause}.") from error


def replace_database(source: Store, home: Path, now: datetime) -> Path | None:
    path, kept = home / DATABASE, None
    existed = path.exists()
    try:
        prepare(home, now)
        if existed:
            with open_store(home) as store:
                kept = back_up(store.db, home, now, "before-restore")
    except DamagedError:
        kept = _set_aside(path, now)
        prepare(home, now)
    with explained(path), closing(connect(path)) as db:
        source.db.conn.backup(db.conn)  # One transaction.
    return kept


def _set_aside(path: Path, now: datetime) -> Path:
    names = (path.with_name(f"damaged-{now:%Y-%m-%d-%H%M%S}-{n}.db") for n in range(1, 10_000))
    aside = next(name for name in names if not name.exists())
    with explained(path):
        for suffix in ("", "-wal", "-shm"):
            if (part := Path(f"{path}{suffix}")).exists():
                part.rename(f"{aside}{suffix}")
    return aside
