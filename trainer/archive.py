"""Export and restore of everything that the learner has stored."""

import csv
import io
import json
import re
from datetime import date, datetime
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError

from trainer.errors import TrainerError
from trainer.games.library import check_stored
from trainer.rules import read_id
from trainer.storage.matches import GameReviewRow, SittingRow
from trainer.storage.records import Event, MatchRow
from trainer.storage.replace import replace_database, store_from
from trainer.storage.schema import FORMAT
from trainer.storage.store import Store, scratch_store
from trainer.study.days import stamp
from trainer.study.learner import OwnCard
from trainer.study.replay import replay
from trainer.study.settings import Settings
from trainer.text import decode

MAX_BYTES = 200_000_000
_NAME = "backgammon-trainer"
_CARD_EVENTS = ("answer", "undo", "add", "queue", "postpone", "reset", "suspend", "resume", "note")
_CSV = (
    "at",
    "day",
    "deck",
    "card",
    "mode",
    "xgid",
    "answer",
    "correct",
    "verdict",
    "loss",
    "ms",
    "rating",
    "first_sight",
)


class RestoreError(TrainerError):
    def __init__(self, cause: str) -> None:
        super().__init__(f"Nothing was restored: {cause}")


class Archive(BaseModel):
    """Each field is the table of that name. Card states and daily sums are rebuilt from the log."""

    model_config = ConfigDict(allow_inf_nan=False, defer_build=True)

    log: list[Event]
    matches: list[MatchRow]
    game_reviews: list[GameReviewRow]
    sittings: list[SittingRow]

    @classmethod
    def of(cls, store: Store) -> "Archive":
        with store.snapshot():
            return cls.model_validate({name: getattr(store, name).all() for name in cls.model_fields})

    @property
    def answers(self) -> int:
        return sum((event.kind == "answer") - (event.kind == "undo") for event in self.log)


def export(store: Store, now: datetime) -> bytes:
    """JSON with one row to a line."""
    parts = [f'"format": "{_NAME}", "version": {FORMAT}, "exported": "{stamp(now)}"']
    for name, rows in Archive.of(store):
        lines = (json.dumps({key: value for key, value in row._asdict().items() if value is not None}) for row in rows)
        parts.append(f'"{name}": [\n' + ",\n".join(lines) + "\n]")
    return ("{" + ",\n".join(parts) + "}\n").encode()


def export_csv(store: Store) -> bytes:
    def cell(value: Any) -> Any:
        # A spreadsheet would run text that starts like a formula.
        return f"'{value}" if isinstance(value, str) and re.match(r"(?!-\d+$)[=+\-@\t\r]", value) else value

    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow(_CSV)
    writer.writerows([cell(getattr(event, column)) for column in _CSV] for event in store.log.answers())
    return out.getvalue().encode("utf-8-sig")


def read_archive(data: bytes) -> Archive:
    """From an export or a backup, told apart by content."""
    if len(data) > MAX_BYTES:
        raise RestoreError(f"the file is over {MAX_BYTES // 1_000_000} MB.")
    try:
        if data.startswith(b"SQLite format 3"):
            with store_from(data) as store:
                return _checked(Archive.of(store))
        return _checked(Archive.model_validate(_document(data)))
    except ValidationError as error:
        fault = error.errors()[0]
        raise RestoreError(f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}.") from None


def restore(archive: Archive, home: Path, now: datetime) -> Path | None:
    """All or nothing. Gives the copy that was kept of what it replaced."""
    with scratch_store() as store:
        try:
            with store.transaction():
                for name, rows in archive:
                    getattr(store, name).insert_all(rows)
                store.cards.insert_all(replay(archive.log).values())
                store.tallies.recount_all()
        except Exception as error:
            raise RestoreError(f"its rows do not fit together ({error}).") from None
        return replace_database(store, home, now)


def _document(data: bytes) -> dict[str, Any]:
    try:
        document = json.loads(decode(data))
    except json.JSONDecodeError as error:
        raise RestoreError(f"this is not a whole JSON file (line {error.lineno}: {error.msg}).") from None
    except (RecursionError, ValueError):
        document = None
    if not isinstance(document, dict) or document.get("format") != _NAME or type(document.get("version")) is not int:
        raise RestoreError("this is not an export of the trainer.")
    if not 1 <= document["version"] <= FORMAT:
        raise RestoreError(f"it is format {document['version']}, from a newer version of the trainer. Upgrade first.")
    if isinstance(document.get("matches"), list):  # An export leaves out what is null.
        document["matches"] = [{"learner": None} | row if isinstance(row, dict) else row for row in document["matches"]]
    return document


def _cause(error: Exception) -> str:
    return error.errors()[0]["msg"] if isinstance(error, ValidationError) else str(error)


def _checked(archive: Archive) -> Archive:
    last = 0
    for event in archive.log:
        try:
            _check(event, last)
        except (ValueError, TrainerError) as error:
            raise RestoreError(f"line {event.id} of the log is faulty ({_cause(error)}).") from None
        last = event.id or 0
    try:
        check_stored(archive.matches, archive.game_reviews, archive.sittings)
    except (ValueError, TrainerError) as error:
        raise RestoreError(f"a stored game is faulty ({_cause(error)}).") from None
    return archive


def _check(event: Event, last: int) -> None:
    if not last < (event.id or 0) < 2**53:
        raise ValueError("the lines are out of order")
    day = date.fromisoformat(event.day)
    if day.isoformat() != event.day or not 1900 < day.year < 9000 or datetime.fromisoformat(event.at).tzinfo is None:
        raise ValueError("its day or time is not in the form that the trainer writes")
    if event.kind not in (*_CARD_EVENTS, "lesson", "settings") or (event.kind in _CARD_EVENTS) != bool(
        event.card and event.deck
    ):
        raise ValueError(f"`{event.kind}` is not a known kind of line, or lacks its card")
    if event.kind == "answer":
        whole = None not in (event.correct, event.ms, event.first_sight) and event.rating in (1, 2, 3, 4)
        if not whole or event.mode not in ("new", "review", "repeat", "practice") or not 0 <= (event.loss or 0) < 1e6:
            raise ValueError("the answer is incomplete")
        if event.xgid is not None:
            read_id(event.xgid)
    elif event.kind == "undo" and not event.target:
        raise ValueError("it does not say what it undoes")
    elif event.kind in ("settings", "add"):
        (Settings if event.kind == "settings" else OwnCard).model_validate_json(event.data or "")
