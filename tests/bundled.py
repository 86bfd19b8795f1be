"""The bundled content, loaded once for the tests that only read it."""

from fractions import Fraction

import pytest

from cubecards.errors import CubecardsError
from cubecards.project.project import Project
from machine import ROOT

PROJECT = Project(ROOT)
KAZAROSS = PROJECT.table("kazaross-xg2")


def in_percent(published):
    """Equal to any chance that rounds to this published percentage."""
    places = len(published.partition(".")[2])
    return pytest.approx(float(Fraction(published)) / 100, abs=0.5001 * 10 ** (-places - 2))


def refusal(call, *arguments, **options):
    """The error that the call must raise."""
    with pytest.raises(CubecardsError) as caught:
        call(*arguments, **options)
    return caught.value


def write(folder, path, text, encoding="utf-8"):
    (folder / path).parent.mkdir(parents=True, exist_ok=True)
    (folder / path).write_bytes(text.encode(encoding))
