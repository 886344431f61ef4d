"""What the side on roll can do with each of its 36 rolls."""

from collections.abc import Callable, Collection, Iterable
from functools import lru_cache

from trainer.rules import BAR, ROLLS, Play, Position, Roll, can_play, legal_plays

Rolls = frozenset[Roll]
HOME = range(1, 7)
EVERYWHERE = range(1, 25)


def ways(rolls: Iterable[Roll]) -> int:
    """Of 36."""
    return sum(roll.ways for roll in rolls)


def rolls_that(position: Position, does: Callable[[Play], bool]) -> Rolls:
    """The rolls with at least one legal play that `does` it."""
    return frozenset(roll for roll in ROLLS if any(map(does, legal_plays(position, roll))))


def hitting_rolls(position: Position, on: Collection[int] = EVERYWHERE) -> Rolls:
    """The rolls that can hit a blot `on` these points of the roller's."""
    return _hitting_rolls(position, frozenset(point for point in on if position.theirs(point) == 1))


def shots(position: Position) -> int:
    """How many of the roller's 36 rolls can hit a blot."""
    return ways(hitting_rolls(position))


def entering_rolls(position: Position, checkers: int = 1) -> Rolls:
    """The rolls that bring in at least this many checkers from the bar."""

    def enters(roll: Roll) -> int:
        return min(position.mine(BAR), sum(position.theirs(BAR - die) < 2 for die in roll.dice))

    return frozenset(roll for roll in ROLLS if enters(roll) >= checkers)


def pointing_rolls(position: Position, on: Collection[int]) -> Rolls:
    """The rolls that make one of these points, or cover a blot there."""
    wanted = [point for point in on if position.mine(point) < 2 and position.theirs(point) < 2]

    def makes(roll: Roll) -> bool:
        near = [point for point in wanted if _could_make(position, roll, point)]
        return bool(near) and can_play(position, roll, lambda play: any(play.after.slots[p] > 1 for p in near))

    return frozenset(filter(makes, ROLLS))


def _could_make(position: Position, roll: Roll, point: int) -> bool:
    """Enough checkers are in range, whether or not their way is open."""

    def behind(pips: int) -> int:
        return position.mine(point + pips) if point + pips <= BAR else 0

    needed = 2 - position.mine(point)
    if roll.is_double:
        dice_each = [dice for dice in range(1, 5) for _ in range(behind(dice * roll.high))][:needed]
        return len(dice_each) == needed and sum(dice_each) <= 4
    if needed == 2:
        return bool(behind(roll.high) and behind(roll.low))
    return any(map(behind, (roll.high, roll.low, roll.high + roll.low)))


@lru_cache(maxsize=256)
def _hitting_rolls(position: Position, blots: frozenset[int]) -> Rolls:
    distances = {start - blot for blot in blots for start in range(blot, BAR + 1) if position.slots[start] > 0}

    def hits(roll: Roll) -> bool:
        if roll.is_double:
            return _double_hits(position, roll.high, blots)
        in_reach = not distances.isdisjoint((roll.high, roll.low, roll.high + roll.low))
        return in_reach and can_play(position, roll, lambda play: play.hits & blots)

    return frozenset(filter(hits, ROLLS))


def _double_hits(position: Position, die: int, blots: frozenset[int]) -> bool:
    """Doubles have too many plays to list; once the bar is empty, each checker's lane stands alone."""
    starts = [point for point in EVERYWHERE if position.mine(point)]
    if position.mine(BAR):
        if position.theirs(BAR - die) > 1:
            return False
        if BAR - die in blots:
            return True
        starts.append(BAR - die)
    for start in starts:
        for point in range(start - die, 0, -die)[: max(4 - position.mine(BAR), 0)]:
            if point in blots:
                return True
            if position.theirs(point) > 1:
                break
    return False
