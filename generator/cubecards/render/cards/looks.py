"""How the style sheet sets each kind of text, read from a specimen that WeasyPrint has laid out."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cubecards.render.cards.drawing import Face, Text
from cubecards.render.cards.placed_text import Printed
from cubecards.render.cards.typesetting import BOLD, LIGHT, STRONG, TextRun

_TAGS = ("", BOLD, STRONG, LIGHT)
_SIZE, _WIDTH = 10, 100


class RunLook(NamedTuple):
    colour: str
    bold: bool
    kerned: bool
    scale: float
    """Of its text's size."""


class Look(NamedTuple):
    align: float
    """From 0 for flush left to 1 for flush right."""
    by_tag: dict[str, RunLook]


def specimen(kinds: Sequence[str]) -> Face:
    """A line of each kind, with a run of each tag."""
    line = tuple(TextRun("0", tag) for tag in _TAGS)
    return Face(tuple(Text(kind, 0, 0, _WIDTH, _SIZE, _SIZE, (line,)) for kind in kinds), (), ())


def looks_of(kinds: Sequence[str], printed: Sequence[Printed]) -> Iterator[tuple[str, Look]]:
    for index, kind in enumerate(kinds):
        runs = [run for run in printed if run.planned == index]
        before, after = runs[0].x, _WIDTH - runs[-1].x - runs[-1].width
        looks = (RunLook(run.colour, run.bold, run.kerned, round(run.size / _SIZE, 4)) for run in runs)
        yield kind, Look(round(before / (before + after), 2), dict(zip(_TAGS, looks, strict=True)))
