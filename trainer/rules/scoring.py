"""What a game is worth, who may double, and how a match goes on."""

from dataclasses import dataclass, replace
from enum import IntEnum
from random import Random

from trainer.rules.dice import Roll
from trainer.rules.position import Position
from trainer.rules.situation import Cube, Owner, Score, Situation


class Win(IntEnum):
    SINGLE = 1
    GAMMON = 2
    BACKGAMMON = 3


def win_of(position: Position) -> Win | None:
    """How the side whose view this is has won, or None while it has a checker left."""
    if position.checkers:
        return None
    loser = position.flipped()
    if loser.off:
        return Win.SINGLE
    return Win.BACKGAMMON if loser.rearmost > 18 else Win.GAMMON


def points_for(win: Win, cube: Cube, score: Score) -> int:
    gammons_count = not (score.jacoby and cube.owner is Owner.CENTRE)
    return cube.value * (win if gammons_count else 1)


def why_no_double(situation: Situation) -> str | None:
    """The rule that keeps the side on roll from doubling, if any does."""
    if situation.roll:
        return "A double is offered before rolling, not after."
    if situation.score.is_crawford_game:
        return "Nobody may double in the Crawford game."
    if situation.cube.owner is Owner.OPPONENT:
        return "The opponent owns the cube, so only they may double."
    return None


@dataclass(frozen=True, slots=True)
class Opening:
    starter: int
    roll: Roll
    cube: Cube


@dataclass(frozen=True, slots=True)
class Match:
    """The standing between games of players 0 and 1. A length of 0 is a money session."""

    length: int = 0
    points: tuple[int, int] = (0, 0)
    crawford: bool = False
    crawford_rule: bool = True
    jacoby: bool = True
    murphy: bool = False

    @property
    def winner(self) -> int | None:
        best = max(self.points)
        return self.points.index(best) if 0 < self.length <= best else None

    def score_for(self, player: int) -> Score:
        return Score(self.length, self.points[player], self.points[1 - player], self.crawford, self.jacoby)

    def after_game(self, winner: int, won: int) -> "Match":
        points = (self.points[0] + won * (winner == 0), self.points[1] + won * (winner == 1))
        first_at_match_point = max(self.points) < max(points) == self.length - 1
        return replace(self, points=points, crawford=self.crawford_rule and first_at_match_point)

    def open_game(self, rng: Random) -> Opening:
        """Each rolls one die until they differ; under the Murphy rule every tie doubles the stake."""
        cube = Cube()
        while (first := rng.randint(1, 6)) == (second := rng.randint(1, 6)):
            if self.murphy and not self.length:
                cube = Cube(cube.value * 2)
        return Opening(int(second > first), Roll(first, second), cube)
