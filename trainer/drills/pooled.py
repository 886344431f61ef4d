"""Drawing positions from the self-play pool."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random

from trainer.analysis.variety import rearranged, varied
from trainer.rules import Position, Situation, read_id


def draw(xgids: Sequence[str], rng: Random, fits: Callable[[Position], object] = bool) -> Position:
    """A pool position, played on a little so that it is new, that `fits`."""
    while not fits(position := varied(read_id(rng.choice(xgids)).position, rng)):
        continue
    return position


def variant(situation: Situation, rng: Random) -> Situation:
    """A like decision, for when the stored ones are used up. The live engine grades it."""
    return replace(situation, position=rearranged(situation.position, rng))
