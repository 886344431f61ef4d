"""Decisions that turn on a game plan. Having the plan's shape is not enough: the two plays must part over it."""

from trainer.analysis import features as f
from trainer.analysis.concepts import shapes
from trainer.analysis.concepts.shapes import Finding
from trainer.analysis.pairs import Pair, shots_left
from trainer.analysis.shots import HOME, entering_rolls, ways
from trainer.rules import BAR, Play
from trainer.text import counted, listed


def _quiet(pair: Pair) -> bool:
    return not pair.better.hits and not pair.worse.hits


def _builds_no_more(pair: Pair) -> bool:
    """The better play has no point on its own side that the worse lacks, so that cannot be its reason."""
    return not (f.points_held(pair.better.after) - f.points_held(pair.worse.after)) & {2, 3, 4, 5, 6, 7, 8, 9}


def _no_safer(pair: Pair, slack: int = 2) -> bool:
    few, many = pair.count(shots_left)
    return many - few <= slack


def running(pair: Pair) -> Finding | None:
    best, other = pair.better.after, pair.worse.after
    lead = f.lead(best)
    if lead < 10 or not _quiet(pair) or pair.before.mine(BAR) or not _builds_no_more(pair) or not _no_safer(pair, 6):
        return None
    if best.theirs(0) or f.buried(other) > f.buried(best) or f.home_points(best) < f.home_points(pair.before):
        return None
    ahead = f"After the roll you lead by {lead} pips, so race."
    if not best.has_contact and other.has_contact:
        return Finding(
            "break", f"{ahead} {pair.name} breaks all contact; {pair.other} stays where it can still go wrong."
        )
    few, many = pair.count(f.back_checkers)
    if few < many <= 2 and (few == 0 or f.anchors(other)) and many == f.back_checkers(pair.before):
        does = "brings out your last back checker" if many == 1 else "runs both back checkers" if not few else ""
        return Finding(
            "run",
            f"{ahead} {pair.name} {does or 'starts to leave the anchor'}; {pair.other} leaves the escape for later.",
        )
    return None


def holding(pair: Pair) -> Finding | None:
    best, other = pair.better.after, pair.worse.after
    if not shapes.is_holding(pair.before) or not _quiet(pair) or f.lead(best) > -4 or f.buried(pair.before) > 4:
        return None
    anchor = shapes.holding_anchor(pair.before) or 0
    behind = f"Even after the roll you trail by {-f.lead(best)} pips"
    if best.mine(anchor) >= 2 > other.mine(anchor):
        return Finding(
            "stay",
            f"{behind}, so wait for a shot. "
            f"{pair.name} keeps the anchor on the {anchor} point; {pair.other} gives it up.",
        )
    kept, left = pair.count(f.home_points)
    if other.mine(anchor) >= 2 > best.mine(anchor) and left < f.home_points(pair.before) <= kept:
        return Finding(
            "leave",
            f"You have run out of waiting moves. {pair.name} leaves the anchor and keeps {kept} home board points; "
            f"{pair.other} stays, and breaks the board that a hit would need.",
        )
    same_behind = best.slots[13:] == other.slots[13:] and _builds_no_more(pair)
    started = pair.count(lambda after: sum(min(after.mine(point), 2) for point in (3, 4, 5, 6)))
    if same_behind and _no_safer(pair, 0) and started[0] > started[1] and f.buried(best) < f.buried(other):
        return Finding(
            "board",
            f"{behind}, so get your board ready for a hit. {pair.name} works on its best points; "
            f"{pair.other} puts a checker too deep to help.",
        )
    return None


def priming(pair: Pair) -> Finding | None:
    best, other = pair.better.after, pair.worse.after
    long, short = pair.count(lambda after: len(f.prime(after)))
    if not shapes.is_priming(best) or len(pair.better.hits) > len(pair.worse.hits) or not _no_safer(pair, 4):
        return None
    wall, was = f.prime(best), len(f.prime(pair.before))
    if f.their_rearmost(best) < wall.start - 4 or set(f.anchors(best)) - set(f.anchors(other)) or pair.better.hits:
        return None
    trapped = f"{counted(shapes.behind_the_prime(best), 'opposing checker')} behind it"
    if long > max(short, was) and (pair.worse.hits or (_other_does_something(pair) and len(pair.better.steps) < 3)):
        return Finding(
            "build", f"{pair.name} builds a prime of {long} points with {trapped}; {pair.other} leaves it at {short}."
        )
    if long == was > short:
        return Finding(
            "keep", f"{pair.name} keeps your prime of {long} points with {trapped}; {pair.other} cuts it to {short}."
        )
    slotted = best.mine(wall.stop) == 1 and not other.mine(wall.stop)
    if long == short >= 4 and long < 6 and slotted and f.builders(best, wall.stop) and _builds_no_more(pair):
        return Finding(
            "slot",
            f"{pair.name} slots the {wall.stop} point, the back of your {long}-point prime; {pair.other} does not.",
        )
    return None


def blitz(pair: Pair) -> Finding | None:
    def inside(play: Play) -> int:
        return len(play.hits & set(HOME))

    best, other = pair.better.after, pair.worse.after
    zone = f.in_the_zone(best)
    if f.anchors(pair.before.flipped()) or pair.better.hits - set(HOME) != pair.worse.hits - set(HOME):
        return None
    if pair.before.rearmost < 13 or len(f.prime(pair.before)) > 4 or f.back_checkers(pair.before.flipped()) < 2:
        return None
    if f.buried(pair.before.flipped()) > 2:
        return None
    ready = f"With {zone} checkers in the zone and no opposing anchor, attack."
    if zone >= 10 and inside(pair.better) > inside(pair.worse) and best.theirs(0) + f.home_points(best) >= 4:
        up = f"puts {counted(best.theirs(0), 'checker')} on the bar" if best.theirs(0) > 1 else "hits"
        rest = "stops at one" if other.theirs(0) == 1 else "gives the opponent a whole roll to anchor"
        return Finding(
            "hit", f"{ready} {pair.name} {up}; {pair.other} {rest if other.theirs(0) < 2 else 'does not hit again'}."
        )
    closed, fewer = pair.count(f.home_points)
    if zone >= 10 and best.theirs(0) == other.theirs(0) > 0 and closed > fewer and _other_does_something(pair):
        few, many = pair.count(lambda after: ways(entering_rolls(after.flipped())))
        return Finding(
            "close", f"{ready} {pair.name} closes another point, so {few} rolls enter; after {pair.other}, {many} do."
        )
    loose = any(other.mine(point) == 1 and point <= 3 for point in pair.worse.hits)
    if f.in_the_zone(other) <= 8 and loose and not pair.better.hits and _builds_no_more(pair):
        return Finding(
            "wait",
            f"With only {f.in_the_zone(other)} checkers in the zone an attack runs out of men. "
            f"{pair.other} hits loose and deep; {pair.name} waits.",
        )
    return None


def _other_does_something(pair: Pair) -> bool:
    """It anchors, escapes or makes a point elsewhere, which is what makes it a temptation."""
    elsewhere = f.points_held(pair.worse.after) - f.points_held(pair.better.after) - f.points_held(pair.before)
    return bool(elsewhere) or f.back_checkers(pair.worse.after) < f.back_checkers(pair.better.after)


def backgame(pair: Pair) -> Finding | None:
    best, other = pair.better.after, pair.worse.after
    if not shapes.is_backgame(best) or pair.better.hits:
        return None
    behind, anchors = f"You trail by {-f.lead(best)} pips", f.anchors(best)
    if pair.worse.hits:
        if f.home_points(pair.before) > 2 or len(f.anchors(other)) < len(anchors):
            return None
        board = counted(f.home_points(other), "home board point")
        return Finding(
            "hold-fire",
            f"{behind}, and with {board} you cannot hold a checker yet. {pair.other} hits too soon; {pair.name} waits.",
        )
    if len(f.anchors(other)) < 2:
        held = listed(anchors)
        return Finding(
            "anchors",
            f"{behind}, so play for a late shot. {pair.name} holds the {held} points; {pair.other} has one anchor.",
        )
    if f.anchors(other) != anchors:
        return None
    few, many = pair.count(f.back_checkers)
    if few < many and _pips_to_spare(pair):
        return Finding(
            "timing",
            f"{behind}, and timing decides. {pair.name} frees a spare back checker, which can use up your next rolls; "
            f"{pair.other} spends the checkers that your board needs.",
        )
    deep, deeper = pair.count(f.buried)
    if deep < deeper and _builds_no_more(pair) and _no_safer(pair, 0):
        return Finding(
            "bury",
            f"{behind}, and will need every checker to hold a late hit. {pair.other} buries one; {pair.name} does not.",
        )
    return None


def _pips_to_spare(pair: Pair) -> bool:
    """The freed checker reaches the outfield, and the other play has few pips left before its board breaks."""
    more, fewer = pair.count(lambda after: sum((point - 6) * after.mine(point) for point in range(7, 18)))
    return more >= fewer + 8 and fewer <= 40
