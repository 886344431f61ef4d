"""Sets every position of the book beside gnubg at 2-ply, and looks deeper at each disagreement.

Run with `python -m tests.benchmarks.book_agreement`. It takes about a quarter of an hour.
"""

from collections import Counter

from trainer.analysis.grading import BLUNDER, CLOSE, GOOD
from trainer.authoring.book import chapters
from trainer.authoring.gnubg import running_gnubg
from trainer.curriculum.book import Book
from trainer.paths import CONTENT
from trainer.rules import spell, write_xgid


def disagreement(ranking, hints):
    """What the book charges gnubg's play, and what gnubg charges the book's."""
    ours = next(hint for hint in hints if hint.play == ranking.best.play)
    return ranking.of(hints[0].play).loss, hints[0].equity - ours.equity


def main():
    book, counts = Book(CONTENT), Counter()
    with running_gnubg() as gnubg:
        for chapter in chapters(CONTENT):
            for situation in chapter.situations:
                ranking, hints = book.ranking(situation), gnubg.hints(situation)
                charged, charges = disagreement(ranking, hints)
                blunders = [h for h in hints if h.plies and hints[0].equity - h.equity >= BLUNDER]
                counts.update(
                    positions=1,
                    same_play=hints[0].play == ranking.best.play,
                    best_marked_wrong=charged >= CLOSE,
                    blunders=len(blunders),
                    blunders_marked_right=sum(ranking.of(h.play).loss < CLOSE for h in blunders),
                    over_limit=max(charged, charges) > GOOD,
                )
                if max(charged, charges) > GOOD:
                    deeper = gnubg.hints(situation, plies=3, most=6, margin=0.2)
                    again = disagreement(ranking, deeper)
                    counts.update(over_limit_at_3ply=max(again) > GOOD, marked_wrong_at_3ply=again[0] >= CLOSE)
                    print(
                        f"{chapter.path.parent.name} {chapter.path.stem} {write_xgid(situation)}",
                        f"book {spell(ranking.best.play)}; 2-ply {spell(hints[0].play)} {charged:.3f} {charges:.3f};",
                        f"3-ply {spell(deeper[0].play)} {again[0]:.3f} {again[1]:.3f}",
                        flush=True,
                    )
    print(dict(counts))


if __name__ == "__main__":
    main()
