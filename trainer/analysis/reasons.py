"""The counted differences between two plays. Each rule speaks only when its count favours the better play."""

from typing import NamedTuple

from trainer.analysis import features as f
from trainer.analysis.numbers import good_rolls, shared_numbers
from trainer.analysis.pairs import Pair, shots_left
from trainer.analysis.shots import HOME, pointing_rolls, rolls_that, ways
from trainer.rules import BAR, ROLLS, Play, Position, legal_plays
from trainer.text import counted, listed

# A rough order of merit. It only decides which true statement is made first.
_WORTH = {
    6: 1.1, 5: 1.0, 4: 0.85, 7: 0.7, 3: 0.6, 8: 0.55, 9: 0.45, 2: 0.4, 10: 0.35, 11: 0.3, 1: 0.25, 12: 0.2,
    13: 0.4, 14: 0.2, 15: 0.2, 16: 0.25, 17: 0.25, 18: 0.7, 19: 0.8, 20: 1.0, 21: 0.9, 22: 0.65, 23: 0.45, 24: 0.2,
}  # fmt: skip


class Reason(NamedTuple):
    """`counts` holds the figures in `text`: the better play's, then the other's."""

    topic: str
    weight: float
    text: str
    counts: tuple[int, int] | None = None


def _hits(pair: Pair) -> Reason | None:
    more, fewer = len(pair.better.hits), len(pair.worse.hits)
    lost = pair.count(lambda after: after.flipped().pips - pair.before.flipped().pips)
    if more > fewer:
        what = "a checker" if more == 1 else f"{more} checkers"
        gain = f", and the opponent loses {lost[0]} pips" if lost[0] > 6 else ""
        if not gain and not fewer:
            gain = ", so the opponent must spend part of their roll entering"
        rest = f"hits only {fewer}" if fewer else "does not hit"
        return Reason("hit", 1.5 + lost[0] / 30, f"{pair.name} hits {what}{gain}; {pair.other} {rest}.", (more, fewer))
    if more == fewer and lost[0] >= lost[1] + 4:
        text = f"{pair.name} sets the opponent back {lost[0]} pips; {pair.other} only {lost[1]}."
        return Reason("hit", 0.4 + (lost[0] - lost[1]) / 20, text, lost)
    return None


def _shots(pair: Pair) -> Reason | None:
    few, many = pair.count(shots_left)
    if many - few < (1 if f.home_points(pair.before.flipped()) >= 4 else 2):
        return None
    split = any(play.after.mine(p) == 1 for play in (pair.better, pair.worse) for p in f.THEIR_HOME)
    where = " outside the opponent's home board" if split else ""
    text = f"{pair.other} leaves {counted(many, 'shot')}{where}; {pair.name} leaves {few or 'none'}."
    return Reason("shots", (many - few) * (0.02 + 0.02 * f.home_points(pair.before.flipped())), text, (few, many))


def _point_name(point: int) -> str:
    if point >= 18:
        return f"{'the' if point == 18 else 'an anchor on the'} {point} point"
    return {7: "your bar point", 13: "the midpoint"}.get(point, f"your {point} point")


def _useful_points(before: Position, after: Position) -> set[int]:
    """Points that block, home points that a later hit would need, and the 24 only when it is a last resort."""
    blocking = {point for point in f.points_held(after) if point > f.their_rearmost(after)}
    at_home = {point for point in f.points_held(after) & set(HOME) if point > 2 or before.mine(point) == 1}
    return (blocking | at_home) - (set() if f.lead(before) < -40 else {24})


def _points(pair: Pair) -> Reason | None:
    ours, theirs = (_useful_points(pair.before, play.after) for play in (pair.better, pair.worse))
    gained, missed = ours - theirs, theirs - ours
    margin = sum(_WORTH[p] for p in gained) - sum(_WORTH[p] for p in missed)
    if margin < 0.12 or not pair.better.after.has_contact or pair.before.rearmost <= 7:
        return None
    held = f.points_held(pair.before)
    point = max(gained, key=_WORTH.__getitem__)
    topic = "anchor" if point >= 18 else "point"
    if point in held:
        text = f"{pair.name} keeps {_point_name(point).replace('an anchor', 'your anchor')}; {pair.other} gives it up."
        return Reason(topic, 0.35 + margin, text)
    made = listed(_point_name(p) for p in sorted(gained - held, key=_WORTH.__getitem__, reverse=True))
    instead = f"makes {listed(map(_point_name, sorted(missed - held)))}" if missed - held else "does not"
    return Reason(topic, 0.35 + margin, f"{pair.name} makes {made}; {pair.other} {instead}.")


def _prime(pair: Pair) -> Reason | None:
    long, short = pair.count(lambda after: len(f.prime(after)))
    if long < 4 or long <= short or pair.before.rearmost <= 7:
        return None
    text = f"After {pair.name} you have {long} points in a row in front of the opponent; after {pair.other}, {short}."
    return Reason("prime", 0.2 * long, text, (long, short))


def _blots(pair: Pair) -> Reason | None:
    few, many = pair.count(lambda after: len(f.exposed_blots(after)))
    shots, board = pair.count(shots_left), f.home_points(pair.before.flipped())
    if many - few < (1 if board >= 3 else 2) or shots[0] > shots[1]:
        return None
    text = f"{pair.other} leaves {counted(many, 'blot')} in front of the opponent; {pair.name} leaves {few or 'none'}."
    return Reason("blots", 0.08 * board * (many - few), text, (few, many))


def _attack(pair: Pair) -> Reason | None:
    def pointed_on(after: Position) -> int:
        reply = after.flipped()
        return ways(pointing_rolls(reply, [p for p in range(2, 7) if reply.theirs(p) == 1]))

    def exposed(play: Play) -> set[int]:
        return {p for p in range(19, 24) if play.after.mine(p) == 1}

    if not exposed(pair.worse) - exposed(pair.better) or f.in_the_zone(pair.before.flipped()) < 9:
        return None
    few, many = pair.count(pointed_on)
    if many - few < 4:
        return None
    text = (
        f"After {pair.other}, {many} rolls make a point on top of a back checker; after {pair.name}, {few or 'none'}."
    )
    return Reason("attack", 0.05 * (many - few), text, (few, many))


def _builders(pair: Pair) -> Reason | None:
    """For a slotted point if both plays leave one, else for the best point still to be made."""
    afters = pair.better.after, pair.worse.after
    wanted = [p for p in (6, 5, 4, 7, 3) if all(abs(a.slots[p]) < 2 and p > f.their_rearmost(a) for a in afters)]
    slotted = [p for p in wanted if all(a.mine(p) == 1 for a in afters)]
    if not wanted or pair.before.rearmost <= 7 or any(a.mine(BAR) for a in afters):
        return None
    if not slotted and f.points_held(afters[0]) != f.points_held(afters[1]):
        return None
    point = (slotted or wanted)[0]
    more, fewer = pair.count(lambda after: len(f.builders(after, point)))
    if more <= fewer or afters[0].mine(point) != afters[1].mine(point) or (more < 2 and not slotted):
        return None
    job = "cover" if slotted else "make"
    text = f"{pair.name} aims {counted(more, 'builder')} to {job} {_point_name(point)}; "
    text += f"{pair.other} aims {f'only {fewer}' if fewer else 'none'}."
    return Reason("builders", 0.3 * (more - fewer) + 0.1 * bool(slotted), text, (more, fewer))


def _zone(pair: Pair) -> Reason | None:
    more, fewer = pair.count(f.in_the_zone)
    attacking = pair.better.after.theirs(0) and not f.anchors(pair.better.after.flipped())
    if (
        more <= fewer
        or fewer >= 11
        or not attacking
        or f.back_checkers(pair.better.after) < f.back_checkers(pair.worse.after)
    ):
        return None
    text = f"With the opponent on the bar, {pair.name} leaves you {more} checkers in the zone to attack with; "
    return Reason("builders", 0.28, text + f"{pair.other}, {fewer}.", (more, fewer))


def _slot(pair: Pair) -> Reason | None:
    after = pair.better.after
    started = [p for p in (6, 5, 4, 7) if after.mine(p) == 1 and not (pair.worse.after.mine(p) or pair.before.mine(p))]
    if not started or not after.has_contact or pair.before.rearmost <= 12 or started[0] in pair.better.hits:
        return None
    if f.home_points(after) < f.home_points(pair.worse.after) or not f.builders(after, started[0]):
        return None
    return Reason("builders", 0.3, f"{pair.name} starts {_point_name(started[0])}; {pair.other} leaves it empty.")


def _race(pair: Pair) -> Reason | None:
    lead = f.lead(pair.better.after)
    if not pair.better.after.has_contact and pair.worse.after.has_contact and lead > 4:
        return Reason("race", 1.0, f"{pair.name} breaks contact with you {lead} pips ahead; {pair.other} does not.")
    if pair.better.after.has_contact and not pair.worse.after.has_contact and f.lead(pair.worse.after) < 0:
        behind = -f.lead(pair.worse.after)
        return Reason(
            "race", 1.3, f"{pair.other} leaves a plain race, {behind} pips behind; {pair.name} keeps contact."
        )
    if pair.better.hits != pair.worse.hits:  # Then the lead is the hit over again.
        return None
    few, many = pair.count(f.back_checkers)
    if few < many and lead > 4 and pair.in_contact:
        text = f"You lead by {lead} pips after the roll, and {pair.name} leaves {counted(few, 'checker')} back; "
        return Reason("race", 0.5 + 0.3 * (not few), text + f"{pair.other} leaves {many}.", (few, many))
    if few > many and lead < -8 and many <= 1:
        text = f"You trail by {-lead} pips after the roll, and {pair.name} keeps {counted(few, 'checker')} back; "
        return Reason("race", 0.45, text + f"{pair.other} keeps {many or 'none'}.", (few, many))
    return None


def _split(pair: Pair) -> Reason | None:
    def stepped_up(play: Play) -> list[int]:
        return [p for p in (20, 21, 22, 18, 23) if play.after.mine(p) == 1 and not pair.before.mine(p)]

    if pair.before.mine(24) < 2 or pair.before.mine(BAR) or pair.worse.after.mine(24) < 2:
        return None
    if not stepped_up(pair.better) or pair.better.hits or len(f.anchors(pair.before)) > 1:
        return None
    point = stepped_up(pair.better)[0]
    text = f"{pair.name} gets a back checker moving, to the {point} point; {pair.other} leaves both on the 24."
    return Reason("split", 0.35, text)


def _buried(pair: Pair) -> Reason | None:
    few, many = pair.count(f.buried)
    if few >= many or not pair.better.after.has_contact or pair.before.rearmost <= 12:
        return None
    if pair.worse.hits - pair.better.hits or f.home_points(pair.worse.after) > f.home_points(pair.better.after):
        return None
    text = f"{pair.other} leaves {counted(many, 'checker')} on your 1 and 2 points, too deep to build with; "
    return Reason("buried", 0.45 * (many - few), text + f"{pair.name} leaves {few or 'none'}.", (few, many))


def _duplication(pair: Pair) -> Reason | None:
    reply, other_reply = pair.better.after.flipped(), pair.worse.after.flipped()
    elsewhere = {number for number, _, _ in shared_numbers(other_reply)}
    shared = [s for s in shared_numbers(reply) if s[0] not in elsewhere and "hit" in (s[1].verb, s[2].verb)]
    if not shared or pair.better.hits != pair.worse.hits:
        return None
    few, many = ways(good_rolls(reply)), ways(good_rolls(other_reply))
    if many - few < 3:
        return None
    number, first, second = shared[0]
    need = "to hit in two places" if first.verb == second.verb else f"both to {first.verb} and to {second.verb}"
    text = f"After {pair.name} the opponent needs a {number} {need}: {few} good rolls instead of {many}."
    return Reason("duplication", 0.3 + 0.05 * (many - few), text, (few, many))


def _bearing_off(pair: Pair) -> Reason | None:
    more, fewer = pair.count(lambda after: after.off)
    if more > fewer:
        text = f"After {pair.name} you have {counted(more, 'checker')} off; after {pair.other}, {fewer or 'none'}."
        return Reason("bear-off", 0.5 if pair.in_contact else 1.5, text, (more, fewer))
    few, many = pair.count(f.crossovers)
    if few < many and not pair.in_contact:
        text = f"After {pair.name} you need {counted(few, 'more crossover')} to get home; after {pair.other}, {many}."
        return Reason("bear-in", 1.0, text, (few, many))
    return None


def _wastage(pair: Pair) -> Reason | None:
    if pair.in_contact or pair.better.after.off != pair.worse.after.off:
        return None
    few, many = pair.count(lambda after: sum(max(p - 6, 0) * after.mine(p) for p in range(7, BAR)))
    if few < many:
        text = f"{pair.name} leaves {counted(few, 'pip')} to travel to your 6 point; {pair.other} leaves {many}."
        return Reason("bear-in", 0.6, text, (few, many))
    top = min(max(pair.better.after.rearmost, pair.worse.after.rearmost), 6)
    few, many = pair.count(lambda after: sum(not after.mine(p) for p in range(1, top + 1)))
    if few < many and pair.better.after.rearmost <= 6:
        text = (
            f"{pair.name} leaves {counted(few, 'empty point')} from the {top} point down; {pair.other} leaves {many}."
        )
        return Reason("bear-off", 0.5, text, (few, many))
    return None


def _clearing(pair: Pair) -> Reason | None:
    """Coming home against contact, the rearmost point is the hardest to clear later."""
    rear = pair.before.rearmost
    if not 4 < rear <= 13 or pair.before.mine(rear) < 2 or not pair.worse.after.has_contact:
        return None
    if pair.better.after.mine(rear) or not pair.worse.after.mine(rear):
        return None
    text = f"{pair.name} clears your rearmost point, the {rear} point; {pair.other} leaves that still to do."
    return Reason("clearing", 0.7, text)


def _next_turn(pair: Pair) -> Reason | None:
    def awkward(after: Position) -> int:
        safe = rolls_that(after, lambda play: not f.exposed_blots(play.after))
        return sum(roll.ways for roll in ROLLS if roll not in safe and legal_plays(after, roll))

    if pair.before.rearmost > 8 or not pair.worse.after.has_contact or any(pair.count(shots_left)):
        return None
    few, many = pair.count(awkward)
    if many - few < 2:
        return None
    text = f"After {pair.other}, {many} of your next rolls must leave a blot; after {pair.name}, {few or 'none'}."
    return Reason("clearing", 0.4 + 0.08 * (many - few), text, (few, many))


RULES = (
    _hits, _shots, _points, _prime, _blots, _attack, _builders, _zone, _slot, _race, _split, _buried, _duplication,
    _bearing_off, _wastage, _clearing, _next_turn,
)  # fmt: skip
TOPICS = {
    "hit": "Missing a hit", "shots": "Leaving needless shots", "point": "Not making or keeping a point",
    "anchor": "Not making or keeping an anchor", "prime": "Not building the prime", "blots": "Leaving too many blots",
    "attack": "Walking into an attack", "builders": "Placing builders badly", "race": "Playing against the race",
    "split": "Leaving the back checkers idle", "buried": "Burying checkers", "duplication": "Missing a duplication",
    "bear-off": "Wasting pips in the bear-off", "bear-in": "Wasting pips coming home",
    "clearing": "Not clearing points safely",
}  # fmt: skip
