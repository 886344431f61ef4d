"""The engine in a process of its own, so that its hangs, crashes and memory are not the app's."""

import contextlib
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import Any, cast

from trainer.analysis.evaluation import CubeEquities, EngineError, Evaluation
from trainer.rules import Position, Situation

TIME_LIMIT = 30.0
_COMMAND = (sys.executable, "-m", "trainer.analysis.worker")
_STILL_WORKS = "Nothing was marked wrong, and stored cards still work."


class EngineWorker:
    """Starts when first asked, and again after a failure. A `background` worker yields the processor."""

    def __init__(
        self,
        threads: int = 2,
        background: bool = False,
        time_limit: float = TIME_LIMIT,
        command: Sequence[str] = _COMMAND,
    ) -> None:
        self._command = [*command, str(threads), str(int(background))]
        self._time_limit = time_limit
        self._lock = threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None

    def evaluate(self, situation: Situation, afters: Sequence[Position], depth: int) -> list[Evaluation]:
        return cast(list[Evaluation], self._ask("evaluate", situation, list(afters), depth))

    def cube(self, situation: Situation, depth: int) -> CubeEquities:
        return cast(CubeEquities, self._ask("cube", situation, depth))

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            process.kill()
            with contextlib.suppress(OSError, ValueError):
                process.communicate()

    def _ask(self, *request: Any) -> Any:
        with self._lock:
            process = self._running()
            assert process.stdin and process.stdout
            watchdog = threading.Timer(self._time_limit, process.kill)
            watchdog.daemon = True
            watchdog.start()
            try:
                pickle.dump(request, process.stdin)
                process.stdin.flush()
                reply = pickle.load(process.stdout)
            except (OSError, EOFError, ValueError, pickle.UnpicklingError):
                self.close()
                timed_out = watchdog.finished.wait(0.05)
                cause = f"gave no answer in {self._time_limit:g} seconds" if timed_out else "stopped"
                raise EngineError(f"The engine {cause}. {_STILL_WORKS} Try again to restart it.") from None
            finally:
                watchdog.cancel()
        if isinstance(reply, Exception):
            raise reply
        return reply

    def _running(self) -> subprocess.Popen[bytes]:
        if self._process is None or self._process.poll() is not None:
            self.close()
            try:
                self._process = subprocess.Popen(
                    self._command,
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.DEVNULL,
                    cwd=Path(__file__).parents[2],
                )
            except OSError as error:
                raise EngineError(f"The engine cannot start: {error.strerror}. {_STILL_WORKS}") from None
        return self._process


def _serve(threads: int, background: bool) -> None:
    # The engine's own printing must not land among the replies.
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    if background and hasattr(os, "nice"):
        os.nice(15)
    engine = None
    with contextlib.suppress(EOFError, KeyboardInterrupt, BrokenPipeError):
        while True:
            method, *arguments = pickle.load(sys.stdin.buffer)
            try:
                from trainer.analysis.sage import Sage

                engine = engine or Sage(threads)
                reply = getattr(engine, method)(*arguments)
            except Exception as error:
                cause = f"failed: {error}" if engine else f"cannot start ({error}); on x86 it needs AVX2"
                reply = EngineError(f"The engine {cause.rstrip('.')}. {_STILL_WORKS}")
            pickle.dump(reply, replies)
            replies.flush()


if __name__ == "__main__":
    _serve(int(sys.argv[1]), sys.argv[2] == "1")
