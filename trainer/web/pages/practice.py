"""Free practice, which leaves the schedule alone."""

from flask import Blueprint, abort, render_template, request, url_for
from werkzeug.wrappers import Response

from trainer.drills.own import position_card
from trainer.drills.protocol import Card
from trainer.errors import TrainerError
from trainer.rules import read_id
from trainer.web.context import coach, learner, see, staged
from trainer.web.pages.study import ask

pages = Blueprint("practice", __name__)

CLOCK_SECONDS = 180


def _ask(cards: list[Card], until: int | None = None) -> str:
    if not cards:
        raise TrainerError("There is nothing to practise here yet.")
    seconds_left = until and min(until - round(learner().now.timestamp()), CLOCK_SECONDS)
    return ask(coach().practise(cards), request.full_path.rstrip("?"), seconds_left=seconds_left)


@pages.get("/practice")
def index() -> str:
    me = learner()
    return render_template("practice.html", cards={name: me.cards_in(name) for name in me.decks}, seconds=CLOCK_SECONDS)


@pages.get("/practice/<name>")
def deck(name: str) -> str:
    """`card` narrows it to some cards, and `after` or `roll` to some replies."""
    me = learner()
    if name not in me.decks:
        abort(404)
    until, since = request.args.get("until", type=int), request.args.get("since", 0, type=int)
    if until and me.now.timestamp() >= until:
        answers = [event for event in me.store.log.answers_on(name, me.today) if (event.id or 0) > since]
        return staged("study/time-up.html", "Practice", answers=answers, name=name)
    chosen = [card for card in map(me.card, request.args.getlist("card")) if card and card.deck == name]
    wanted = {request.args[key] for key in ("after", "roll") if request.args.get(key)}
    return _ask(chosen or [card for card in me.cards_in(name) if wanted <= set(card.title.split())], until)


@pages.get("/practice/<name>/clock")
def against_the_clock(name: str) -> Response:
    last, until = learner().store.log.last(), round(learner().now.timestamp()) + CLOCK_SECONDS
    return see(
        url_for(
            "practice.deck", name=name, card=request.args.getlist("card"), until=until, since=last.id if last else 0
        )
    )


@pages.get("/drill")
def positions() -> str:
    """Given positions, or those where the learner made one kind of error."""
    xgids = request.args.getlist("xgid") or learner().store.log.missed_positions(request.args.get("topic", ""), 20)
    return _ask([position_card(read_id(xgid)) for xgid in xgids])
