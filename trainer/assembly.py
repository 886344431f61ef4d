"""Puts the parts together for one data folder. The web app and the commands both start here."""

import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from datetime import date, datetime, timedelta
from pathlib import Path
from random import Random, SystemRandom

from trainer.analysis.bearoff.lookup import Bearoff
from trainer.analysis.bearoff.tables import Tables
from trainer.analysis.judge import Judge
from trainer.analysis.worker import EngineWorker
from trainer.curriculum.catalogue import Curriculum
from trainer.drills.decks import all_decks
from trainer.drills.protocol import Kit
from trainer.games.analyst import Analyst
from trainer.paths import BACKUPS, CONTENT
from trainer.storage.backups import back_up_daily
from trainer.storage.cache import EngineCache
from trainer.storage.database import StorageError, explained
from trainer.storage.lender import Lender
from trainer.storage.store import Store, open_store, prepare
from trainer.study.days import Clock, stamp, system_clock
from trainer.study.learner import Learner


class Trainer:
    """Making one reads nothing, writes nothing and starts nothing."""

    def __init__(
        self,
        home: Path,
        clock: Clock = system_clock,
        rng: Random | None = None,
        engine: EngineWorker | None = None,
        cache: Path | None = None,
        table_progress: Callable[[float], None] = lambda done: None,
    ) -> None:
        self.home, self.clock, self.rng = home, clock, rng or Random()
        self.engine = engine or EngineWorker()
        self.curriculum = Curriculum(CONTENT, home / "content")
        self.bearoff = Bearoff(Tables(cache or home / "cache", table_progress))
        self.judge = Judge(self.bearoff, self.curriculum.book, self.engine, EngineCache(cache or home / "cache"))
        self.decks = all_decks(Kit(self.curriculum, self.judge, self.bearoff))
        self.dice: Random = rng or SystemRandom()
        self.analyst = Analyst(self.judge, self.learner)
        self.backup_failure: str | None = None
        self._lock = threading.Lock()
        self._lender = Lender(home)
        self._held: ExitStack | None = None
        self._day_begun: date | None = None

    @contextmanager
    def learner(self) -> Iterator[Learner]:
        """With a connection of its own."""
        now = self.clock()
        self._open(now)
        with self._lender.store() as store:
            if self._day_begun != now.date():
                self._begin_day(store, now)
            yield Learner(store, self.decks, now)

    def close(self) -> None:
        self.analyst.close()
        self.engine.close()
        self._lender.close()
        if self._held:
            self._held.close()
        self._held = None

    def _open(self, now: datetime) -> None:
        with self._lock:
            if self._held is None:
                prepare(self.home, now)
                # While one connection stays open, closing another does not rewrite the database from its log.
                held = ExitStack()
                held.enter_context(open_store(self.home)).log.last()
                self._held = held

    def _begin_day(self, store: Store, now: datetime) -> None:
        with self._lock:
            if self._day_begun == now.date() or store.log.last() is None:
                return
            self._day_begun, self.backup_failure = now.date(), None
            try:
                with explained(self.home / BACKUPS):
                    store.questions.forget_before(stamp(now - timedelta(days=3)))
                    back_up_daily(store.db, self.home, now)
            except StorageError as error:  # Studying goes on; the pages say that there is no backup.
                self.backup_failure = str(error)
