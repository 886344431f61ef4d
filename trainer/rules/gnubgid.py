"""GNU Backgammon's Position ID and Match ID. Its player 1 is the bottom player of an XGID."""

import base64
import re

from trainer.rules.dice import Roll
from trainer.rules.errors import ImpossibleError, UnreadableError, quoted
from trainer.rules.position import Position
from trainer.rules.situation import Cube, Owner, Score, Situation

_CENTRE = 3
_PLAYING = 1
_MATCH_BITS = {
    "cube": 4, "owner": 2, "on_roll": 1, "crawford": 1, "state": 3, "to_decide": 1, "doubled": 1,
    "resigned": 2, "die1": 3, "die2": 3, "length": 15, "score0": 15, "score1": 15, "no_jacoby": 1,
}  # fmt: skip


def write_gnubgid(situation: Situation) -> str:
    return f"{_write_position(situation.position)}:{_write_match(situation)}"


def read_gnubgid(text: str) -> Situation:
    position_id, _, match_id = "".join(text.split()).partition(":")
    position = _read_position(_decode(position_id, 14, "Position ID"))
    return _read_match(position, _decode(match_id, 12, "Match ID")) if match_id else Situation(position)


def _encode(bits: int, size: int) -> str:
    return base64.b64encode(bits.to_bytes(size, "little")).decode().rstrip("=")


def _decode(text: str, length: int, name: str) -> int:
    if not re.fullmatch(rf"[A-Za-z0-9+/]{{{length}}}", text):
        raise UnreadableError(f"{quoted(text)} is not a {name}: that is {length} letters, digits, + or /.", text)
    return int.from_bytes(base64.b64decode(text + "=" * (-length % 4)), "little")


def _write_position(position: Position) -> str:
    # The side not on roll comes first, whatever the manual says.
    bits = "".join("1" * side.mine(p) + "0" for side in (position.flipped(), position) for p in range(1, 26))
    return _encode(int(bits[::-1], 2), 10)


def _read_position(bits: int) -> Position:
    stacks = [len(run) for run in f"{bits:080b}"[::-1].split("0")]
    if len(stacks) <= 50 or any(stacks[50:]):
        raise ImpossibleError("This Position ID holds more than 15 checkers for a side.")
    return Position.of({p: stacks[24 + p] for p in range(1, 26)}, {25 - p: stacks[p - 1] for p in range(1, 26)})


def _write_match(situation: Situation) -> str:
    roller, cube, roll = int(situation.bottom), situation.cube, situation.roll
    score = situation.score if roller == 0 else situation.score.flipped()
    fields = {
        "cube": cube.value.bit_length() - 1,
        "owner": {Owner.CENTRE: _CENTRE, Owner.ROLLER: roller, Owner.OPPONENT: 1 - roller}[cube.owner],
        "on_roll": roller,
        "crawford": score.crawford,
        "state": _PLAYING,
        "to_decide": roller ^ situation.doubled,
        "doubled": situation.doubled,
        "die1": roll.high if roll else 0,
        "die2": roll.low if roll else 0,
        "length": score.length,
        "score0": score.mine,
        "score1": score.theirs,
        "no_jacoby": score.is_money and not score.jacoby,
    }
    bits = 0
    for name, width in reversed(_MATCH_BITS.items()):
        bits = bits << width | fields.get(name, 0)
    return _encode(bits, 9)


def _read_match(position: Position, bits: int) -> Situation:
    field = {}
    for name, width in _MATCH_BITS.items():
        field[name] = bits & (1 << width) - 1
        bits >>= width
    roller = field["on_roll"]
    owners = {_CENTRE: Owner.CENTRE, roller: Owner.ROLLER, 1 - roller: Owner.OPPONENT}
    if field["owner"] not in owners:
        raise ImpossibleError("This Match ID gives the cube to neither player and not to the centre.")
    roll = Roll(field["die1"], field["die2"]) if field["die1"] or field["die2"] else None
    if roll and field["doubled"]:
        raise ImpossibleError("This Match ID has both a double on offer and dice rolled.")
    points = field[f"score{roller}"], field[f"score{1 - roller}"]
    score = Score(field["length"], *points, bool(field["crawford"]), not field["no_jacoby"])
    cube = Cube(2 ** field["cube"], owners[field["owner"]])
    return Situation(position, roll, cube, score, bool(field["doubled"]), bottom=roller == 1)
