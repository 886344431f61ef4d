"""Why one play is better than another, in facts that were counted."""

from dataclasses import dataclass

from trainer.analysis.evaluation import RankedPlay, Ranking
from trainer.analysis.pairs import Pair, shots_left
from trainer.analysis.reasons import RULES, Reason
from trainer.rules import Play, Situation, spell
from trainer.text import counted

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
    situation: Situation, ranking: Ranking, played: Play, name: str = "your play", rival: Play | None = None
) -> Explanation | None:
    """Sets `played` beside the best play; if it is the best, sets it beside `rival` or the next best."""
    best, other = ranking.best, ranking.of(played)
    if other.loss <= 0:
        best = other
        other = ranking.of(rival) if rival else next((ranked for ranked in ranking.plays if ranked.loss > 0), best)
        name = spell(other.play)
    return compare(situation, best, other, name) if other is not best else None


def compare(situation: Situation, better: RankedPlay, worse: RankedPlay, name: str) -> Explanation:
    pair = Pair(situation.position, better.play, worse.play, name)
    found = sorted(filter(None, (rule(pair) for rule in RULES)), key=lambda reason: -reason.weight)
    kept = [r for r in found[:MOST_REASONS] if r.weight >= _LESSER * found[0].weight]
    reasons = tuple(r if r.text.startswith("bar/") else r._replace(text=r.text[0].upper() + r.text[1:]) for r in kept)
    return Explanation(better, worse, reasons, _price(pair), _chances(situation, better, worse))


def _price(pair: Pair) -> str | None:
    more, fewer = pair.count(shots_left)
    if more - fewer < 4:
        return None
    return f"{pair.name} is better although it leaves {counted(more, 'shot')} against {fewer or 'none'}."


def _chances(situation: Situation, better_play: RankedPlay, worse_play: RankedPlay) -> str | None:
    better, worse = better_play.chances, worse_play.chances
    if not better or not worse or worse_play.depth < min(better_play.depth, 3):
        return None
    # A gammon is worth nothing to a player whom the cube's value already gives the match.
    mine, theirs = (not 0 < away <= situation.cube.value for away in situation.score.away)
    gains = [
        (2 * (better.win - worse.win), "wins more games", better.win, worse.win),
        (mine * (better.gammon - worse.gammon), "wins more gammons", better.gammon, worse.gammon),
        (
            theirs * (worse.lose_gammon - better.lose_gammon),
            "loses fewer gammons",
            better.lose_gammon,
            worse.lose_gammon,
        ),
    ]
    gains.sort(reverse=True)
    told = [f"{what} ({ours:.1%} against {other:.1%})" for gain, what, ours, other in gains[:2] if gain >= 0.004]
    return f"{spell(better_play.play)} {' and '.join(told)}." if told else None
