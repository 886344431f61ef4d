"""Finding cards."""

from typing import NamedTuple

from trainer.drills.protocol import Card
from trainer.storage.records import CardState
from trainer.study.learner import Learner
from trainer.study.scheduler import LEECH_LAPSES

STANDINGS = ("due", "learnt", "new", "keeps lapsing", "suspended", "set aside")


class Listed(NamedTuple):
    id: str
    deck: str
    title: str
    standing: str
    state: CardState | None


def standing(card: Card | None, state: CardState | None, today: str) -> str:
    if card is None:
        return "set aside"
    if state and state.suspended:
        return "suspended"
    if state is None or state.reviewed is None:
        return "new"
    if state.lapses >= LEECH_LAPSES:
        return "keeps lapsing"
    return "due" if (state.due or "") <= today else "learnt"


def browse(learner: Learner, words: str = "", deck: str = "", wanted: str = "") -> list[Listed]:
    """Cards whose title, note or ID holds every word; those already studied come first."""
    states = {state.id: state for state in learner.store.cards.all()}
    cards: dict[str, Card | None] = {card_id: learner.card_of(state) for card_id, state in states.items()}
    cards |= {card.id: card for name in learner.decks if deck in ("", name) for card in learner.cards_in(name)}
    found = []
    for card_id, card in cards.items():
        state = states.get(card_id)
        row = Listed(
            card_id,
            card_id.partition(":")[0],
            card.title if card else card_id,
            standing(card, state, learner.today),
            state,
        )
        xgid = card.question.xgid if card and card.question else ""
        text = f"{row.title} {state.note if state else ''} {xgid} {row.deck}".casefold()
        if (
            deck in ("", row.deck)
            and wanted in ("", row.standing)
            and all(w in text or w == card_id.casefold() for w in words.casefold().split())
        ):
            found.append(row)
    return sorted(found, key=lambda row: (row.state and row.state.due) or "9999")
