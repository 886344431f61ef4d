"""Importing matches, and reviewing them."""

from flask import Blueprint, abort, render_template, request, url_for
from werkzeug.wrappers import Response

from trainer.drills.decisions import outcome_of
from trainer.errors import TrainerError
from trainer.games.bot import STRENGTHS
from trainer.games.library import Filed, choose_seat, file_match, filed_match, reviews_of, seat_of, set_status
from trainer.games.matfile import write_mat
from trainer.games.readers import MAX_BYTES, read_match
from trainer.games.record import MatchRecord
from trainer.games.review import ratings
from trainer.games.sitting import Sitting
from trainer.rules import read_id
from trainer.web.context import is_htmx, learner, see, staged, trainer

pages = Blueprint("games", __name__)

# A file's name, what became of it, and any warnings.
Imported = tuple[str, str, tuple[str, ...]]


def sittings() -> dict[str, Sitting]:
    return {row.id: Sitting.model_validate_json(row.state) for row in learner().store.sittings.all()}


def mat_download(record: MatchRecord) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="match-{record.date or record.fingerprint}.mat"'}
    return Response(write_mat(record), mimetype="text/plain", headers=headers)


@pages.get("/games")
def index(imported: list[Imported] | None = None) -> str:
    store = learner().store
    matches = [Filed.of(row) for row in store.matches.headings()]
    if any(filed.row.status == "waiting" for filed in matches):
        trainer().analyst.wake()
    return render_template(
        "games/list.html" if is_htmx() else "games/index.html",
        matches=matches,
        imported=imported,
        progress=trainer().analyst.progress,
        STRENGTHS=STRENGTHS,
        sittings={name: sitting for name, sitting in sittings().items() if sitting.phase != "match over"},
    )


@pages.post("/games")
def upload() -> str:
    imported: list[Imported] = []
    for file in filter(None, request.files.getlist("files")):
        name = (file.filename or "")[:200]
        try:
            record = read_match(file.read(MAX_BYTES + 1))
        except TrainerError as error:
            imported.append((name, "refused", (str(error),)))
            continue
        result = "empty"
        if record.telling():
            filed, is_new = file_match(
                learner(), record, name, "imported", seat_of(record, learner().settings.player_names)
            )
            result = "asking" if filed.row.status == "asking" else "added" if is_new else "known"
        imported.append((name, result, record.warnings))
    if not imported:
        raise TrainerError("Choose one or more match files to import.")
    return index(imported)


@pages.post("/games/<match>")
def change(match: str) -> Response:
    action, store = request.form.get("action"), learner().store
    if action in ("0", "1"):
        choose_seat(learner(), match, int(action))
    elif action == "resume":
        set_status(store, match, "waiting")
    elif action == "cancel":
        set_status(store, match, "cancelled")
    elif action == "delete":
        store.matches.delete(match)
    if action in ("cancel", "delete"):
        trainer().analyst.stop(match)
    return see(url_for("games.index"))


@pages.get("/games/<match>/match.mat")
def download(match: str) -> Response:
    return mat_download(filed_match(learner().store, match).record)


@pages.get("/games/<match>")
def review(match: str) -> str | Response:
    filed, reviews = filed_match(learner().store, match), reviews_of(learner().store, match)
    if filed.row.status != "done":
        return see(url_for("games.index"))
    return render_template("games/review.html", filed=filed, record=filed.record, reviews=reviews, ratings=ratings)


@pages.get("/games/<match>/<int:game>/<int:at>")
def turn(match: str, game: int, at: int) -> str:
    filed, reviews = filed_match(learner().store, match), reviews_of(learner().store, match)
    record = filed.record
    if game >= min(len(reviews), len(record.games)) or at >= len(record.games[game].turns):
        abort(404)
    situation, made = list(record.walk(record.games[game]))[at]
    decisions = [d for d in reviews[game].decisions if d.turn == at]
    # Only a mistake is worth the engine's time again; its figures are in the cache.
    worst = max(decisions, key=lambda d: d.loss, default=None)
    outcome = None
    if worst and worst.loss > 0:
        situation = read_id(worst.xgid)
        outcome = outcome_of(situation, trainer().judge.judge(situation, worst.answer), name="the play made")
    return staged(
        "games/turn.html",
        "Review",
        filed=filed,
        record=record,
        game=game,
        at=at,
        situation=situation,
        made=made,
        decisions=decisions,
        outcome=outcome,
    )
