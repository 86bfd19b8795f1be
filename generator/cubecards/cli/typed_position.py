"""The value of --position."""

import os
import sys
from pathlib import Path

from cubecards.errors import CubecardsError
from cubecards.formats.positions import LONGEST_TEXT, read_position
from cubecards.formats.text import decode
from cubecards.maths.position import Position
from cubecards.project.folders import read_file


def typed_position(text: str) -> Position:
    """An ID or a text that holds one, a file of either, or '-' for standard input."""
    if text == "-":
        text = decode(sys.stdin.buffer.read(4 * LONGEST_TEXT + 8), "standard input") if sys.stdin else ""
        if not text.strip():
            raise CubecardsError(
                "Standard input is closed or empty. Pipe an ID into it, or give the ID in place of '-'."
            )
    elif os.path.lexists(text):
        text = decode(read_file(Path(text), text), text)
    try:
        return read_position(text)
    except CubecardsError as error:
        if "|BAR|" not in text or text.count("XGID") != 1:
            raise
        raise CubecardsError(
            *error.faults, "eXtreme Gammon can put the players' names into the ID. Ctrl+Shift+C copies the ID alone."
        ) from None
