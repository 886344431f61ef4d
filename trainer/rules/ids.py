"""Tells the two kinds of ID apart, alone or in pasted text."""

import re

from trainer.rules.errors import UnreadableError, quoted
from trainer.rules.gnubgid import read_gnubgid
from trainer.rules.situation import Situation
from trainer.rules.xgid import read_xgid, write_xgid

MAX_LENGTH = 20_000

_B64 = "[A-Za-z0-9+/]"
_XGID = re.compile(r"(?i)(?:xgid\s*[=:]\s*[^\s:]{1,40}|(?<![\w-])[a-z-]{26})(?::-?\w*){1,12}")
_POSITION_ID = re.compile(rf"(?i)position\s*id\s*:?\s*({_B64}{{14}})(?!{_B64})")
_MATCH_ID = re.compile(rf"(?i)match\s*id\s*:?\s*({_B64}+)")
_BOTH_IDS = re.compile(rf"(?<!{_B64})({_B64}{{14}})\s*:\s*({_B64}{{12}})(?!{_B64})")


def read_id(text: str) -> Situation:
    """An XGID or a GNU Backgammon ID, by itself or in the text that those programs copy."""
    if len(text) > MAX_LENGTH:
        raise UnreadableError(f"Text that holds an ID is at most {MAX_LENGTH:,} characters long.")
    text = text.replace("\ufeff", "").replace("\u200b", "").strip().strip("\"'`“”").strip()
    if found := _XGID.search(re.sub(r"[ \t]*:[ \t]*", ":", text)):
        return read_xgid(found[0])
    if found := _BOTH_IDS.search(text):
        return read_gnubgid(f"{found[1]}:{found[2]}")
    if found := _POSITION_ID.search(text):
        match_id = _MATCH_ID.search(text)
        return read_gnubgid(f"{found[1]}:{match_id[1] if match_id else ''}")
    if text.lower().startswith("xgid") or text.count(":") > 2:
        return read_xgid(text)
    if found := re.fullmatch(rf"({_B64}{{14}})(?:[:\s]\s*(\S*))?", text):
        return read_gnubgid(f"{found[1]}:{found[2] or ''}")
    raise UnreadableError(f"{quoted(text)} is neither an XGID nor a GNU Backgammon ID.", text)


def decision_key(situation: Situation) -> str:
    """The same text for the same decision, whatever the form of its ID."""
    return write_xgid(situation.canonical()).removeprefix("XGID=")
