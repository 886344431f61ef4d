"""The review loop: a question, its answer, and the next."""

from typing import Any

from flask import Blueprint, render_template, request, url_for
from werkzeug.wrappers import Response

from trainer.analysis.evaluation import EngineError
from trainer.rules import RulesError
from trainer.study.advice import next_step
from trainer.study.coach import Answered, Asked
from trainer.study.progress import Figures, Progress, shifted
from trainer.study.queue import Plan
from trainer.study.scheduler import LEECH_LAPSES
from trainer.web.context import coach, is_htmx, learner, local_path, see, staged, trainer
from trainer.web.pages.today import step_url
from trainer.web.problems import Reply, refusal_beside, status_of

pages = Blueprint("study", __name__)


def ask(asked: Asked, onward: str, **context: Any) -> str:
    """`onward` is where the next question comes from."""
    title = "Practice" if asked.dealt.mode == "practice" else "Study"
    return staged("study/question.html", title, asked=asked, question=asked.question, onward=onward, **context)


def _onward() -> str:
    return local_path(request.values.get("onward"), url_for("study.question"))


@pages.get("/study")
def question() -> str:
    asked, todo = coach().study()
    if asked is None:
        return _summary(todo)
    done = Figures.of(learner().store.tallies.since(learner().today)).answers
    return ask(asked, url_for("study.question"), left=todo.questions, done=done, undoable=coach().undoable())


def _summary(todo: Plan) -> str:
    me = learner()
    tallies = me.store.tallies.since(me.today)
    answers = [a for deck in dict.fromkeys(t.deck for t in tallies) for a in me.store.log.answers_on(deck, me.today)]
    missed = {a.card: card for a in answers if not a.correct and a.card and (card := me.card(a.card))}
    step = next_step(me, todo, trainer().curriculum.lessons)
    return staged(
        "study/summary.html",
        "Study",
        done=Figures.of(tallies),
        missed=list(missed.values()),
        todo=todo,
        tomorrow=Progress(me).forecast(2)[shifted(me.today, 1)],
        step=step,
        step_url=step_url(step),
        undoable=coach().undoable(),
    )


@pages.post("/answer/<token>")
def answer(token: str) -> str | Reply | Response:
    text = None if "show" in request.form else request.form.get("answer", "")
    try:
        answered = coach().answer(token, text, request.form.get("ms", type=int))
    except (RulesError, EngineError) as error:
        context: dict[str, Any] = {"token": token, "can_skip": isinstance(error, EngineError)}
        if is_htmx():
            return refusal_beside("#problem", error, onward=_onward(), **context)
        return (ask(coach().asked(token), _onward(), typed=text, problem=str(error), **context), status_of(error), {})
    return _verdict(answered) if is_htmx() else see(url_for("study.verdict", token=token, onward=_onward()))


@pages.get("/answer/<token>")
def verdict(token: str) -> str | Response:
    answered = coach().answered(token)
    return _verdict(answered) if answered else see(_onward())


def _verdict(answered: Answered) -> str:
    me, asked = learner(), answered.asked
    state = me.store.cards.get(asked.dealt.card)
    card = me.card(asked.dealt.card)
    return staged(
        "study/answer.html",
        "Study",
        asked=asked,
        question=asked.question,
        outcome=answered.outcome,
        event=answered.event,
        card=card,
        state=state,
        leech=bool(state and state.lapses >= LEECH_LAPSES),
        onward=_onward(),
        **answered.outcome.shown,
    )


@pages.post("/hint/<token>")
def hint(token: str) -> str:
    text = coach().hint(token)
    return (
        render_template("study/problem.html", hint=text)
        if is_htmx()
        else ask(coach().asked(token), _onward(), hint=text)
    )


@pages.post("/undo/<token>")
def undo(token: str) -> str:
    return ask(coach().undo(token), _onward())


@pages.post("/postpone/<token>")
def postpone(token: str) -> Response:
    coach().postpone(token)
    return see(_onward())
