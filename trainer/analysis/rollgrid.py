"""The 6x6 grid: what each of a side's rolls can do, with a play that shows it."""

from functools import lru_cache
from typing import NamedTuple

from trainer.analysis.features import points_held
from trainer.analysis.shots import EVERYWHERE
from trainer.rules import BAR, ROLLS, Play, Position, Roll, legal_plays


class Outlook(NamedTuple):
    """`points` means a new point in the home board or the bar point. `shown` does the most of these."""

    hits: bool
    enters: bool
    points: bool
    shown: Play | None


@lru_cache(maxsize=16)
def roll_grid(position: Position, on: range = EVERYWHERE) -> dict[Roll, Outlook]:
    """For the side on roll in `position`, counting hits `on` these points of theirs."""
    unmade = set(range(1, 8)) - points_held(position)

    def hit(play: Play) -> int:
        return sum(point for point in play.hits if point in on)

    def made(play: Play) -> int:
        return sum(play.after.slots[point] > 1 for point in unmade)

    def merit(play: Play) -> tuple[bool, int, int, int]:
        return bool(hit(play)), made(play), hit(play), -play.after.slots.count(1)

    grid = {}
    for roll in ROLLS:
        plays = legal_plays(position, roll)
        enters = bool(plays) and position.mine(BAR) > 0
        grid[roll] = Outlook(any(map(hit, plays)), enters, any(map(made, plays)), max(plays, key=merit, default=None))
    return grid
