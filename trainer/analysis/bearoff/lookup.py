"""What the tables say about a position."""

from typing import NamedTuple

from trainer.analysis.bearoff.boards import (
    CENTRED,
    CUBELESS,
    OWNED,
    TWO_SIDED_CHECKERS,
    UNAVAILABLE,
    home_board,
    number_of,
)
from trainer.analysis.bearoff.rolls import rolling_on, rolls_left
from trainer.analysis.bearoff.tables import Tables
from trainer.analysis.evaluation import EXACT_DEPTH, Chances, CubeEquities, Evaluation, Ranking, rank
from trainer.analysis.search import plays_of
from trainer.rules import Owner, Position, Situation

PIPS_PER_ROLL = 49 / 6
_CUBES = {Owner.ROLLER: OWNED, Owner.CENTRE: CENTRED, Owner.OPPONENT: UNAVAILABLE}


class WinningChance(NamedTuple):
    """Not `exact` from the one-sided table: there each side plays for the fewest rolls, not for the win."""

    chance: float
    exact: bool


def is_exact(position: Position) -> bool:
    """Few checkers are left, or only the ace points. Either way no gammon is possible."""
    if rolls_left(position):
        return True
    return all(side.rearmost <= 6 and side.checkers <= TWO_SIDED_CHECKERS for side in (position, position.flipped()))


def _number(position: Position) -> int:
    board = home_board(position)
    if board is None:
        raise ValueError("The bear-off tables need every checker in the home board.")
    return number_of(board)


class Bearoff:
    """The judge's exact oracle."""

    def __init__(self, tables: Tables) -> None:
        self._tables = tables

    def rolls_needed(self, position: Position) -> list[float]:
        """The chance that the roller needs exactly 0, 1, 2... rolls."""
        return list(self._tables.one_sided[_number(position)].tolist())

    def mean_rolls(self, position: Position) -> float:
        return sum(n * chance for n, chance in enumerate(self.rolls_needed(position)))

    def effective_pips(self, position: Position) -> float:
        return self.mean_rolls(position) * PIPS_PER_ROLL

    def winning_chance(self, position: Position) -> WinningChance:
        """For the side on roll, with both sides home and no cube."""
        if position.is_over:
            return WinningChance(float(not position.checkers), True)
        if is_exact(position):
            return WinningChance(self._row(position)[CUBELESS], True)
        chance, still_on = 0.0, 1.0
        for mine, theirs in zip(self.rolls_needed(position), self.rolls_needed(position.flipped()), strict=True):
            chance += mine * still_on
            still_on -= theirs
        return WinningChance(min(max(chance, 0.0), 1.0), False)

    def cube(self, situation: Situation) -> CubeEquities | None:
        if not (situation.score.is_money and is_exact(situation.position)):
            return None
        row = self._row(situation.position)
        no_double = row[_CUBES[situation.cube.owner]]
        return CubeEquities("exact", EXACT_DEPTH, Chances(row[CUBELESS]), no_double, 2 * row[UNAVAILABLE])

    def ranking(self, situation: Situation) -> Ranking | None:
        score = situation.score
        # With no cube action to come, match equity on the money scale is the winning chance and nothing else.
        cubeless = score.is_crawford_game or situation.cube.value >= max(score.away) > 0
        if not (is_exact(situation.position) and (score.is_money or cubeless)):
            return None
        plays = plays_of(situation)
        replies = {play.after: situation.handed_over(play.after) for play in plays}
        return rank(plays, {after: {EXACT_DEPTH: self._against(r, cubeless)} for after, r in replies.items()}, "exact")

    def _against(self, reply: Situation, cubeless: bool) -> Evaluation:
        chances = Chances(1 - self.winning_chance(reply.position).chance)
        if cubeless or reply.position.is_over:
            return Evaluation(chances.cubeless, chances)
        row = self._row(reply.position)
        doubled = -1.0 if reply.cube.owner is Owner.OPPONENT else min(2 * row[UNAVAILABLE], 1.0)
        return Evaluation(-max(row[_CUBES[reply.cube.owner]], doubled), chances)

    def _row(self, position: Position) -> list[float]:
        # Single precision would otherwise break exact ties, such as a take worth exactly the pass.
        rolls = rolls_left(position)
        row = rolling_on(*rolls) if rolls else self._tables.two_sided[_number(position), _number(position.flipped())]
        return [round(float(value), 6) for value in row]
