"""What every deck is: cards, a way to deal a question from one, and a way to grade the answer."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Any, ClassVar, Literal

from pydantic import BaseModel, ConfigDict

from trainer.analysis.bearoff.lookup import Bearoff
from trainer.analysis.grading import Judgement
from trainer.analysis.judge import Judge
from trainer.curriculum.catalogue import Curriculum
from trainer.curriculum.stored import Xgid
from trainer.rules import Situation, read_id

# From a question's key to when it was last answered: larger is later, and 0 is never.
LastSeen = Callable[[str], int]
# The verdict when the learner asks to see the answer.
SHOWN = "shown"


class Question(BaseModel):
    """Stored as JSON in the learner's data, so its fields are part of the data format.

    `kind` names the template that shows the answer. `key` is the same for the same thing asked.
    `slow` is in seconds. `detail` is whatever else the deck needs to grade it.
    """

    model_config = ConfigDict(frozen=True, defer_build=True)

    deck: str
    kind: str
    key: str
    xgid: Xgid
    prompt: str
    answer: str
    form: Literal["play", "choice", "number", "text"]
    choices: tuple[str, ...] = ()
    hint: str = ""
    slow: float = 30
    shows_pips: bool = True
    detail: dict[str, Any] = {}

    @property
    def situation(self) -> Situation:
        return read_id(self.xgid)


@dataclass(frozen=True)
class Outcome:
    """An outcome with a `judgement` is a decision. `shown` goes to the answer's template."""

    verdict: str
    correct: bool
    answer: str
    best: str
    judgement: Judgement | None = None
    topic: str | None = None
    shown: dict[str, Any] = field(default_factory=dict)

    @classmethod
    def of_count(cls, correct: bool, answer: str, best: str, **shown: Any) -> "Outcome":
        return cls("right" if correct else "wrong", correct, answer, best, shown=shown)

    @property
    def loss(self) -> float | None:
        return self.judgement.loss if self.judgement else None


@dataclass(frozen=True)
class Card:
    """A fact card is one question; a `skill` card deals new ones.

    It is new only once the card it `follows` is known, and a club player skips those that are `basic`.
    Cards with one `position` are kept on different days. `weight` is what forgetting it costs.
    """

    id: str
    deck: str
    title: str
    skill: bool = False
    lesson: str | None = None
    follows: str | None = None
    basic: bool = False
    score: str | None = None
    position: str | None = None
    weight: float = 1.0
    question: Question | None = None


@dataclass(frozen=True)
class Kit:
    curriculum: Curriculum
    judge: Judge
    bearoff: Bearoff


class Deck(ABC):
    name: str
    title: str
    blurb: str
    lesson: str | None = None
    # The daily queue does not say which deck asks, where that would give the answer away.
    incognito: ClassVar[bool] = False

    def __init__(self, kit: Kit) -> None:
        self.kit = kit

    @cached_property
    def cards(self) -> dict[str, Card]:
        """By ID, in teaching order."""
        return {card.id: card for card in self.make_cards()}

    @abstractmethod
    def make_cards(self) -> Sequence[Card]: ...

    @abstractmethod
    def deal(self, card: Card, rng: Random, last_seen: LastSeen) -> Question:
        """Never waits for the engine."""

    @abstractmethod
    def grade(self, question: Question, answer: str) -> Outcome:
        """Raises a `RulesError` for an answer that cannot be read or is illegal: that is not a review."""

    def solution(self, question: Question) -> str:
        """A question that only the engine can answer is dealt without its answer."""
        return question.answer or self.kit.judge.best_answer(question.situation)

    def levels(self, titles: dict[str, str], basic: int = 1) -> list[Card]:
        """Skill cards, each following the one before."""
        ids = [f"{self.name}:{level}" for level in titles]
        return [
            Card(card, self.name, title, True, self.lesson, ids[at - 1] if at else None, at < basic, weight=2.0)
            for at, (card, title) in enumerate(zip(ids, titles.values(), strict=True))
        ]


def level_of(card: Card) -> str:
    return card.id.partition(":")[2]


def unseen(make: Callable[[], Question], last_seen: LastSeen, tries: int = 40) -> Question:
    """The first question made that was never asked, or failing that the longest unseen."""
    made = []
    for _ in range(tries):
        question = make()
        if not (when := last_seen(question.key)):
            return question
        made.append((when, question))
    return min(made, key=lambda pair: pair[0])[1]


def first_unseen(keys: Sequence[str], last_seen: LastSeen) -> str | None:
    return next((key for key in keys if not last_seen(key)), None)


def longest_unseen(keys: Sequence[str], last_seen: LastSeen) -> str:
    """The first that was never asked, or failing that the one asked longest ago."""
    return first_unseen(keys, last_seen) or min(keys, key=last_seen)
