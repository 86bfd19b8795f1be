"""Answers go to standard output; warnings and errors to standard error."""

import json
import re
from collections.abc import Mapping
from fractions import Fraction

import click

# Terminal text gets copied into other programs, which know only the plain signs.
_PLAIN = str.maketrans({"−": "-", "–": "-", "’": "'", "×": "x", "÷": "/"})


def say(*lines: str) -> None:
    click.echo(_harmless("\n".join(lines).translate(_PLAIN)))


def say_json(answer: Mapping[str, object]) -> None:
    """Fractions are printed as plain numbers."""
    click.echo(json.dumps(answer, default=_as_number, allow_nan=False))


def warn(*messages: object, label: str = "Warning") -> None:
    for message in messages:
        click.echo(_harmless(f"{label}: {message}"), err=True)


def _harmless(text: str) -> str:
    """A title from a file must not steer the terminal."""
    return re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", " ", text)


def _as_number(value: object) -> float:
    if isinstance(value, Fraction):
        return float(value)
    raise TypeError(f"{value!r} has no JSON form")
