"""A pip count worked out as a player would, and the likely slip behind a wrong one."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from trainer.rules import BAR, Position


class Line(NamedTuple):
    """One part of the sum: what it adds, and the points that it accounts for."""

    text: str
    pips: int
    points: tuple[int, ...] = ()


def _stacks(position: Position) -> Counter[int]:
    return Counter({point: position.mine(point) for point in range(BAR, 0, -1) if position.mine(point)})


def _place(point: int) -> str:
    return "the bar" if point == BAR else f"the {point} point"


def _one_by_one(stacks: Counter[int]) -> list[Line]:
    return [Line(f"{n} on {_place(p)}: {n} × {p}", n * p, (p,)) for p, n in stacks.items() if n]


def by_points(position: Position) -> list[Line]:
    return _one_by_one(_stacks(position))


def by_clusters(position: Position) -> list[Line]:
    left, lines = _stacks(position), []

    def take(points: range | tuple[int, ...], each: int, text: str) -> None:
        if all(left[point] >= each for point in points):
            left.subtract(dict.fromkeys(points, each))
            lines.append(Line(text, each * sum(points), tuple(points)))

    take(range(1, 7), 2, "A closed board")
    for middle in range(3, 23):
        take(range(middle - 2, middle + 3), 2, f"Five points in a row around the {middle}: 10 × {middle}")
    for middle in range(2, 24):
        take(range(middle - 1, middle + 2), 2, f"Three points in a row around the {middle}: 6 × {middle}")
    for point in range(1, 13):
        if pairs := min(left[point], left[25 - point]):
            take((point, 25 - point), pairs, f"The {point} and {25 - point} face each other: {pairs} × 25")
    for point in range(1, 23):
        if (pairs := min(left[point], left[point + 2])) > 1:
            text = f"{pairs} each side of the {point + 1} point: {2 * pairs} × {point + 1}"
            take((point, point + 2), pairs, text)
    return lines + _one_by_one(left)


def by_half_crossovers(position: Position) -> list[Line]:
    stacks = _stacks(position)
    lines = [Line(f"Start with 5 for each of {position.checkers} checkers", 5 * position.checkers)]
    for value in range(7, -2, -1):
        points = tuple(p for p in range(3 * value + 4, 3 * value + 7) if stacks[p])
        if n := sum(stacks[p] for p in points):
            where = "the bar" if value == 7 else f"points {3 * value + 4} to {3 * value + 6}"
            lines.append(
                Line(f"{n} on {where}, worth {value}: 3 × {n} × {value}".replace("-", "−"), 3 * n * value, points)
            )
    high, low = (sum(n for p, n in stacks.items() if p % 3 == place) for place in (0, 1))
    return [*lines, Line(f"{high} on the high point of a triple, {low} on the low", high - low)]


METHODS: dict[str, tuple[str, Callable[[Position], list[Line]]]] = {
    "points": ("Point by point", by_points),
    "clusters": ("Clusters", by_clusters),
    "crossovers": ("Half-crossovers", by_half_crossovers),
}


def slips(position: Position) -> Iterator[tuple[int, str]]:
    """Wrong counts that a common slip gives, the likeliest first."""
    stacks, pips = _stacks(position), position.pips
    if stacks[BAR]:
        yield (pips - BAR * stacks[BAR], "That is the count without the bar: each checker there has 25 pips to go.")
    yield position.flipped().pips, "That is the other side's count."
    mirrored = sum((25 - point if point < BAR else BAR) * n for point, n in stacks.items())
    yield (mirrored, "That is the count by the other side's point numbers. Each side counts from its own home board.")
    for point, n in stacks.items():
        yield (
            pips - point * n,
            f"That is the count without the {'checker' if n == 1 else f'{n} checkers'} on {_place(point)}.",
        )
    for error in (10, -10):
        yield pips + error, "That is out by exactly 10, which is usually a slip in carrying."


def diagnose(position: Position, answer: int) -> str | None:
    return next((text for count, text in slips(position) if count == answer != position.pips), None)


def diagnose_lead(position: Position, answer: int) -> str | None:
    mine, theirs = position.pips, position.flipped().pips
    if answer == theirs - mine:
        return None
    if answer == mine - theirs:
        return "The size is right and the sides are swapped: the lower count leads."
    for side, count, whose in ((position, theirs - answer, "your"), (position.flipped(), mine + answer, "their")):
        if count not in (mine, theirs) and (slip := diagnose(side, count)):
            return f"That lead follows if {whose} count was {count}. {slip}"
    return None
