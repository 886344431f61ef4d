"""A game against the bot."""

import secrets
import threading
from typing import Any

from flask import Blueprint, request, url_for
from werkzeug.wrappers import Response

from trainer.analysis.evaluation import EngineError
from trainer.analysis.limits import MAX_AWAY
from trainer.drills.decisions import outcome_of
from trainer.errors import TrainerError
from trainer.games.bot import STRENGTHS, Bot
from trainer.games.library import file_match
from trainer.games.playing import act, advance, objection, resign
from trainer.games.record import MatchRecord
from trainer.games.sitting import LEARNER, PLAYERS, Sitting
from trainer.rules import Win, read_id
from trainer.storage.matches import SittingRow
from trainer.study.days import stamp
from trainer.web.context import is_htmx, learner, see, staged, trainer
from trainer.web.pages.games import mat_download, sittings
from trainer.web.problems import Reply, refusal_beside

pages = Blueprint("play", __name__)

# One request at a time moves a game on, so that two tabs cannot each throw the dice.
_table = threading.Lock()


def _load(name: str) -> Sitting:
    row = learner().store.sittings.get(name)
    if row is None:
        raise TrainerError("That game is no longer in progress. Finished games are listed under Games.")
    return Sitting.model_validate_json(row.state)


def _save(name: str, sitting: Sitting) -> Sitting:
    with learner().store.transaction():
        learner().store.sittings.save(SittingRow(name, stamp(learner().now), sitting.model_dump_json()))
        if sitting.game.winner is not None and sitting.record.telling():
            file_match(learner(), sitting.record, "Against the bot", "played", LEARNER)
    if sitting.game.winner is not None:
        trainer().analyst.wake()
    return sitting


def _bot(sitting: Sitting) -> Bot:
    return Bot(trainer().judge, sitting.strength, trainer().rng)


def _show(name: str, sitting: Sitting, **context: Any) -> str:
    try:
        for state in advance(sitting, _bot(sitting), trainer().dice):
            sitting = _save(name, state)
    except EngineError as error:
        context["stalled"] = str(error)
    return staged("games/table.html", "Play", name=name, sitting=sitting, **context)


@pages.post("/play")
def begin() -> Response:
    form, today = request.form, learner().today
    strength = form.get("strength") if form.get("strength") in STRENGTHS else "strong"
    options = {"strength": strength, "tutor": "tutor" in form}
    if "xgid" in form:
        sitting = Sitting.from_position(read_id(form["xgid"]), today, **options)
    else:
        length = form.get("length", -1, type=int)
        if not 0 <= length <= MAX_AWAY:
            raise TrainerError(f"A match is to 1 to {MAX_AWAY} points.")
        record = MatchRecord(players=PLAYERS, length=length, jacoby="jacoby" in form and not length, date=today)
        sitting = Sitting.begin(record, trainer().dice, murphy="murphy" in form, **options)
    for name, earlier in sittings().items():
        if earlier.phase == "match over":  # It is filed among the matches.
            learner().store.sittings.delete(name)
    _save(name := secrets.token_hex(6), sitting)
    return see(url_for("play.table", name=name))


@pages.get("/play/<name>")
def table(name: str) -> str:
    with _table:
        return _show(name, _load(name))


@pages.post("/play/<name>")
def move(name: str) -> str | Response | Reply:
    form = request.form
    with _table:
        sitting = _load(name)
        if "leave" in form:
            learner().store.sittings.delete(name)
            return see(url_for("games.index"))
        if form.get("version", type=int) == sitting.version:
            try:
                tutored = sitting.tutor and sitting.game.winner is None and "answer" in form and "anyway" not in form
                if tutored and (judgement := objection(sitting, form["answer"], trainer().judge)):
                    return _show(name, sitting, objection=outcome_of(sitting.situation, judgement))
                sitting = _save(name, _acted(sitting))
            except TrainerError as error:
                return refusal_beside("#problem", error)
        return _show(name, sitting) if is_htmx() else see(url_for("play.table", name=name))


def _acted(sitting: Sitting) -> Sitting:
    if sitting.game.winner is not None:
        return sitting.next_game(trainer().dice) if sitting.phase == "game over" else sitting
    if request.form.get("resign") in ("1", "2", "3"):
        return resign(sitting, Win(int(request.form["resign"])), _bot(sitting))
    return act(sitting, request.form.get("answer", ""), trainer().dice) if sitting.to_act == LEARNER else sitting


@pages.get("/play/<name>/match.mat")
def download(name: str) -> Response:
    return mat_download(_load(name).record)
