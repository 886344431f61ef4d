"""Measures each figure beside its reference, in one run: `python -m tests.benchmarks [MATCH_FILE]`.

It needs Linux and gnubg. Without a file it imports a 7-point match that the bot plays against itself.
"""

import sys
import tempfile
from pathlib import Path

from tests.benchmarks import engine, pages


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        match = Path(sys.argv[1]).resolve() if sys.argv[1:] else engine.bot_match_file(folder)
        print("| What | Measured | Reference | Ratio | Target | |\n|---|---|---|---|---|---|")
        for rows in (pages.rows(folder, match), engine.rows(folder, match)):
            for row in rows:
                print(row, flush=True)


main()
