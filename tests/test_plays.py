from random import Random

import pytest
from hypothesis import given

from tests.support import positions, rolls, scattered, setup, spelled
from trainer.analysis.selfplay import self_play
from trainer.rules import BAR, START, Roll, Situation, legal_plays, read_id, read_play, spell, step_graph
from trainer.rules.plays import stepped


def test_both_sides_start_with_167_pips():
    assert (START.pips, START.flipped().pips, START.flipped()) == (167, 167, START)


def test_larger_die_must_be_played_when_only_one_can_be():
    position = setup(mine={24: 1}, theirs={13: 2})
    assert spelled(legal_plays(position, Roll(6, 5))) == ["24/18"]


def test_both_dice_must_be_played_when_some_order_allows_it():
    position = setup(mine={24: 1, 8: 1, 6: 13}, theirs=dict.fromkeys((4, 16, 18, 19, 20), 2))
    assert spelled(legal_plays(position, Roll(6, 2))) == ["24/22 8/2"]


def test_a_checker_on_the_bar_enters_before_anything_moves():
    position = setup(mine={BAR: 2, 13: 2}, theirs={19: 2})
    assert spelled(legal_plays(position, Roll(6, 1))) == ["bar/24"]


def test_nothing_moves_against_a_closed_board():
    assert legal_plays(setup({BAR: 1, 13: 2}, dict.fromkeys(range(19, 25), 2)), Roll(6, 1)) == ()


def test_doubles_play_four_times():
    assert spelled(legal_plays(setup({24: 1}, {1: 2}), Roll(5, 5))) == ["24/4"]


def test_a_hit_sends_the_blot_to_the_bar():
    after = read_play(setup({8: 1}, {5: 1}), Roll(3, 1), "8/5/4").after
    assert after == setup({4: 1}, {0: 1})


def test_a_large_die_bears_off_only_from_the_highest_point():
    assert spelled(legal_plays(setup({4: 2, 2: 2}, {24: 1}), Roll(6, 5))) == ["4/off(2)"]


def test_bearing_off_is_never_compulsory():
    assert "5/off" in spelled(legal_plays(setup({5: 1, 3: 1, 2: 1}, {24: 1}), Roll(3, 2)))


def test_the_last_checker_ends_the_turn_with_dice_to_spare():
    assert spelled(legal_plays(setup({2: 1}, {24: 1}), Roll(6, 6))) == ["2/off"]


def test_even_the_last_checker_plays_both_dice_if_it_can():
    assert spelled(legal_plays(setup({4: 1}, {2: 1}), Roll(6, 2))) == ["4/2*/off"]


def test_turn_minus_one_puts_the_lower_case_side_on_roll():
    situation = read_id("XGID=-A--B-DCC----A------bbbcdA:1:1:-1:41:6:2:0:13:10")
    assert "4/3 4/off" in spelled(legal_plays(situation.position, situation.roll))
    assert (situation.cube.owner.name, situation.score.mine, situation.score.theirs) == ("OPPONENT", 2, 6)


@given(positions, rolls)
def test_no_checker_is_lost_or_made(position, roll):
    for play in legal_plays(position, roll):
        borne_off = sum(step.end == 0 for step in play.steps)
        assert play.after.checkers == position.checkers - borne_off
        assert play.after.flipped().checkers == position.flipped().checkers


@given(positions, rolls)
def test_the_board_s_steps_lead_to_exactly_the_legal_plays(position, roll):
    nodes, ends, queue, seen = step_graph(position, roll), set(), [(0, position.slots)], set()
    for node, slots in queue:
        ends |= {slots} if node and not nodes[node] else set()
        queue += [(to, stepped(slots, step)) for step, to in nodes[node] if to not in seen and not seen.add(to)]
    assert ends == {play.after.slots for play in legal_plays(position, roll)}


@pytest.mark.parametrize("count", [300, pytest.param(5000, marks=pytest.mark.slow)])
def test_legal_plays_and_their_spelling_equal_gnubg_s(gnubg, engine, count):
    rng, cases = Random(count), []
    while len(cases) < count // 2:
        cases += [turn.situation for turn in self_play(engine, rng) if turn.plays]
    cases = cases[: count // 2] + [Situation(scattered(rng), Roll.thrown(rng)) for _ in range(count // 2)]
    for situation in cases:
        # Each of gnubg's spellings has been read back into a play.
        theirs = [hint.play for hint in gnubg.hints(situation, plies=0)]
        ours = legal_plays(situation.position, situation.roll)
        assert sorted(map(spell, theirs)) == spelled(ours), situation
