"""What a command costs: CPU, wall time and peak memory."""

import ctypes
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

_PR_SET_CHILD_SUBREAPER = 36


@dataclass(frozen=True)
class Cost:
    cpu: float
    """Seconds, user and system, of the command and every process that it starts."""
    wall: float
    megabytes: float
    """The peak of the largest single process."""


def measure(command: Sequence[str | Path], cwd: Path | None = None, input: str = "") -> Cost:
    """Runs the command once, and raises if it fails. Start no other process meanwhile: every child is waited for."""
    if sys.platform == "linux":
        # A browser leaves orphans, whose CPU is counted only if they are handed to this process.
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    # Installed programs run from compiled bytecode.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    with tempfile.TemporaryFile("w+") as given, tempfile.TemporaryFile("w+") as printed:
        given.write(input)
        given.seek(0)
        start = time.perf_counter()
        process = subprocess.Popen(command, cwd=cwd, env=environment, stdin=given, stdout=printed, stderr=printed)
        _, status, usage = os.wait4(process.pid, 0)
        wall, usages = time.perf_counter() - start, [usage]
        process.returncode = os.waitstatus_to_exitcode(status)
        with suppress(ChildProcessError):
            while True:
                usages.append(os.wait4(-1, 0)[2])
        if process.returncode:
            printed.seek(0)
            raise RuntimeError(f"{command[0]} failed with status {process.returncode}:\n{printed.read()}")
    peak = max(usage.ru_maxrss for usage in usages) / (2**20 if sys.platform == "darwin" else 2**10)
    return Cost(sum(usage.ru_utime + usage.ru_stime for usage in usages), wall, peak)


def best_of(runs: int, command: Sequence[str | Path], cwd: Path | None = None, input: str = "") -> Cost:
    """The least of each cost over several runs, since other work on the machine can only add to it."""
    costs = [measure(command, cwd, input) for _ in range(runs)]
    return Cost(min(c.cpu for c in costs), min(c.wall for c in costs), min(c.megabytes for c in costs))
