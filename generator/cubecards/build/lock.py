"""One build at a time in an output folder. The system frees the lock when a build is killed."""

import os
import tempfile
from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path

from filelock import FileLock, Timeout

from cubecards.build.record import digest_of


def locked(folder: Path, waiting: Callable[[], None]) -> AbstractContextManager[object]:
    """The lock's file stays out of the folder, which is published as it is."""
    lock = FileLock(Path(tempfile.gettempdir(), f"cubecards-{digest_of(os.path.normcase(folder))}.lock"), mode=0o666)
    try:
        return lock.acquire(blocking=False)
    except Timeout:
        waiting()
        return lock.acquire()
