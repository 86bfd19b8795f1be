"""Answers go to standard output; warnings and errors to standard error."""

import errno
import json
import re
import sys
from collections.abc import Mapping
from contextlib import suppress
from fractions import Fraction
from typing import NoReturn

import click

# Terminal text gets copied into other programs, which know only the plain signs.
_PLAIN = str.maketrans({"−": "-", "–": "-", "’": "'", "×": "x", "÷": "/", "½": "1/2"})


def say(*lines: str) -> None:
    click.echo(plain(*lines))


def plain(*lines: str) -> str:
    return _harmless("\n".join(lines).translate(_PLAIN))


def say_json(answer: Mapping[str, object]) -> None:
    """Fractions are printed as plain numbers."""
    click.echo(json.dumps(answer, default=_as_number, allow_nan=False))


def warn(*messages: object, label: str = "Warning") -> None:
    for message in messages:
        click.echo(_harmless(f"{label}: {message}"), err=True)


def give_up(error: OSError) -> NoReturn:
    if error.filename is None and error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO, errno.EBADF):
        problem = f"The output cannot be written ({error.strerror}). Free some space, or send it elsewhere."
    else:
        problem = (
            f"{error.filename or 'The current folder'} cannot be used ({error.strerror}). Check that you can open it."
        )
    with suppress(OSError):
        warn(problem, label="Error")
    # Python would try to write the rest as it exits, and complain again.
    for stream in filter(None, (sys.stdout, sys.stderr)):
        with suppress(OSError):
            stream.close()
    sys.exit(1)


def _harmless(text: str) -> str:
    """A title from a file must not steer the terminal."""
    return re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", " ", text)


def _as_number(value: object) -> float:
    if isinstance(value, Fraction):
        return float(value)
    raise TypeError(f"{value!r} has no JSON form")
