"""The four scores at which the opening book is computed, from the side on roll."""

from typing import NamedTuple

from trainer.rules import Score


class BookScore(NamedTuple):
    title: str
    meaning: str
    score: Score


MONEY = "money"
SCORES = {
    MONEY: BookScore("Money", "a money game", Score()),
    "dmp": BookScore("Double match point", "both need one point, so gammons count for nothing", Score.at(1, 1)),
    "gammon-go": BookScore("Gammon-go", "a gammon wins you the match", Score.at(2, 1, crawford=True)),
    "gammon-save": BookScore("Gammon-save", "a gammon loses you the match", Score.at(1, 2, crawford=True)),
}
