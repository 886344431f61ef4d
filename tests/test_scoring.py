from random import Random

import pytest

from tests.support import setup
from trainer.rules import START, Cube, Match, Owner, Roll, Score, Situation, Win, points_for, why_no_double, win_of


@pytest.mark.parametrize(
    ("theirs", "win"),
    [
        ({19: 14}, Win.SINGLE),
        ({3: 14}, Win.SINGLE),
        ({7: 15}, Win.GAMMON),
        ({6: 1, 19: 14}, Win.BACKGAMMON),
        ({0: 1, 19: 14}, Win.BACKGAMMON),
    ],
)
def test_the_kind_of_win_depends_on_the_loser_s_checkers(theirs, win):
    assert win_of(setup({}, theirs)) is win


def test_gammons_multiply_the_cube():
    assert points_for(Win.BACKGAMMON, Cube(4, Owner.ROLLER), Score()) == 12


def test_under_the_jacoby_rule_gammons_count_single_until_a_double_is_taken():
    assert points_for(Win.GAMMON, Cube(2), Score(jacoby=True)) == 2
    assert points_for(Win.GAMMON, Cube(), Score(jacoby=False)) == points_for(Win.GAMMON, Cube(), Score(7)) == 2


def test_who_may_double():
    assert why_no_double(Situation(START)) is why_no_double(Situation(START, cube=Cube(2, Owner.ROLLER))) is None
    assert "owns the cube" in why_no_double(Situation(START, cube=Cube().taken()))
    assert "before rolling" in why_no_double(Situation(START, Roll(3, 1)))
    assert "Crawford" in why_no_double(Situation(START, score=Score(5, 2, 4, crawford=True)))


def test_the_crawford_game_comes_once():
    match, crawfords = Match(5), []
    for winner, points in [(0, 4), (1, 2), (1, 2), (1, 1)]:
        match = match.after_game(winner, points)
        crawfords.append(match.crawford)
    assert (crawfords, match.winner) == ([True, False, False, False], 1)


def test_the_first_roll_is_never_a_double_and_only_murphy_raises_the_stake():
    def cubes(match):
        openings = [match.open_game(Random(seed)) for seed in range(100)]
        assert not any(opening.roll.is_double for opening in openings)
        return {opening.cube for opening in openings}

    assert cubes(Match()) == cubes(Match(7, murphy=True)) == {Cube()}
    assert {Cube(), Cube(2, Owner.CENTRE)} <= cubes(Match(murphy=True))
