import pytest
from hypothesis import given, strategies

from tests.support import positions, rolls, setup
from trainer.rules import (
    BAR,
    START,
    AmbiguousError,
    IllegalError,
    Roll,
    RulesError,
    UnreadableError,
    legal_plays,
    read_play,
    spell,
    spell_turn,
)


@pytest.mark.parametrize(
    ("text", "roll", "position"),
    [
        ("64: bar/21, 13/7*", Roll(6, 4), setup({BAR: 1, 13: 2}, {7: 1})),
        ("55: 21/11, 10/5 (2)", Roll(5, 5), setup({21: 1, 10: 2}, {1: 2})),
        ("42: 6/4*/off", Roll(4, 2), setup({6: 1, 3: 2}, {4: 1})),
    ],
)
def test_the_three_examples_read_and_print(text, roll, position):
    assert spell_turn(roll, read_play(position, roll, text)) == text


@pytest.mark.parametrize(
    "text",
    [
        "bar/21 13/7*",
        "13/7 bar/21",
        "BAR/21,13/7",
        "6-4: b/21 13/7",
        "46: 25/21 13/7*",
        "64 25-21 13-7",
        "6-4 bar/21 13/7",
        "6-4, b/21 13/7",
        '"bar/21 13/7"',
        "64, b/21 13/7",
        " bar / 21  13 / 7 * ",
        "bar/21; 13/7*.",
        "\ufeffbar/21\u00a013–7",
        "ｂａｒ／２１ １３／７",
        "bar/21 and 13/7",
    ],
)
def test_a_play_is_read_as_people_type_it(text):
    assert spell(read_play(setup({BAR: 1, 13: 2}, {7: 1}), Roll(6, 4), text)) == "bar/21 13/7*"


@pytest.mark.parametrize("text", ["24/13", "24/18 18/13", "24/18/13", "18/13 24/18"])
def test_steps_may_be_spelled_out(text):
    assert spell(read_play(START, Roll(6, 5), text)) == "24/13"


@pytest.mark.parametrize("text", ["6/off 5/off", "6/o 5/o", "6/0 5/0"])
def test_off_has_three_spellings(text):
    assert read_play(setup({6: 2, 5: 1}, {24: 1}), Roll(6, 5), text).after == setup({6: 1}, {24: 1})


def test_one_checker_may_hit_with_both_dice():
    play = read_play(setup({6: 2}, {1: 1}), Roll(3, 2), "6/1*")
    assert (play.after, len(play.steps)) == (setup({6: 1, 1: 1}, {0: 1}), 2)


def test_a_route_that_names_no_hit_takes_none_where_it_can():
    assert not read_play(setup({24: 1}, {18: 1}), Roll(6, 5), "24/13").hits


def test_a_route_that_must_hit_does():
    assert spell(read_play(setup({24: 1}, {18: 1, 19: 2}), Roll(6, 5), "24/13")) == "24/18*/13"


def test_routes_that_hit_different_blots_are_ambiguous():
    with pytest.raises(AmbiguousError, match=r"24/18\*/13 or 24/19\*/13"):
        read_play(setup({24: 1}, {18: 1, 19: 1}), Roll(6, 5), "24/13")


@pytest.mark.parametrize(
    ("position", "roll", "text", "rule"),
    [
        (START, Roll(6, 5), "24/19 24/18", "The 19 point is closed"),
        (START, Roll(6, 5), "24/19/13", "The 19 point is closed"),
        (START, Roll(5, 5), "24/14(2)", "The 19 point is closed"),
        (START, Roll(3, 1), "8/5", "Both dice can be played"),
        (START, Roll(2, 2), "6/4(2)", "4 moves of 2 can be played"),
        (START, Roll(3, 1), "9/6 6/5", "no checker on the 9 point"),
        (START, Roll(3, 1), "8/6 6/4", "8/6 is 2 pips"),
        (START, Roll(3, 1), "8/5(2)", "each die is used once"),
        (START, Roll(3, 1), "8/11 6/5", "does not go forward"),
        (START, Roll(3, 1), "8/5* 6/5", "no blot"),
        (START, Roll(3, 1), "42: 8/4 6/4", "The roll is 3-1"),
        (START, Roll(6, 1), "6/off 6/5", "all your checkers in your home board"),
        (START, Roll(3, 1), "", "you must move"),
        (setup({BAR: 1, 13: 2}, {1: 2}), Roll(3, 1), "13/10 13/12", "Enter from the bar first"),
        (setup({24: 1}, {13: 2}), Roll(6, 5), "24/19", "must be the larger"),
        (setup({24: 1, 6: 2}, {20: 2, 21: 2}), Roll(4, 3), "24/17", "21 and 20 points are closed"),
        (setup({6: 2, 3: 2}, {24: 1}), Roll(6, 5), "6/off 3/off", "highest occupied point"),
        (setup({24: 1, 8: 1, 6: 13}, dict.fromkeys((4, 16, 18, 19, 20), 2)), Roll(6, 2), "8/2", "Both dice"),
    ],
)
def test_an_illegal_play_is_refused_with_its_rule(position, roll, text, rule):
    with pytest.raises(IllegalError, match=rule):
        read_play(position, roll, text)


@pytest.mark.parametrize("text", ["hello", "8/5 6/", "8/5(0)", "30/27 6/5", "8/5 " * 100, "8/5 6/5 <b>"])
def test_what_is_not_a_play_is_unreadable(text):
    with pytest.raises(UnreadableError):
        read_play(START, Roll(3, 1), text)


@given(positions, rolls)
def test_every_play_reads_back_from_its_spelling_and_its_steps(position, roll):
    for play in legal_plays(position, roll)[:40]:
        steps = " ".join(f"{step.start}/{step.end}" for step in play.steps)
        for text in (spell(play), spell_turn(roll, play), spell(play).replace("*", ""), steps):
            assert read_play(position, roll, text) == play


@given(positions, rolls, strategies.text("0123456789/*() -:,barof", max_size=24))
def test_any_text_is_a_legal_play_or_a_clear_refusal(position, roll, text):
    try:
        play = read_play(position, roll, text)
    except RulesError as error:
        assert str(error).endswith(".")
    else:
        assert play in legal_plays(position, roll) or play.after == position
