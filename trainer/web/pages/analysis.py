"""Any position: set it up, see what the judge says, and keep it as a card."""

from dataclasses import replace
from typing import Any

from flask import Blueprint, render_template, request, url_for
from markupsafe import Markup
from werkzeug.wrappers import Response

from trainer.analysis.pairs import OUTSIDE_THEIR_HOME
from trainer.analysis.rollgrid import roll_grid
from trainer.drills.decisions import outcome_of
from trainer.drills.own import position_card
from trainer.errors import TrainerError
from trainer.rules import ROLLS, START, Situation, read_id, read_play, write_gnubgid, write_xgid
from trainer.rules.xgid import read_xgid
from trainer.study.control import add_card, check_note, queue_cards, write_note
from trainer.study.learner import OwnCard
from trainer.web.context import learner, see, trainer
from trainer.web.helpers import board, play_of
from trainer.web.problems import status_of

pages = Blueprint("analysis", __name__)

LISTED = 8


def _set_up() -> Situation:
    """The editor's fields, which are an XGID's but for the cube's value and the two rules."""
    field = {key: value.strip() for key, value in request.args.items()}.get
    length = field("length") or "0"
    rule = "jacoby" if length == "0" else "crawford"
    scores = [field(key) or "0" for key in ("mine", "theirs")]
    fields = [field("board", ""), field("cube", "0"), field("owner", "0"), "1", field("dice", "00"), *scores]
    return read_xgid(":".join([*fields, str(int(rule in request.args)), length]))


@pages.get("/analysis")
def index() -> tuple[str, int]:
    given, tried = request.args.get("id", "").strip(), request.args.get("answer", "")
    context: dict[str, Any] = {
        "given": given,
        "tried": tried,
        "situation": Situation(START),
        "ROLLS": ROLLS,
        "listed": LISTED,
    }
    try:
        if given or "board" in request.args:
            context["situation"] = situation = read_id(given) if given else _set_up()
            context |= {"given": write_xgid(situation), "gnubgid": write_gnubgid(situation)}
            if "edit" not in request.args:
                if situation.roll:
                    trainer().judge.survey(situation, LISTED)
                context["outcome"] = outcome_of(
                    situation, trainer().judge.judge(situation, trainer().judge.best_answer(situation))
                )
            if tried:
                context["outcome"] = outcome_of(situation, trainer().judge.judge(situation, tried))
    except TrainerError as error:
        return render_template("analysis.html", problem=str(error), **context), status_of(error)
    return render_template("analysis.html", **context), 200


@pages.post("/analysis/card")
def keep() -> Response:
    situation, note = read_id(request.form.get("id", "")), check_note(request.form.get("note", ""))
    card = position_card(situation, trainer().judge.best_answer(situation))
    assert card.question
    with learner().store.transaction():
        add_card(learner(), OwnCard(title=card.title, question=card.question))
        queue_cards(learner(), [card.id])
        if note:
            write_note(learner(), card.id, note)
    return see(url_for("cards.card", id=card.id, added=1))


@pages.get("/board")
def picture() -> Markup:
    """A play as arrows; or with `roll`, the position after it and what that roll can do."""
    situation = read_id(request.args.get("xgid", ""))
    play = play_of(situation, request.args.get("play"))
    roll = next((roll for roll in ROLLS if roll.digits == request.args.get("roll")), None)
    if roll is None:
        return board(situation, best=play)
    if play is None:
        return board(situation.rolled(roll), best=roll_grid(situation.position)[roll].shown)
    reply = replace(situation.handed_over(play.after), roll=roll)
    return board(reply, theirs=True, reply=roll_grid(reply.position, OUTSIDE_THEIR_HOME)[roll].shown)


@pages.get("/rolls")
def rolls() -> str:
    """The opponent's 36 rolls after each play."""
    situation = read_id(request.args.get("xgid", ""))
    if situation.roll is None:
        raise TrainerError("The position has no dice.")
    plays = [read_play(situation.position, situation.roll, text) for text in request.args.getlist("play")[:2]]
    grids = {play: roll_grid(play.after.flipped(), OUTSIDE_THEIR_HOME) for play in plays}
    return render_template("answers/rolls.html", situation=situation, grids=grids)
