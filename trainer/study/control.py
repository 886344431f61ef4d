"""What the learner does to cards besides answering them."""

from collections.abc import Iterable

from trainer.errors import TrainerError
from trainer.study.learner import Learner, OwnCard
from trainer.study.settings import STARTING_POINTS

MAX_NOTE = 2000
CHANGES = ("suspend", "resume", "reset")


def choose_level(learner: Learner, level: str) -> None:
    learner.change_settings(level=level, **STARTING_POINTS.get(level, {}))


def change_card(learner: Learner, card: str, change: str) -> None:
    assert change in CHANGES
    with learner.store.transaction():
        learner.record(change, card)
        learner.store.questions.withdraw_open()


def check_note(note: str) -> str:
    note = note.replace("\r\n", "\n").replace("\0", "").strip()
    if len(note) > MAX_NOTE:
        raise TrainerError(f"A note is at most {MAX_NOTE:,} characters long, and this one has {len(note):,}.")
    return note


def write_note(learner: Learner, card: str, note: str) -> None:
    learner.record("note", card, answer=check_note(note))


def add_card(learner: Learner, card: OwnCard) -> bool:
    """False if the learner has it already, in which case it keeps its history."""
    with learner.store.transaction():
        state = learner.store.cards.get(card.id)
        if state and state.own:
            return False
        learner.record("add", card.id, data=card.model_dump_json())
    return True


def queue_cards(learner: Learner, cards: Iterable[str]) -> None:
    """Makes new cards due today, whatever the daily limit, and switches their decks on."""
    with learner.store.transaction():
        for card in cards:
            state = learner.store.cards.get(card)
            if state is None or state.due is None:
                learner.record("queue", card)
            learner.change_settings(decks=tuple(dict.fromkeys([*learner.settings.decks, card.partition(":")[0]])))


def finish_lesson(learner: Learner, lesson: str) -> int:
    """Queues the first of the cards that it teaches in each deck, and says how many."""
    taught = [
        [card.id for card in deck.cards.values() if card.lesson == lesson and not card.score and not card.follows]
        for deck in learner.decks.values()
    ]
    cards = [card for of_deck in taught for card in of_deck[:3]]
    with learner.store.transaction():
        if lesson not in learner.lessons_finished():
            learner.record("lesson", answer=lesson)
        queue_cards(learner, cards)
    return len(cards)
