"""Match files, told apart by content. Each reader gives what is written; `replay` checks it by the rules."""

import re

from trainer.games.readers.mat import read_mat
from trainer.games.readers.packed import read_bgf, read_xg
from trainer.games.readers.replay import replay
from trainer.games.readers.sgf import read_sgf
from trainer.games.readers.written import MAX_BYTES, MatchFileError, too_big
from trainer.games.record import MatchRecord
from trainer.text import decode

__all__ = ["MAX_BYTES", "MatchFileError", "read_match"]


def read_match(data: bytes) -> MatchRecord:
    if len(data) > MAX_BYTES:
        raise too_big()
    if data.startswith(b"RGMH"):
        return replay(read_xg(data))
    if re.match(rb'\s*\{[^\n]{0,200}"BGF"', data):
        return replay(read_bgf(data))
    text = decode(data)
    return replay(read_sgf(text) if re.match(r"\s*\(\s*;", text) else read_mat(text))
