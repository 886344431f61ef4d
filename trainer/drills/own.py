"""Decks whose cards come from the learner: their games, and positions they added."""

from random import Random

from trainer.analysis.limits import require_cube_decision, require_evaluable
from trainer.drills.decisions import decision, outcome_of
from trainer.drills.protocol import Card, Deck, LastSeen, Outcome, Question
from trainer.rules import Situation, read_id


class OwnDeck(Deck):
    def make_cards(self) -> list[Card]:
        return []

    def deal(self, card: Card, rng: Random, last_seen: LastSeen) -> Question:
        assert card.question
        return card.question

    def grade(self, question: Question, answer: str) -> Outcome:
        return outcome_of(question.situation, self.kit.judge.judge(question.situation, answer))


class Mistakes(OwnDeck):
    name, title = "mistakes", "My mistakes"
    blurb = "Errors from games that you played here or imported."


class Mine(OwnDeck):
    name, title = "mine", "My positions"
    blurb = "Positions that you added from the analysis page or your own content folder."

    def make_cards(self) -> list[Card]:
        return [position_card(read_id(own.xgid), "", own.title, own.note) for own in self.kit.curriculum.own.positions]


def position_card(situation: Situation, answer: str = "", title: str = "", note: str = "") -> Card:
    (require_evaluable if situation.roll else require_cube_decision)(situation)
    question = decision(Mine.name, situation, answer, slow=75, detail={"note": note})
    title = (
        title
        or f"{situation.roll or 'Cube action'} at {situation.position.pips} to {situation.position.flipped().pips} pips"
    )
    return Card(f"{Mine.name}:{question.key}", Mine.name, title, question=question)
