"""One build at a time in an output folder. The system frees the lock when a build is killed."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


@contextmanager
def locked(folder: Path, waiting: Callable[[], None]) -> Iterator[None]:
    """Makes the folder if need be, and takes it away again if the block leaves it empty."""
    handle = None
    while handle is None:
        made = [place for place in (folder, *folder.parents) if not place.exists()]
        folder.mkdir(parents=True, exist_ok=True)
        # A build that failed meanwhile may have taken the folder away.
        with suppress(FileNotFoundError):
            handle = _lock(folder, waiting)
    try:
        yield
    finally:
        for place in made:
            with suppress(OSError):
                place.rmdir()
        os.close(handle)


if sys.platform == "win32":

    def _lock(folder: Path, waiting: Callable[[], None]) -> int | None:
        """Windows cannot lock a folder, so a file among the temporary ones stands for it."""
        import msvcrt
        import tempfile
        import time

        from cubecards.build.record import digest_of

        name = f"cubecards-{digest_of(os.path.normcase(folder))}.lock"
        handle = os.open(Path(tempfile.gettempdir(), name), os.O_CREAT | os.O_RDWR)
        while True:
            with suppress(PermissionError):
                msvcrt.locking(handle, msvcrt.LK_NBLCK, 1)
                folder.mkdir(parents=True, exist_ok=True)
                return handle
            waiting()
            time.sleep(0.2)

else:

    def _lock(folder: Path, waiting: Callable[[], None]) -> int | None:
        """None if the folder was replaced during the wait."""
        import fcntl

        handle = os.open(folder, os.O_RDONLY)
        try:
            try:
                fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                waiting()
                fcntl.flock(handle, fcntl.LOCK_EX)
            if folder.exists() and os.path.samestat(os.fstat(handle), folder.stat()):
                return os.dup(handle)
            return None
        finally:
            os.close(handle)
