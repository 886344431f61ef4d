"""Home boards, numbered so that a table can be indexed by them."""

from math import comb

from trainer.rules import Position

ONE_SIDED_CHECKERS = 15
TWO_SIDED_CHECKERS = 6
# The two-sided table's last axis: the chance of winning without a cube, then the equity of rolling on with
# the cube the roller's, in the centre, and the opponent's.
CUBELESS, OWNED, CENTRED, UNAVAILABLE = range(4)

Board = tuple[int, ...]


def home_board(position: Position) -> Board | None:
    """The checkers on points 1 to 6, if all that are left are there."""
    return tuple(position.mine(point) for point in range(1, 7)) if position.rearmost <= 6 else None


def count_of(checkers: int) -> int:
    """How many boards have at most this many checkers. They take the lowest numbers."""
    return comb(checkers + 6, 6)


def number_of(board: Board) -> int:
    number = total = 0
    for at, checkers in enumerate(board):
        total += checkers
        number += comb(total + at, at + 1)
    return number
