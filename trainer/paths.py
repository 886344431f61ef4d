"""Where the shipped files and the learner's data live."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries content/ and templates/ inside the package; a clone has them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "content").is_dir() else _PACKAGE.parent
CONTENT = _ROOT / "content"
TEMPLATES = _ROOT / "templates"
# In the data folder.
DATABASE, BACKUPS = "trainer.db", "backups"


def data_home(given: Path | None = None) -> Path:
    chosen = given or os.environ.get("TRAINER_HOME") or platformdirs.user_data_path("backgammon-trainer", False)
    return Path(chosen).expanduser().absolute()


def write_atomically(path: Path, data: bytes) -> None:
    """A reader sees the old file or the new one, never half of either."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f"{path.name}.{os.getpid()}.partial")
    try:
        with partial.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
