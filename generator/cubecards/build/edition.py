"""A built folder, read back: its figures, its cards, and what the club chose to show."""

import json
import math
import os
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path, PurePath
from typing import Any, NamedTuple, TypeVar

from cubecards.build.record import RECORD, read_record
from cubecards.errors import CubecardsError, Fault, Faults
from cubecards.maths.score import Score
from cubecards.project.folders import read_file

FORMAT = 1
CARDS, CHOICES = "cards/cards.json", "edition.json"

T = TypeVar("T")


class BuiltFigure(NamedTuple):
    value: float
    length: int
    """The shortest match in which it is met. 0 for money."""


class BuiltPosition(NamedTuple):
    name: str
    action: str
    figures: dict[str, float]


@dataclass(frozen=True)
class Data:
    title: str
    chances: bool
    """Whether it is a match equity table, whose figures run from 0 to 1."""
    figures: dict[str, BuiltFigure]
    positions: dict[str, BuiltPosition] | None = None
    """By their IDs, if it is a set."""


@dataclass(frozen=True)
class BuiltCard:
    title: str
    stamp: str
    sheets: list[str]
    """The files that hold it laid out on A4 or Letter."""
    pdf: bytes


@dataclass
class Edition:
    data: dict[str, Data] = field(default_factory=dict)
    cards: dict[str, BuiltCard] = field(default_factory=dict)
    lengths: list[int] = field(default_factory=list)
    tables: list[str] = field(default_factory=list)
    """The data files behind the match pages, the reference's first. Release 1.0 did not say."""


def read_edition(folder: Path, faults: Faults) -> Edition:
    edition = Edition()
    if not any(os.path.isfile(folder / mark) for mark in (RECORD, CARDS, CHOICES)):  # noqa: PTH113 (never raises)
        cure = "Give a folder that 'cubecards build' wrote, such as output."
        faults.found.append(Fault(f"There is no build here. {cure}", str(folder)))
        return edition
    paths = []
    with faults.gather():
        paths = _paths(folder)
        for path in paths:
            with faults.gather():
                if re.fullmatch(r"data/(figures/)?[^/]+\.json", path):
                    edition.data[path] = _read(folder / path, _data)
                elif match := re.fullmatch(r"match/([0-9]{1,2})/index\.html", path):
                    edition.lengths = sorted([*edition.lengths, int(match[1])])
                elif path == CHOICES:
                    edition.tables = _read(folder / path, _tables)
    if CHOICES in paths and not any(path.startswith("cards/") for path in paths):
        return edition  # It was built with --no-cards.
    with faults.gather():
        for path, listed in _read(folder / CARDS, _listed_cards).items():
            edition.cards[path] = BuiltCard(*listed, read_file(folder / path, str(folder / path)))
    return edition


def _paths(folder: Path) -> list[str]:
    """By the record, which knows the build's files from anybody else's. A copy from a host may have lost it."""
    file = folder / RECORD
    if file.exists() and (record := read_record(read_file(file, str(file)), str(file))):
        return list(record.files)
    patterns = ("data/**/*", "match/*/*", "cards/*", CHOICES)
    return [path.relative_to(folder).as_posix() for pattern in patterns for path in folder.glob(pattern)]


def _read(file: Path, reader: Callable[[Any], T]) -> T:
    data = read_file(file, str(file))
    try:
        found = json.loads(data)
        if found.get("format", FORMAT) <= FORMAT:
            return reader(found)
        problem = f"Format {found['format']} is from a newer cubecards. Upgrade cubecards."
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError, OverflowError):
        problem = "This file is not as cubecards wrote it. Build the folder again."
    raise CubecardsError(Fault(problem, str(file)))


def _tables(found: Any) -> list[str]:
    return [f"data/{name}.json" for name in (found["table"], *found["formulas"])]


def _data(found: Any) -> Data:
    if "positions" in found:
        return _position_set(found)
    chances = "figures" not in found
    given = _table_figures(found) if chances else ((label, value, 0) for label, value in found["figures"].items())
    figures = {label: BuiltFigure(float(value), length) for label, value, length in given if value is not None}
    if not all(math.isfinite(figure.value) for figure in figures.values()):
        raise ValueError
    return Data(str(found["title"]), chances, figures)


def _position_set(found: Any) -> Data:
    positions = {}
    for number, each in enumerate(found["positions"], 1):
        given = {"no_double": each["no_double"], "double_take": each["double_take"], **each["chances"]}
        values = {name.replace("_", " "): float(value) for name, value in given.items() if value is not None}
        if not all(map(math.isfinite, values.values())):
            raise ValueError
        name = f"{number}. {each['title']}" if each.get("title") else str(number)
        positions[str(each["id"])] = BuiltPosition(name, str(each["action"]), values)
    figures = {
        f"{position_id}, {name}": BuiltFigure(value, 0)
        for position_id, position in positions.items()
        for name, value in position.figures.items()
    }
    return Data(str(found["title"]), False, figures, positions)


def _table_figures(table: Any) -> Iterator[tuple[str, float | None, int]]:
    for mine, row in enumerate(table["pre_crawford"], 1):
        for theirs, chance in enumerate(row, 1):
            yield str(Score(mine, theirs)), chance, max(mine, theirs)
    # After the Crawford game the trailer has won a point.
    for needs, chance in enumerate(table["post_crawford"], 1):
        yield f"{needs}-away 1-away, post-Crawford", chance, needs + 1
    for needs, chance in enumerate(table.get("post_crawford_theirs", [])[1:], 2):
        yield f"1-away {needs}-away, post-Crawford", None if chance is None else 1 - chance, needs + 1


def _listed_cards(found: Any) -> dict[str, tuple[str, str, list[str]]]:
    return {
        f"cards/{PurePath(card['pdf']).name}": (
            str(card["title"]),
            str(card["stamp"]),
            list(map(str, card.get("sheets", {}).values())),
        )
        for card in found["cards"]
    }
