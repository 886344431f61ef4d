"""Puts the parts together for one data folder. The web app and the commands both start here."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random

from trainer.analysis.bearoff.lookup import Bearoff
from trainer.analysis.bearoff.tables import Tables
from trainer.analysis.judge import Judge
from trainer.analysis.worker import EngineWorker
from trainer.curriculum.catalogue import Curriculum
from trainer.drills.decks import all_decks
from trainer.drills.protocol import Kit
from trainer.paths import CONTENT
from trainer.storage.cache import EngineCache
from trainer.storage.store import open_store, prepare
from trainer.study.days import Clock, system_clock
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
        self._prepared = False

    @contextmanager
    def learner(self) -> Iterator[Learner]:
        """With a connection of its own."""
        if not self._prepared:
            prepare(self.home, self.clock())
            self._prepared = True
        with open_store(self.home) as store:
            yield Learner(store, self.decks, self.clock())

    def close(self) -> None:
        self.engine.close()
