"""Reads a play as people write it, and names the rule that an illegal one breaks."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from trainer.rules.dice import Roll
from trainer.rules.errors import AmbiguousError, IllegalError, UnreadableError, quoted
from trainer.rules.plays import Dice, Play, Slots, legal_plays, standing_still, stepped, steps_with, without
from trainer.rules.position import BAR, OFF, Position
from trainer.rules.spelling import NO_PLAY, point_name, spell

MAX_LENGTH = 200

_NAMED = {"bar": BAR, "b": BAR, "off": OFF, "o": OFF}
_NO_PLAY = {"", NO_PLAY, "can't move", "cant move", "no move", "no play", "none", "pass", "dance", "fan", "-"}
_POINT = r"(?:bar|off|b|o|\d{1,2}(?!\d))"
_MOVE = re.compile(rf"({_POINT}(?: ?[/-] ?{_POINT}(?: ?\*)?)+)(?: ?(?:\( ?(\d) ?\)|x ?(\d)))?( ?\*)?", re.A)
# Without its colon, `6-4` is as likely to be a move as a roll.
_ROLL = re.compile(r"([1-6]) ?[-,]? ?([1-6]) ?:|([1-6])([1-6]),? (?![/-])", re.A)
_TYPOGRAPHY = str.maketrans("‐‑‒–—−\\⁄∕’∗×", "------///'*x", "\ufeff\u200b\u200e\u200f")


class Leg(NamedTuple):
    """From one written point to the next, by one die or several."""

    start: int
    end: int
    starred: bool = False

    def __str__(self) -> str:
        return f"{point_name(self.start)}/{point_name(self.end)}"


def plain(text: str) -> str:
    """Lower case and single spaces, without the dashes, quotes and marks that editors and phones put in."""
    return " ".join(unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY).lower().split()).strip('"“” ')


def read_play(position: Position, roll: Roll, text: str) -> Play:
    if len(text) > MAX_LENGTH:
        raise UnreadableError(f"A play is at most {MAX_LENGTH} characters long.", text)
    moves = _without_roll(plain(text), roll)
    try:
        return _play(position, roll, read_legs(moves), text)
    except IllegalError:
        # `6-4 24/14`: the first word was the roll after all.
        first, _, rest = moves.partition(" ")
        if rest and first.rstrip(",") in (f"{roll.high}-{roll.low}", f"{roll.low}-{roll.high}"):
            return _play(position, roll, read_legs(rest), text)
        raise


def read_legs(text: str) -> list[Leg]:
    """What is written, legal or not."""
    moves = plain(text).rstrip(".!? ")
    if moves in _NO_PLAY:
        return []
    if _MOVE.sub(" ", moves).replace("and", " ").strip(" ,;") or not _MOVE.search(moves):
        raise UnreadableError(f"{quoted(text)} is not a play. Write one like 24/18 13/11 or bar/22.", text)
    legs = []
    for path, bracketed, times, star in _MOVE.findall(moves):
        stops = re.findall(rf"({_POINT}) ?(\*?)", path + star)
        points = [_NAMED[name] if name in _NAMED else int(name) for name, _ in stops]
        if max(points) > BAR:
            raise UnreadableError(f"There is no {max(points)} point: they run from 24 to 1.", text)
        count = int(bracketed or times or 1)
        if not 1 <= count <= 4:
            raise UnreadableError(f"A move is made one to four times, not {count}.", text)
        legs += [Leg(points[i - 1], points[i], bool(stops[i][1])) for i in range(1, len(points))] * count
    return legs


def _without_roll(text: str, roll: Roll) -> str:
    found = _ROLL.match(text)
    if not found:
        return text
    written = Roll(*(int(die) for die in found.groups() if die))
    if written != roll:
        raise IllegalError(f"The roll is {roll}, not {written}.", text)
    return text[found.end() :].strip()


def _play(position: Position, roll: Roll, legs: list[Leg], text: str) -> Play:
    legal = {play.after.slots: play for play in legal_plays(position, roll)}
    if not legs:
        if legal:
            raise IllegalError(f"No play was given, and {roll} can be played, so you must move.", text)
        return standing_still(position)
    fault = _broken_on_its_face(position, roll, legs)
    if fault:
        raise IllegalError(fault, text)
    reached = set(_walk(position.slots, roll.dice, tuple(legs)))
    if not reached:
        raise IllegalError(_why_no_route(position, roll, legs), text)
    plays = [play for slots, play in legal.items() if slots in reached]
    if not plays:
        raise IllegalError(_why_unfinished(roll, max(len(play.steps) for play in legal.values())), text)
    # A route hits nothing that is not written, unless it has to.
    quietest = [play for play in plays if not any(other.hits < play.hits for other in plays)]
    if len(quietest) > 1:
        raise AmbiguousError(f"That could be {' or '.join(map(spell, quietest))}. Say which you hit.", text)
    return quietest[0]


def _walk(slots: Slots, dice: Dice, legs: tuple[Leg, ...]) -> Iterator[Slots]:
    """Every position reached by walking all the legs with these dice, in any order."""
    if not legs:
        yield slots
    for leg in set(legs):
        at = legs.index(leg)
        others = legs[:at] + legs[at + 1 :]
        for die in set(dice):
            for step in steps_with(slots, die):
                if step.start == leg.start and step.end >= leg.end:
                    rest = others if step.end == leg.end else (*others, Leg(step.end, leg.end))
                    yield from _walk(stepped(slots, step), without(dice, die), rest)


def _broken_on_its_face(position: Position, roll: Roll, legs: list[Leg]) -> str | None:
    """A fault that needs no search to see."""
    standing = [position.mine(point) for point in range(26)]
    for leg in sorted(legs, reverse=True):
        if leg.end >= leg.start:
            return f"{leg} does not go forward: checkers move from 24 towards 1."
        if not standing[leg.start]:
            place = "the bar" if leg.start == BAR else f"the {leg.start} point"
            return f"You have no {'more checkers' if position.mine(leg.start) else 'checker'} on {place}."
        standing[leg.start] -= 1
        standing[leg.end] += 1
    if standing[BAR] and any(leg.start != BAR or leg.end < BAR - roll.high for leg in legs):
        return "Enter from the bar first."
    for leg in legs:
        if leg.end != OFF and position.theirs(leg.end) > 1:
            return f"The {leg.end} point is closed."
        if leg.starred and (leg.end == OFF or not position.theirs(leg.end)):
            return f"{leg} hits nothing: there is no blot there."
    if any(leg.end == OFF for leg in legs) and any(standing[7:]):
        return "Bearing off needs all your checkers in your home board."
    if len(legs) > len(roll.dice):
        return f"{roll} gives {len(roll.dice)} moves, not {len(legs)}."
    return None


def _why_no_route(position: Position, roll: Roll, legs: list[Leg]) -> str:
    lengths = {sum(roll.dice[:n]) for n in range(1, 5)} | {roll.low}
    for leg in legs:
        length = leg.start - leg.end
        if leg.end == OFF:
            continue
        if length not in lengths:
            return f"{leg} is {length} {'pip' if length == 1 else 'pips'}, which {roll} cannot move."
        stops = {leg.start - n for n in lengths if n < length} if length not in roll.dice else set()
        closed = sorted((p for p in stops if position.theirs(p) > 1), reverse=True)
        if closed and roll.is_double:
            return f"The {closed[0]} point is closed, and {leg} must stop there on the way."
        if len(closed) == 2:
            return f"The {closed[0]} and {closed[1]} points are closed, and {leg} must stop on one of them."
    within_the_roll = sum(leg.start - leg.end for leg in legs) < sum(roll.dice)
    if within_the_roll and any(leg.end == OFF and leg.start < roll.high for leg in legs):
        return f"{roll} cannot do that: a larger die bears off only from your highest occupied point."
    return f"{roll} cannot play {' '.join(map(str, legs))}: each die is used once, for its own number."


def _why_unfinished(roll: Roll, playable: int) -> str:
    if roll.is_double:
        return f"{playable} moves of {roll.high} can be played, so you must play them all."
    if playable == 2:
        return "Both dice can be played, so you must play both."
    return f"Only one die can be played, so it must be the larger: the {roll.high}."
