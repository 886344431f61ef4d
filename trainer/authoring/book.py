"""Computes the opening book. Each position is saved as it is finished, so a stopped build goes on."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from trainer.analysis.evaluation import Engine, Evaluations
from trainer.analysis.search import Rung, search
from trainer.authoring.writing import play_lines, write_generated
from trainer.curriculum.book import Book, BookFile, book_path, book_situation
from trainer.curriculum.bookindex import index_path, ordered_replies, scores_that_differ
from trainer.curriculum.openings import FirstPlay
from trainer.curriculum.scores import MONEY, SCORES
from trainer.curriculum.yamlfile import read
from trainer.rules import OPENING_ROLLS, ROLLS, Situation, write_xgid

REBUILD = "trainer build book"

FIRST_ROLLS = (Rung(4),)
# Every play that could count as correct is compared with the best at 4ply.
MONEY_REPLIES = (Rung(2), Rung(3, 0.12), Rung(4, 0.035))
SCORE_REPLIES = (Rung(2), Rung(3, 0.08))


class Chapter(NamedTuple):
    """One file of the book."""

    path: Path
    situations: list[Situation]
    ladder: tuple[Rung, ...]

    def finished(self) -> dict[Situation, Evaluations]:
        stored = read(self.path, BookFile).positions if self.path.exists() else ()
        return {position.situation: position.evaluations() for position in stored}


def chapters(content: Path) -> list[Chapter]:
    def chapter(score: str, first: FirstPlay | None) -> Chapter:
        situations = [book_situation(score, first, roll) for roll in (ROLLS if first else OPENING_ROLLS)]
        ladder = FIRST_ROLLS if not first else MONEY_REPLIES if score == MONEY else SCORE_REPLIES
        return Chapter(book_path(content, score, first), situations, ladder)

    firsts = [None, *Book(content).first_plays.values()]
    return [chapter(score, first) for score in SCORES for first in firsts]


def build(chapter: Chapter, engine: Engine) -> Iterator[Situation]:
    """Yields each position once it is in the file."""
    done = chapter.finished()
    for situation in chapter.situations:
        if situation not in done:
            done[situation] = search(engine, situation, chapter.ladder)
            save(chapter, done)
        yield situation


def save(chapter: Chapter, done: dict[Situation, Evaluations]) -> None:
    lines = ["positions:"]
    for situation in chapter.situations:
        if situation in done:
            lines += [f"- xgid: {write_xgid(situation)}", *play_lines(situation, done[situation])]
    write_generated(chapter.path, REBUILD, lines)


def write_index(content: Path) -> None:
    book = Book(content)
    lines = ["first_rolls:"]
    lines += [f"  {roll}: [{', '.join(scores_that_differ(book, None, roll))}]" for roll in OPENING_ROLLS]
    lines += ["# In teaching order. Cost is the equity that not knowing the reply loses in 1,000 games.", "replies:"]
    for reply in ordered_replies(book):
        differs = f", differs: [{', '.join(reply.differs)}]" if reply.differs else ""
        lines.append(f"- {{after: {reply.after}, roll: {reply.roll}, cost: {reply.cost:.4f}{differs}}}")
    write_generated(index_path(content), REBUILD, lines)
