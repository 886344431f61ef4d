"""Positions with every checker on the ace point, where only doubles matter: exact at any size."""

from functools import cache

from trainer.rules import CHECKERS, Position


def rolls_left(position: Position) -> tuple[int, int] | None:
    """For the roller and the opponent, without doubles. Both have a checker off, so there is no gammon."""
    sides = position, position.flipped()
    if all(side.rearmost == 1 and side.checkers < CHECKERS for side in sides):
        return (sides[0].checkers + 1) // 2, (sides[1].checkers + 1) // 2
    return None


@cache
def rolling_on(mine: int, theirs: int) -> tuple[float, float, float, float]:
    """As a row of the two-sided table."""
    row = [0.0] * 4
    for share, left in ((5 / 6, mine - 1), (1 / 6, mine - 2)):
        win, owned, centred, unavailable = rolling_on(theirs, left) if left > 0 else (0, -1, -1, -1)
        doubled = min(2 * unavailable, 1)
        for at, value in enumerate((1 - win, -unavailable, -max(centred, doubled), -max(owned, doubled))):
            row[at] += share * value
    return row[0], row[1], row[2], row[3]
