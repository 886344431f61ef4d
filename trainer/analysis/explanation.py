"""Why one play is better than another, in facts that were counted."""

from dataclasses import dataclass

from trainer.analysis.evaluation import Chances, RankedPlay, Ranking
from trainer.analysis.reasons import RULES, Pair, Reason, counted, shots_left
from trainer.rules import Play, Position, spell

MOST_REASONS = 3
# A lesser reason is left out when it is this small beside the first: it would only distract.
_LESSER = 0.3


@dataclass(frozen=True)
class Explanation:
    """`price` is what the better play gives up, kept apart from the reasons for it."""

    better: RankedPlay
    worse: RankedPlay
    reasons: tuple[Reason, ...]
    price: str | None
    chances: str | None


def explain(
    before: Position, ranking: Ranking, played: Play, name: str = "your play", rival: Play | None = None
) -> Explanation | None:
    """Sets `played` beside the best play; if it is the best, sets it beside `rival` or the next best."""
    best, other = ranking.best, ranking.of(played)
    if other.loss <= 0:
        best = other
        other = ranking.of(rival) if rival else next((ranked for ranked in ranking.plays if ranked.loss > 0), best)
        name = spell(other.play)
    return compare(before, best, other, name) if other is not best else None


def compare(before: Position, better: RankedPlay, worse: RankedPlay, name: str) -> Explanation:
    pair = Pair(before, better.play, worse.play, name)
    found = sorted(filter(None, (rule(pair) for rule in RULES)), key=lambda reason: -reason.weight)
    kept = [r for r in found[:MOST_REASONS] if r.weight >= _LESSER * found[0].weight]
    reasons = tuple(r if r.text.startswith("bar/") else r._replace(text=r.text[0].upper() + r.text[1:]) for r in kept)
    return Explanation(better, worse, reasons, _price(pair), _chances(pair, better.chances, worse.chances))


def _price(pair: Pair) -> str | None:
    more, fewer = pair.count(shots_left)
    if more - fewer < 4:
        return None
    return f"{pair.name} is better although it leaves {counted(more, 'shot')} against {fewer or 'none'}."


def _chances(pair: Pair, better: Chances | None, worse: Chances | None) -> str | None:
    if not better or not worse:
        return None
    gains = [
        (2 * (better.win - worse.win), "wins more games", better.win, worse.win),
        (better.gammon - worse.gammon, "wins more gammons", better.gammon, worse.gammon),
        (worse.lose_gammon - better.lose_gammon, "loses fewer gammons", better.lose_gammon, worse.lose_gammon),
    ]
    gains.sort(reverse=True)
    told = [f"{what} ({ours:.1%} against {theirs:.1%})" for gain, what, ours, theirs in gains[:2] if gain >= 0.004]
    return f"{pair.name} {' and '.join(told)}." if told else None
