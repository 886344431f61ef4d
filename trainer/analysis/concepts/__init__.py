"""Tests of whether a decision turns on a game plan or a tactic. docs/concepts.md describes each."""

from collections.abc import Callable
from typing import NamedTuple

from trainer.analysis.concepts import plans, tactics
from trainer.analysis.concepts.shapes import Finding, is_backgame
from trainer.analysis.evaluation import RankedPlay, Ranking
from trainer.analysis.pairs import Pair
from trainer.rules import Play, Position, spell


class Concept(NamedTuple):
    """`test` gives the explanation if the better play follows the concept and the worse goes against it."""

    title: str
    test: Callable[[Pair], Finding | None]
    margin: float = 0.04
    # Where a concept is rare, the miner tries every roll in a position that looks like this.
    promising: Callable[[Position], bool] = lambda position: False


# The tactics come first: their tests are the narrowest.
CONCEPTS = {
    "duplication": Concept("Duplication", tactics.duplication),
    "diversification": Concept("Diversification", tactics.diversification, promising=tactics.has_much_to_do),
    # Engines are least sure of backgames.
    "backgame": Concept("Backgame", plans.backgame, margin=0.06, promising=is_backgame),
    "holding": Concept("Holding game", plans.holding),
    "blitz": Concept("Blitz", plans.blitz),
    "priming": Concept("Priming game", plans.priming),
    "running": Concept("Running game", plans.running),
}


def finding(concept: str, before: Position, better: Play, worse: Play) -> Finding | None:
    return CONCEPTS[concept].test(Pair(before, better, worse, spell(worse)))


def tempting_play(concept: str, before: Position, plays: tuple[RankedPlay, ...]) -> RankedPlay | None:
    """The strongest of the ranked `plays` that goes against the concept."""
    return next((other for other in plays[1:] if finding(concept, before, plays[0].play, other.play)), None)


def concept_of(before: Position, ranking: Ranking, played: Play) -> str | None:
    """The concept that a mistake went against, if a test recognises one."""
    return next((name for name in CONCEPTS if finding(name, before, ranking.best.play, played)), None)
