"""Questions that ask for a checker play or a cube action, which several decks share."""

from typing import Any

from trainer.analysis.explanation import explain
from trainer.analysis.grading import DOUBLING, TAKING, Judgement
from trainer.drills.protocol import Outcome, Question
from trainer.rules import Owner, Play, Situation, decision_key, moves_of, read_play, write_xgid

CUBE_TOPICS = {
    "no double": "Missing a double",
    "double": "Doubling wrongly",
    "too good": "Playing on wrongly",
    "take": "Taking a pass",
    "pass": "Passing a take",
}


def cube_choices(situation: Situation) -> tuple[str, ...]:
    """Too good is offered only where a gammon is in sight."""
    if situation.doubled:
        return TAKING
    theirs = situation.position.flipped()
    return (
        DOUBLING
        if not theirs.off and (theirs.has_contact or theirs.pips > situation.position.pips + 40)
        else DOUBLING[:2]
    )


def decision(deck: str, situation: Situation, answer: str, lead_in: str = "", **fields: Any) -> Question:
    if situation.roll:
        asks = {"kind": "play", "form": "play", "prompt": f"Play {situation.roll}.", "hint": _hint(situation, answer)}
    else:
        verb = "redouble" if situation.cube.owner is Owner.ROLLER else "double"
        asks = {"kind": "cube", "form": "choice"}
        asks["prompt"] = f"Your opponent {verb}s. Take or pass?" if situation.doubled else f"Do you {verb}?"
        fields = {"choices": cube_choices(situation), "slow": 60} | fields
    asks["prompt"] = f"{lead_in} {asks['prompt']}".strip()
    known = {"deck": deck, "key": decision_key(situation), "xgid": write_xgid(situation), "answer": answer}
    return Question.model_validate(known | asks | fields)


def outcome_of(
    situation: Situation, judgement: Judgement, rival: Play | None = None, name: str = "your play", **shown: Any
) -> Outcome:
    """With the explanation, and for a mistake the kind of mistake."""
    topic = judgement.answer if judgement.cube else None
    if judgement.ranking and judgement.play:
        shown["why"] = why = explain(situation, judgement.ranking, judgement.play, name, rival)
        topic = why.reasons[0].topic if why and why.reasons else None
    verdict = judgement.verdict
    return Outcome(
        verdict, verdict.correct, judgement.answer, judgement.best, judgement, None if verdict.correct else topic, shown
    )


def _hint(situation: Situation, answer: str) -> str:
    if not situation.roll or not answer:
        return ""
    moves = moves_of(read_play(situation.position, situation.roll, answer))
    starts = [move.start for move in moves if move.start < 25]
    return f"The best play moves a checker from the {starts[-1]} point." if starts else ""
