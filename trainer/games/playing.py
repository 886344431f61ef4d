"""Moves a sitting on: the learner's action, then everything that needs no decision from them."""

from collections.abc import Iterator
from random import Random

from trainer.analysis.features import home_points
from trainer.analysis.grading import Judgement, read_cube_answer
from trainer.analysis.judge import Judge
from trainer.analysis.search import plays_of
from trainer.errors import TrainerError
from trainer.games.bot import Bot
from trainer.games.sitting import LEARNER, Sitting
from trainer.rules import BAR, IllegalError, Win, read_play, why_no_double


def bot_step(sitting: Sitting, bot: Bot, dice: Random) -> Sitting:
    """One action for whichever side must act."""
    situation = sitting.situation
    if sitting.phase == "answer":
        return sitting.cubed("take" if bot.takes(situation) else "pass")
    if sitting.phase == "move":
        return sitting.moved(bot.play(situation))
    return sitting.cubed("double") if sitting.may_double and bot.doubles(situation) else sitting.rolled(dice)


def advance(sitting: Sitting, bot: Bot, dice: Random) -> Iterator[Sitting]:
    """Each state on the way to the learner's next real choice, so that the caller can save them."""
    while sitting.game.winner is None:
        situation = sitting.situation
        shut_out = situation.position.mine(BAR) and home_points(situation.position.flipped()) == 6
        if sitting.to_act != LEARNER:
            sitting = bot_step(sitting, bot, dice)
        elif sitting.phase == "roll" and (shut_out or not sitting.may_double):
            sitting = sitting.rolled(dice)
        elif sitting.phase == "move" and len(plays := plays_of(situation)) == 1:
            sitting = sitting.moved(plays[0])
        else:
            return
        yield sitting


def objection(sitting: Sitting, answer: str, judge: Judge) -> Judgement | None:
    """The tutor's, to an error."""
    judgement = judge.judge(sitting.situation, answer)
    return None if judgement.verdict.correct else judgement


def act(sitting: Sitting, answer: str, dice: Random) -> Sitting:
    situation = sitting.situation
    sitting = sitting.model_copy(update={"seen": len(sitting.game.turns)})
    if situation.roll:
        return sitting.moved(read_play(situation.position, situation.roll, answer))
    action = read_cube_answer(situation, answer)
    if action in ("take", "pass"):
        return sitting.cubed("take" if action == "take" else "pass")
    if action != "double":
        return sitting.rolled(dice)
    if not sitting.may_double:
        raise IllegalError(why_no_double(situation) or "The cube cannot go higher here.")
    return sitting.cubed("double")


def resign(sitting: Sitting, win: Win, bot: Bot) -> Sitting:
    if not bot.accepts(sitting.standing.of(LEARNER).situation.rolled(None), win):
        bigger = "gammon" if win is Win.SINGLE else "backgammon"
        raise TrainerError(f"The bot plays on: it can still win a {bigger}. Offer that, or play on.")
    return sitting.resigned(win)
