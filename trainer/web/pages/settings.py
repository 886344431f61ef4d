"""The settings page."""

from typing import Any

from flask import Blueprint, render_template, request, url_for
from werkzeug.wrappers import Response

from trainer.curriculum.scores import SCORES
from trainer.errors import TrainerError
from trainer.study.settings import Settings
from trainer.web.context import learner, see

pages = Blueprint("settings", __name__)


@pages.get("/settings")
def index() -> str:
    return render_template("settings.html", values=learner().settings.model_dump(), SCORES=SCORES)


@pages.post("/settings")
def save() -> Response | tuple[str, int]:
    form = request.form
    changes: dict[str, Any] = {
        key: form[key].strip().rstrip("% ").replace(",", ".") for key in Settings.model_fields if key in form
    }
    changes["decks"] = [deck for deck in learner().decks if deck in form.getlist("decks")]
    changes["scores"] = form.getlist("scores")
    if "player_names" in form:
        changes["player_names"] = [
            name.strip()[:100] for name in form["player_names"].splitlines()[:50] if name.strip()
        ]
    if changes.get("level") == "":
        changes["level"] = None
    try:
        learner().change_settings(**changes)
    except TrainerError as error:
        values = learner().settings.model_dump() | changes
        return render_template("settings.html", values=values, SCORES=SCORES, problem=str(error)), 422
    return see(url_for("settings.index", saved=1))
