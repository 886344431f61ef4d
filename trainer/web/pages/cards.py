"""The card browser."""

from flask import Blueprint, abort, render_template, request, url_for
from werkzeug.wrappers import Response

from trainer.drills.protocol import Card
from trainer.storage.records import CardState
from trainer.study.browse import STANDINGS, browse, standing
from trainer.study.control import CHANGES, change_card, write_note
from trainer.study.scheduler import recall
from trainer.web.context import learner, see, trainer

pages = Blueprint("cards", __name__)

PAGE = 50


def _chosen() -> tuple[Card | None, CardState | None]:
    card_id = request.values.get("id", "")
    card, state = learner().card(card_id), learner().store.cards.get(card_id)
    return (card, state) if card or state else abort(404)


@pages.get("/cards")
def index() -> str:
    asked = {key: request.args.get(key, "") for key in ("q", "deck", "standing")}
    found = browse(learner(), asked["q"], asked["deck"], asked["standing"])
    start = min(max(request.args.get("start", 0, type=int), 0), len(found))
    return render_template("cards/index.html", found=found, start=start, size=PAGE, asked=asked, STANDINGS=STANDINGS)


@pages.get("/card")
def card() -> str:
    me, (card, state) = learner(), _chosen()
    question = (
        card and not card.skill and (card.question or me.decks[card.deck].deal(card, trainer().rng, lambda key: 0))
    )
    events = me.store.log.of_card(request.args["id"])
    return render_template(
        "cards/card.html",
        card=card,
        state=state,
        question=question,
        standing=standing(card, state, me.today),
        recall=recall(state, me.today),
        history=events[::-1][:200],
        undone={e.target for e in events if e.kind == "undo"},
    )


@pages.post("/card")
def change() -> Response:
    _chosen()
    card_id, action = request.values["id"], request.form.get("action", "")
    if action in CHANGES:
        change_card(learner(), card_id, action)
    else:
        write_note(learner(), card_id, request.form["note"])
    return see(url_for("cards.card", id=card_id))
