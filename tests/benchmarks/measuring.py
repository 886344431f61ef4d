"""Timing, memory, and the rows of the table."""

import subprocess
import threading
import time
from pathlib import Path
from typing import NamedTuple


class Row(NamedTuple):
    """`target` is a ratio to `reference`, or without one a limit on `measured` itself."""

    what: str
    measured: float
    unit: str
    target: float
    reference: float | None = None

    def __str__(self):
        if self.reference is None:
            cells = ["", "", f"{self.target:g} {self.unit}", self.measured]
        else:
            ratio = self.measured / self.reference
            cells = [f"{self.reference:.3g} {self.unit}", f"{ratio:.2f}", f"{self.target:g}", ratio]
        cells[-1] = "met" if cells[-1] <= self.target else "**missed**"
        return f"| {self.what} | {self.measured:.3g} {self.unit} | {' | '.join(cells)} |"


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def p95(values):
    return sorted(values)[int(0.95 * len(values))]


def megabytes(pid):
    """Resident, with every process that it has started."""
    try:
        own = int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * 4096 / 1e6
        children = [
            child for task in Path(f"/proc/{pid}/task").iterdir() for child in (task / "children").read_text().split()
        ]
    except OSError:
        return 0
    return own + sum(map(megabytes, children))


def run_measured(command, **options):
    """Its seconds, and its peak megabytes."""
    start, peak = time.perf_counter(), [0]
    process = subprocess.Popen(
        command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, **options
    )

    def watch():
        while process.returncode is None:
            peak.append(megabytes(process.pid))
            time.sleep(0.1)

    threading.Thread(target=watch, daemon=True).start()
    assert process.wait() == 0, command
    return time.perf_counter() - start, max(peak)
