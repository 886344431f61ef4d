"""Every failure as a page or a notice that says what went wrong."""

import sqlite3
from typing import Any

from flask import Flask, g, render_template, request
from werkzeug.exceptions import HTTPException

from trainer.analysis.bearoff.tables import TablesBuildingError
from trainer.analysis.evaluation import EngineError
from trainer.errors import TrainerError
from trainer.paths import DATABASE
from trainer.storage.database import StorageError, explained
from trainer.web.context import is_htmx, staged, trainer

Reply = tuple[str, int, dict[str, str]]
_HTTP = {
    404: "There is no such page.",
    405: "This address cannot be opened that way.",
    413: "That is more than the trainer accepts at once.",
    500: "Something went wrong in the trainer. Your data is safe; the cause is printed where you started it.",
}


def status_of(error: TrainerError) -> int:
    return 503 if isinstance(error, (EngineError, StorageError)) else 422


def problem(message: str, status: int) -> Reply:
    if is_htmx():
        return (
            render_template("notice.html", message=message),
            status,
            {"HX-Retarget": "#notice", "HX-Reswap": "innerHTML"},
        )
    return render_template("problem.html", message=message), status, {}


def refusal_beside(target: str, error: TrainerError, **context: Any) -> Reply:
    """Shown by the answer field, so that the board stays as the learner left it."""
    if not is_htmx():
        return problem(str(error), status_of(error))
    page = render_template("study/problem.html", problem=str(error), **context)
    return page, status_of(error), {"HX-Retarget": target, "HX-Reswap": "innerHTML"}


def handle_problems(app: Flask) -> None:
    @app.errorhandler(TablesBuildingError)
    def building(error: TablesBuildingError) -> str:
        return staged("study/building.html", "Bear-off tables", error=error, again=request.full_path)

    @app.errorhandler(TrainerError)
    def refused(error: TrainerError) -> Reply:
        g.storage_failed = isinstance(error, StorageError)
        return problem(str(error), status_of(error))

    @app.errorhandler(sqlite3.Error)
    def unsaved(error: sqlite3.Error) -> Reply:
        try:
            with explained(trainer().home / DATABASE):
                raise error
        except StorageError as advice:
            return refused(advice)

    @app.errorhandler(HTTPException)
    def unanswerable(error: HTTPException) -> Reply:
        return problem(_HTTP.get(error.code or 500, "That request cannot be read."), error.code or 500)
