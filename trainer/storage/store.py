"""One connection to the learner's data, with its tables."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from datetime import datetime
from pathlib import Path

from sqlite_utils import Database

from trainer.paths import DATABASE
from trainer.storage.backups import back_up, list_backups
from trainer.storage.cards import Cards, Questions
from trainer.storage.database import DamagedError, connect, explained, pending_migrations, transaction
from trainer.storage.log import Log, Tallies
from trainer.storage.matches import GameReviews, Matches, Sittings
from trainer.storage.schema import migrations


class Store:
    def __init__(self, db: Database) -> None:
        self.db = db
        self.log, self.tallies = Log(db), Tallies(db)
        self.cards, self.questions = Cards(db), Questions(db)
        self.matches, self.game_reviews, self.sittings = Matches(db), GameReviews(db), Sittings(db)

    def transaction(self) -> AbstractContextManager[None]:
        return transaction(self.db)

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """Reads inside it see one moment, whatever is written meanwhile."""
        self.db.execute("BEGIN")
        try:
            yield
        finally:
            self.db.conn.rollback()


def prepare(home: Path, now: datetime, must_hold_data: bool = False) -> None:
    """Check the database, then create it or bring it up to date. Once for each run of the program."""
    path = home / DATABASE
    with explained(path):
        home.mkdir(parents=True, exist_ok=True)
        existed = path.exists()
        with closing(connect(path)) as db:
            if pending_migrations(db, path):
                if existed and not migrations.applied(db) and (must_hold_data or list_backups(home)):
                    raise DamagedError(path, "it is empty")
                if migrations.applied(db):
                    back_up(db, home, now, "before-migration")
                with transaction(db):
                    migrations.apply(db)
            db.execute("PRAGMA journal_mode = WAL")
            # A read-only file opens without complaint, and would fail only at the first answer.
            with transaction(db):
                db.execute("DELETE FROM questions WHERE 0")


@contextmanager
def open_store(home: Path) -> Iterator[Store]:
    with explained(home / DATABASE), closing(connect(home / DATABASE)) as db:
        yield Store(db)


@contextmanager
def scratch_store() -> Iterator[Store]:
    """An empty store in memory."""
    with closing(connect(":memory:")) as db:
        migrations.apply(db)
        yield Store(db)
