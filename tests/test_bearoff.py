from dataclasses import replace
from random import Random

import pytest

from tests.support import setup
from trainer.analysis.bearoff.lookup import Bearoff
from trainer.analysis.bearoff.tables import Tables, TablesBuildingError, impatient
from trainer.rules import ROLLS, Cube, Owner, Position, Roll, Score, Situation, legal_plays


def rolls_each(n):
    return setup({1: 2 * n}, {24: 2 * n})


def few(rng, most=6):
    mine, theirs = ([rng.randint(1, 6) for _ in range(rng.randint(1, most))] for _ in range(2))
    return Position.of({p: mine.count(p) for p in mine}, {25 - p: theirs.count(p) for p in theirs})


@pytest.mark.parametrize(
    ("n", "wins", "first", "again"),
    [
        (2, 86.11, "double/pass", "double/pass"),
        (3, 78.78, "double/pass", "double/pass"),
        (4, 74.53, "double/take", "double/take"),
        (5, 71.75, "double/take", "no double"),
    ],
)
def test_n_roll_positions(shared, n, wins, first, again):
    centred, owned = (
        shared.judge.cube(Situation(rolls_each(n), cube=cube)) for cube in (Cube(), Cube(2, Owner.ROLLER))
    )
    assert 100 * centred.chances.win == pytest.approx(wins, abs=0.006)
    assert (centred.action, owned.action, centred.source) == (first, again, "exact")


def test_seven_checkers_on_the_ace_point(shared):
    position = setup({1: 7}, {24: 1})
    assert shared.bearoff.mean_rolls(position) == pytest.approx(3.55093, abs=1e-5)
    assert shared.bearoff.effective_pips(position) == pytest.approx(29.0, abs=0.005)


def test_each_one_sided_mean_is_one_more_than_the_best_play_s(shared):
    rng = Random(2)
    for position in (few(rng, 15) for _ in range(40)):
        best = (min(shared.bearoff.mean_rolls(play.after) for play in legal_plays(position, roll)) for roll in ROLLS)
        expected = 1 + sum(roll.ways * mean for roll, mean in zip(ROLLS, best, strict=True)) / 36
        assert shared.bearoff.mean_rolls(position) == pytest.approx(expected, abs=1e-4)


def test_chances_and_cube_equities_equal_gnubg_s_two_sided_table(shared, gnubg):
    rng = Random(4)
    for _ in range(500):
        situation = Situation(few(rng), cube=rng.choice([Cube(), Cube(2, Owner.ROLLER)]))
        ours, theirs = shared.judge.cube(situation), gnubg.cube(situation, plies=1)
        assert ours.source == "exact"
        figures = [(cube.chances.win, cube.no_double, cube.double_take) for cube in (ours, theirs)]
        assert figures[0] == pytest.approx(figures[1], abs=0.001), situation


def test_checker_plays_equal_gnubg_s_two_sided_table(shared, gnubg):
    rng = Random(6)
    for _ in range(100):
        situation = Situation(few(rng), Roll.thrown(rng), Cube(2, rng.choice(list(Owner))))
        ranking = shared.judge.ranking(situation)
        for hint in gnubg.hints(situation, plies=0):
            assert (ranking.source, ranking.of(hint.play).equity) == ("exact", pytest.approx(hint.equity, abs=0.001))


def test_exact_is_claimed_only_where_it_is_true(shared):
    small = Situation(setup({5: 1, 2: 1}, {23: 2}))
    assert shared.judge.cube(replace(small, score=Score(7))).source == "engine"
    assert shared.judge.cube(Situation(setup({2: 7}, {23: 7}))).source == "engine"
    assert shared.bearoff.cube(Situation(setup({1: 2}, {24: 15}))) is None
    assert not shared.bearoff.winning_chance(setup({2: 7}, {23: 7})).exact


def test_a_damaged_cache_is_rebuilt_with_progress(shared, cache, tmp_path):
    position, reports = setup({5: 1, 2: 1}, {23: 2}), []
    expected = shared.bearoff.winning_chance(position)
    good = bytearray(next(cache.glob("*.npz")).read_bytes())
    (damaged := tmp_path / next(cache.glob("*.npz")).name).write_bytes(good[:9_000_000] + b"\1" * 64 + good[9_000_064:])
    bearoff, token = Bearoff(Tables(tmp_path, reports.append)), impatient.set(True)
    with pytest.raises(TablesBuildingError):
        bearoff.winning_chance(position)
    impatient.reset(token)
    assert bearoff.winning_chance(position) == expected
    assert reports == sorted(reports) and reports[-1] == pytest.approx(1)
    assert damaged.read_bytes()[9_000_000:9_000_064] == good[9_000_000:9_000_064]
