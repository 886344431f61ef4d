"""Three rules of thumb for the cube in a race, worked through for the side on roll."""

from typing import NamedTuple

from trainer.analysis.features import crossovers
from trainer.rules import Position


class Advice(NamedTuple):
    name: str
    working: str
    double: bool
    redouble: bool
    take: bool


def eight_nine_twelve(position: Position) -> Advice:
    mine, theirs = position.pips, position.flipped().pips
    lead = theirs - mine
    working = f"{mine} against {theirs} is a lead of {lead}, or {lead / mine:.1%}. "
    working += "Double from 8%, redouble from 9%, take up to 12%."
    return Advice("8-9-12", working, 100 * lead >= 8 * mine, 100 * lead >= 9 * mine, 100 * lead <= 12 * mine)


def _stacked(side: Position, free: tuple[int, int, int]) -> int:
    ace, two, three = (max(side.mine(point) - allowed, 0) for point, allowed in enumerate(free, 1))
    return 2 * ace + two + three


def keith_counts(position: Position) -> tuple[int, int]:
    mine, theirs = (
        side.pips + _stacked(side, (1, 1, 3)) + sum(not side.mine(point) for point in (4, 5, 6))
        for side in (position, position.flipped())
    )
    return mine + mine // 7, theirs


def keith(position: Position) -> Advice:
    mine, theirs = keith_counts(position)
    excess = mine - theirs
    working = f"With wastage, and a seventh added for the roller, {mine} against {theirs}: an excess of {excess}. "
    working += "Double up to 4, redouble up to 3, take from 2."
    return Advice("Keith", working, excess <= 4, excess <= 3, excess >= 2)


def isight_count(side: Position) -> int:
    other = side.flipped()
    gaps = sum(not side.mine(point) and other.mine(point) > 0 for point in (4, 5, 6))
    extra = max(side.checkers - other.checkers, 0) + max(crossovers(side) - crossovers(other), 0)
    return side.pips + _stacked(side, (2, 2, 3)) + gaps + extra


def isight(position: Position) -> Advice:
    mine, theirs = isight_count(position), isight_count(position.flipped())
    thirds = 240 - mine + 6 * (theirs - mine)  # Kept whole, so that the borders are exact.
    working = f"With wastage, {mine} against {theirs}: 80 − {mine}/3 + 2 × {theirs - mine} = {thirds / 3:.1f}. "
    working += "Double from 68, redouble from 70, pass above 76."
    return Advice("Isight", working, thirds >= 3 * 68, thirds >= 3 * 70, thirds <= 3 * 76)


FORMULAS = (eight_nine_twelve, keith, isight)
