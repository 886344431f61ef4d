"""Drawing positions from the self-play pool."""

from collections.abc import Callable, Sequence
from random import Random

from trainer.analysis.variety import varied
from trainer.rules import Position, read_id


def draw(xgids: Sequence[str], rng: Random, fits: Callable[[Position], object] = bool) -> Position:
    """A pool position, played on a little so that it is new, that `fits`."""
    while not fits(position := varied(read_id(rng.choice(xgids)).position, rng)):
        continue
    return position
