"""The tables on disk: built on first need, and again if the copy is damaged."""

import contextlib
import io
import threading
from collections.abc import Callable
from contextvars import ContextVar
from pathlib import Path
from typing import Any

from trainer.errors import TrainerError
from trainer.paths import write_atomically

_FILE = "bearoff-1.npz"
# Set where a page can show a progress bar and ask again; anything else waits for the tables.
impatient: ContextVar[bool] = ContextVar("impatient", default=False)


class TablesBuildingError(TrainerError):
    def __init__(self, done: float) -> None:
        super().__init__("The bear-off tables are being computed. This happens once, and takes a few seconds.")
        self.done = done


class Tables:
    def __init__(self, folder: Path, progress: Callable[[float], None] = lambda done: None) -> None:
        self._path = folder / _FILE
        self._progress = progress
        self._done = 0.0
        self._lock = threading.Lock()
        self._builder: threading.Thread | None = None
        self._arrays: dict[str, Any] | None = None

    @property
    def one_sided(self) -> Any:
        return self._get("one_sided")

    @property
    def two_sided(self) -> Any:
        return self._get("two_sided")

    def _get(self, name: str) -> Any:
        if self._arrays is None:
            with self._lock:
                if self._builder is None and not self._load():
                    self._builder = threading.Thread(target=self._build, daemon=True)
                    self._builder.start()
            if self._builder:
                self._builder.join(0.2 if impatient.get() else None)
        if self._arrays is None:
            raise TablesBuildingError(self._done)
        return self._arrays[name]

    def _load(self) -> bool:
        import numpy as np

        # The archive's checksums catch damage, which numpy reports with many kinds of exception.
        with contextlib.suppress(Exception), self._path.open("rb") as file, np.load(file) as saved:
            self._arrays = {name: saved[name] for name in ("one_sided", "two_sided")}
        return self._arrays is not None

    def _build(self) -> None:
        import numpy as np

        from trainer.analysis.bearoff import build

        def report(done: float) -> None:
            self._done = done
            self._progress(done)

        one = build.one_sided(lambda done: report(0.3 * done))
        two = build.two_sided(lambda done: report(0.3 + 0.7 * done))
        archive = io.BytesIO()
        np.savez(archive, one_sided=one, two_sided=two)
        with contextlib.suppress(OSError):  # Without a cache they are built again next time.
            write_atomically(self._path, archive.getvalue())
        self._arrays = {"one_sided": one, "two_sided": two}
