"""The engine playing itself at 1ply: a source of positions that look like real games."""

from collections.abc import Iterator
from random import Random

from trainer.analysis.evaluation import Engine, Evaluations, best_of
from trainer.analysis.search import Rung, search
from trainer.rules import OPENING_ROLLS, START, Roll, Situation


def self_play(
    engine: Engine, rng: Random, start: Situation | None = None
) -> Iterator[tuple[Situation, Evaluations]]:
    """Each turn of one game with its plays at 1ply. The cube stays as it is in `start`."""
    situation = start or Situation(START)
    roll = rng.choice(OPENING_ROLLS) if situation.position == START else Roll.thrown(rng)
    while not situation.position.is_over:
        situation = situation.rolled(roll)
        evaluations = search(engine, situation, [Rung(1)])
        yield situation, evaluations
        situation, roll = situation.handed_over(best_of(evaluations)), Roll.thrown(rng)
