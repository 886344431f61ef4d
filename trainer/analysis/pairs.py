"""Two plays of one roll, side by side."""

from collections.abc import Callable
from dataclasses import dataclass

from trainer.analysis.shots import hitting_rolls, ways
from trainer.rules import Play, Position, spell

# The opponent's numbering of every point outside their own home board.
OUTSIDE_THEIR_HOME = range(7, 25)


@dataclass(frozen=True)
class Pair:
    """`name` is what a sentence calls the better play, and `other` the worse."""

    before: Position
    better: Play
    worse: Play
    other: str

    @property
    def name(self) -> str:
        return spell(self.better)

    @property
    def in_contact(self) -> bool:
        return self.better.after.has_contact or self.worse.after.has_contact

    def count(self, measure: Callable[[Position], int]) -> tuple[int, int]:
        return measure(self.better.after), measure(self.worse.after)


def shots_left(after: Position) -> int:
    """Blots in the opponent's own home board are left out: a hit there costs little and risks the hitter."""
    return ways(hitting_rolls(after.flipped(), OUTSIDE_THEIR_HOME))
