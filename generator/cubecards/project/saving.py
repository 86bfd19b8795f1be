"""Writes one file for the user."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from cubecards.errors import CubecardsError, Fault


def write_whole(path: Path, data: bytes, shown: str) -> None:
    """Whole or not at all: a failure or Ctrl+C leaves any old file as it was, and no new folder behind."""
    path = Path(os.path.realpath(path))
    new_folders = [folder for folder in path.parents if not os.path.lexists(folder)]
    staged = path.with_name(f".cubecards-{os.getpid()}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with staged.open("wb") as opened:
            opened.write(data)
            os.fsync(opened.fileno())
        if path.exists():
            shutil.copymode(path, staged)
        staged.replace(path)
    except BaseException as error:
        for remove in (staged.unlink, *(folder.rmdir for folder in new_folders)):
            with suppress(OSError):
                remove()
        if not isinstance(error, OSError):
            raise
        cure = "Check that you may write there, and that no other program has it open."
        raise CubecardsError(Fault(f"The file cannot be written ({error.strerror}). {cure}", shown)) from None
