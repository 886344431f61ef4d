"""eXtreme Gammon's and BGBlitz's binary files, through gammonview."""

import struct
import zlib
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any

from trainer.games.readers.written import MAX_BYTES, MatchFileError, WrittenGame, WrittenMatch, WrittenTurn, too_big
from trainer.games.record import Action
from trainer.rules import START, Position, Roll

_XG_HEADER = 8232
_CUBE_ACTIONS: dict[int, Action] = {21: "double", 22: "take", 23: "pass"}


def read_xg(data: bytes) -> WrittenMatch:
    from gvformat import xg

    def convert() -> tuple[Any, str]:
        _unpacks_whole(data[_XG_HEADER + struct.unpack_from("<I", data, 20)[0] :])
        return xg.convert_xg(data), dict(xg.read_xg(data))["header_match"]["player1"]

    return _read(convert, "eXtreme Gammon")


def read_bgf(data: bytes) -> WrittenMatch:
    from gvformat import bgf

    def convert() -> tuple[Any, str]:
        header, _, payload = data.partition(b"\n")
        plain = header + b"\n" + (payload if payload.startswith(b":)") else _unpacks_whole(payload))
        return bgf.convert_bgf(plain), bgf.decode_smile(bgf.read_bgf(plain)[1]).get("nameGreen", "")

    return _read(convert, "BGBlitz")


def _unpacks_whole(packed: bytes) -> bytes:
    """gammonview unpacks without a limit, and reads a stream that is cut short as an empty match."""
    stream = zlib.decompressobj(zlib.MAX_WBITS | 32)
    unpacked = stream.decompress(packed, MAX_BYTES + 1)
    if len(unpacked) > MAX_BYTES:
        raise too_big()
    if not stream.eof:
        raise ValueError("cut short")
    return unpacked


def _read(convert: Callable[[], tuple[Any, str]], program: str) -> WrittenMatch:
    try:
        return _written(*convert())
    except MatchFileError:
        raise
    except Exception:  # gammonview meets damage with whatever exception the bad byte happens to cause.
        raise MatchFileError(f"This {program} file is damaged or cut short.") from None


def _written(document: Any, first_player: str) -> WrittenMatch:
    # gammonview's White is the first name in the alphabet, not in the file.
    white = int(document["player_white"] != first_player)
    names = [document["player_white"], document["player_black"]]
    match = WrittenMatch((names[white], names[1 - white]), document["match_length"], bool(document["jacoby"]))
    match.crawford_rule = bool(document["crawford"])
    if document.get("timestamp"):
        match.date = datetime.fromtimestamp(document["timestamp"], UTC).date().isoformat()
    for game in document["games"]:
        _read_game(match.begin_game(0), game, white)
    return match


def _read_game(written: WrittenGame, game: Any, white: int) -> None:
    for ply in game["plies"]:
        is_white = ply["color"] == 1
        player = white if is_white else 1 - white
        if ply["action_id"] in _CUBE_ACTIONS:
            written.add(WrittenTurn(0, player, _CUBE_ACTIONS[ply["action_id"]]))
        elif ply.get("d1") and ply.get("d2"):
            if not written.turns:
                if _position(ply["ogid_before"], is_white) != START:
                    raise MatchFileError("A game starts from a set-up position, which cannot be imported.")
                scores = [int(field) for field in ply["ogid_before"].split(":")[6:8]]
                written.score = scores[white], scores[1 - white]
            after = _position(ply["ogid_after"], is_white)
            written.add(WrittenTurn(0, player, "move", Roll(ply["d1"], ply["d2"]), after=after))
    if game.get("winner") in (0, 1) and game.get("points_won"):
        written.winner, written.points = white if game["winner"] == 0 else 1 - white, game["points_won"]


def _position(ogid: str, for_white: bool) -> Position:
    """An OGID lists each checker's place in base 36, White's and then Black's, in Black's numbering."""
    whites, blacks = ([int(place, 36) for place in side] for side in ogid.split(":")[:2])
    black_view = Position.of({p: blacks.count(p) for p in blacks}, {p: whites.count(p) for p in whites})
    return black_view.flipped() if for_white else black_view
