"""Computes the tables, from the fewest pips upward."""

from collections.abc import Callable
from itertools import combinations
from math import comb

import numpy as np
from numpy.typing import NDArray

from trainer.analysis.bearoff.boards import (
    CENTRED,
    CUBELESS,
    ONE_SIDED_CHECKERS,
    OWNED,
    TWO_SIDED_CHECKERS,
    UNAVAILABLE,
    count_of,
)
from trainer.rules import ROLLS

Ints = NDArray[np.int64]
Floats = NDArray[np.float32]
Progress = Callable[[float], None]

# Fifteen checkers on the 6 point, and 2-1 every turn, need 30.
MOST_ROLLS = 32
_SHARES = np.array([roll.ways / 36 for roll in ROLLS])


def _numbers(boards: Ints) -> Ints:
    choose = np.array([[comb(total + at, at + 1) for at in range(6)] for total in range(ONE_SIDED_CHECKERS + 1)])
    return np.asarray(choose[boards.cumsum(axis=1), np.arange(6)].sum(axis=1))


def _boards(checkers: int) -> Ints:
    """Row n is board number n."""
    boards = np.diff(np.array(list(combinations(range(checkers + 6), 6))), axis=1, prepend=-1) - 1
    return np.asarray(boards[np.argsort(_numbers(boards))])


def _steps(boards: Ints) -> Ints:
    """[die - 1, board, point - 1]: the board after that step. One that is not legal repeats the rearmost's."""
    rear = 5 - np.argmax(boards[:, ::-1] > 0, axis=1)
    rows = np.arange(1, len(boards))  # The empty board stays as it is.
    steps = np.zeros((6, len(boards), 6), dtype=np.int64)
    for die in range(1, 7):
        for point in range(6):
            start = np.where((boards[:, point] > 0) & (point + 1 >= die), point, rear)[rows]
            after = boards.copy()
            after[rows, start] -= 1
            after[rows[start >= die], start[start >= die] - die] += 1
            steps[die - 1, :, point] = _numbers(after)
    return steps


def one_sided(progress: Progress) -> Floats:
    """[board, n]: the chance of needing exactly n rolls, playing for the fewest on average."""
    boards = _boards(ONE_SIDED_CHECKERS)
    steps, pips = _steps(boards), boards @ np.arange(1, 7)
    rolls, mean = np.zeros((len(boards), MOST_ROLLS)), np.zeros(len(boards))
    rolls[0, 0] = 1
    # [times - 1, die - 1, board]: the best board after playing one die that many times.
    best = np.zeros((4, 6, len(boards)), dtype=np.int64)

    def pick(choices: Ints) -> Ints:
        return np.take_along_axis(choices, mean[choices].argmin(axis=1)[:, None], axis=1)[:, 0]

    for level in range(1, pips.max() + 1):
        here = np.flatnonzero(pips == level)
        stepped = steps[:, here]
        for die in range(6):
            best[0, die, here] = pick(stepped[die])
            for times in range(1, 4):
                best[times, die, here] = pick(best[times - 1, die][stepped[die]])
        for roll, share in zip(ROLLS, _SHARES, strict=True):
            a, b = roll.high - 1, roll.low - 1
            after = best[3, a, here] if a == b else pick(np.hstack([best[0, b][stepped[a]], best[0, a][stepped[b]]]))
            rolls[here, 1:] += share * rolls[after, :-1]
        mean[here] = rolls[here] @ np.arange(MOST_ROLLS)
        progress(level / pips.max())
    return rolls.astype(np.float32)


def _reached(steps: Ints, board: int) -> list[list[int]]:
    """For each of the 21 rolls, the boards that it can leave."""

    def after(dice: tuple[int, ...]) -> set[int]:
        boards = {board}
        for die in dice:
            boards = set(steps[die - 1, list(boards)].ravel().tolist())
        return boards

    return [sorted(after(roll.dice) | (set() if roll.is_double else after(roll.dice[::-1]))) for roll in ROLLS]


def with_the_cube_used(rolling_on: Floats) -> Floats:
    """What the position is worth once the roller doubles where that is right."""
    worth = rolling_on.copy()
    doubled = np.minimum(2 * rolling_on[..., UNAVAILABLE], 1)
    for cube in (OWNED, CENTRED):
        worth[..., cube] = np.maximum(rolling_on[..., cube], doubled)
    return worth


def two_sided(progress: Progress) -> Floats:
    """[roller's board, opponent's board, cube]: see `boards` for the last axis."""
    boards = _boards(TWO_SIDED_CHECKERS)
    steps, pips, size = _steps(boards), boards @ np.arange(1, 7), count_of(TWO_SIDED_CHECKERS)
    # Inside this function boards are renumbered by pips, so that each level is a slice.
    order = np.argsort(pips, kind="stable")
    place = np.argsort(order)
    reached = [[place[left] for left in _reached(steps, board)] for board in order]
    table = np.zeros((size, size, 4), dtype=np.float32)
    # [mover's board after the play, opponent's board]: the mover's equity.
    moved = np.ones((size, size, 4), dtype=np.float32)

    def fill(rollers: slice, opponents: slice) -> None:
        choices = [left for roller in reached[rollers] for left in roller]
        if not choices or opponents.start == opponents.stop:
            return
        starts = np.cumsum([0, *map(len, choices[:-1])])
        best = np.maximum.reduceat(moved[np.concatenate(choices), opponents], starts, axis=0)
        rolled = np.einsum("r,brok->bok", _SHARES, best.reshape(-1, len(ROLLS), *best.shape[1:]))
        table[rollers, opponents] = rolled
        worth = with_the_cube_used(table[rollers, opponents])[..., [CUBELESS, UNAVAILABLE, CENTRED, OWNED]]
        moved[opponents, rollers] = -worth.transpose(1, 0, 2)

    edges = np.searchsorted(pips[order], np.arange(1, pips.max() + 2))
    for start, stop in zip(edges, edges[1:], strict=False):
        level, below = slice(start, stop), slice(1, start)
        for rollers, opponents in ((level, below), (below, level), (level, level)):
            fill(rollers, opponents)
        progress(float(stop / size) ** 2)
    table[..., CUBELESS] = (table[..., CUBELESS] + 1) / 2
    return np.asarray(table[place][:, place])
