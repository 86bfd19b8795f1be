"""One build at a time in an output folder, whoever runs it. The system frees the lock when a build is killed.

The lock lies with the folder, so that is made first, and is removed again if the build leaves it empty.
"""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from cubecards.build.record import LOCK


@contextmanager
def _folder_locked(folder: Path, waiting: Callable[[], None]) -> Iterator[None]:
    """Locks the folder itself, so that there is no file for one user to own."""
    import fcntl

    new = _missing(folder)
    while True:
        folder.mkdir(parents=True, exist_ok=True)
        handle = os.open(folder, os.O_RDONLY)
        try:
            try:
                fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                waiting()
                fcntl.flock(handle, fcntl.LOCK_EX)
            # The build that it waited for may have failed, and removed the folder.
            if folder.exists() and os.path.samestat(os.fstat(handle), folder.stat()):
                try:
                    yield
                finally:
                    _remove_empty(new)
                return
            new = _missing(folder)
        finally:
            os.close(handle)


@contextmanager
def _file_locked(folder: Path, waiting: Callable[[], None]) -> Iterator[None]:
    """Windows locks only files, and removes none that another build has open."""
    new, lock = _missing(folder), FileLock(folder / LOCK)
    while not lock.is_locked:
        folder.mkdir(parents=True, exist_ok=True)
        try:
            _acquire(lock, waiting)
        except FileNotFoundError:
            # The build that it waited for removed the folder, which it had left empty.
            if folder.exists():
                raise
            new = _missing(folder)
    try:
        yield
    finally:
        lock.release()
        with suppress(OSError):
            (folder / LOCK).unlink()
        _remove_empty(new)


locked = _file_locked if sys.platform == "win32" else _folder_locked


def _acquire(lock: BaseFileLock, waiting: Callable[[], None]) -> None:
    try:
        lock.acquire(blocking=False)
    except Timeout:
        waiting()
        lock.acquire()


def _missing(folder: Path) -> list[Path]:
    return [place for place in (folder, *folder.parents) if not os.path.lexists(place)]


def _remove_empty(folders: list[Path]) -> None:
    for folder in folders:
        with suppress(OSError):
            folder.rmdir()
