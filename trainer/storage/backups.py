"""Copies of the database, thinned as they age."""

import os
import re
import threading
from datetime import date, datetime
from pathlib import Path
from typing import NamedTuple

from sqlite_utils import Database

from trainer.paths import BACKUPS

_NAME = re.compile(r"(\d{4}-\d\d-\d\d)-(\d{6})-([a-z-]+)(?:-\d+)?\.db")


class Backup(NamedTuple):
    """`reason` is daily, before-migration or before-restore."""

    taken: datetime
    reason: str
    path: Path


def list_backups(home: Path) -> list[Backup]:
    """Newest first."""
    found = []
    for path in (home / BACKUPS).glob("*.db"):
        if named := _NAME.fullmatch(path.name):
            try:
                found.append(Backup(datetime.strptime(named[1] + named[2], "%Y-%m-%d%H%M%S"), named[3], path))
            except ValueError:
                continue
    return sorted(found, reverse=True)


def back_up(db: Database, home: Path, now: datetime, reason: str) -> Path:
    (home / BACKUPS).mkdir(exist_ok=True)
    stem = f"{now:%Y-%m-%d-%H%M%S}-{reason}"
    paths = (home / BACKUPS / f"{stem}{f'-{n}' if n > 1 else ''}.db" for n in range(1, 10_000))
    path = next(path for path in paths if not path.exists())
    partial = path.with_name(f"{path.name}.{os.getpid()}-{threading.get_ident()}.partial")
    try:
        # Copying the file would miss what is still in the write-ahead log.
        db.execute("VACUUM INTO ?", [str(partial)])
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
    return path


def back_up_daily(db: Database, home: Path, now: datetime) -> None:
    if not any(backup.reason == "daily" and backup.taken.date() == now.date() for backup in list_backups(home)):
        back_up(db, home, now, "daily")
        thin(home, now.date())


def thin(home: Path, today: date) -> None:
    """Keeps the last seven dailies, then the first of each week for two months, then of each month."""
    backups = list_backups(home)
    dailies = [backup for backup in backups if backup.reason == "daily"]
    kept = set()
    for backup in reversed(dailies[7:]):
        day = backup.taken.date()
        period = (day.year, day.month, day.isocalendar().week if (today - day).days < 60 else 0)
        if period in kept:
            backup.path.unlink(missing_ok=True)
        kept.add(period)
    for backup in [backup for backup in backups if backup.reason == "before-restore"][10:]:
        backup.path.unlink(missing_ok=True)
