"""What differs between two built folders: the figures, and the cards."""

import json
import math
import os
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path, PurePath
from typing import Any, Literal, TypeVar

from cubecards.build.record import RECORD, read_record
from cubecards.errors import CubecardsError, Fault, Faults
from cubecards.maths.score import Score
from cubecards.project.folders import read_file

FORMAT = 1
CARDS, DECK = "cards/cards.json", "cards/deck.pdf"
# Two machines may disagree in the last digits of a float.
_NOISE = 1e-12

T = TypeVar("T")
Status = Literal["added", "removed", "changed"]


@dataclass(frozen=True)
class Change:
    """None stands for no figure."""

    label: str
    old: float | None
    new: float | None

    @property
    def size(self) -> float:
        return 0 if self.old is None or self.new is None else abs(self.new - self.old)


@dataclass(frozen=True)
class DataChange:
    path: str
    title: str
    status: Status
    chances: bool
    """Whether it is a match equity table, whose figures run from 0 to 1."""
    changes: list[Change]
    """The largest first."""


@dataclass(frozen=True)
class CardChange:
    path: str
    title: str
    status: Status | Literal["redrawn"]
    """A card that is redrawn says the same as before, in a PDF that differs."""
    old_stamp: str | None
    new_stamp: str | None


@dataclass(frozen=True)
class Difference:
    data: list[DataChange]
    cards: list[CardChange]

    @property
    def changed_cells(self) -> int:
        return sum(len(each.changes) for each in self.data)

    @property
    def reprint(self) -> list[CardChange]:
        return [card for card in self.cards if card.status in ("added", "changed")]


@dataclass(frozen=True)
class _Data:
    title: str
    chances: bool
    figures: dict[str, float]


@dataclass(frozen=True)
class _Card:
    title: str
    stamp: str
    pdf: bytes


def difference(old: Path, new: Path) -> Difference:
    faults = Faults()
    editions = [_edition(folder, faults) for folder in (old, new)]
    faults.raise_any()
    (old_data, old_cards), (new_data, new_cards) = editions
    return Difference(list(_data_changes(old_data, new_data)), list(_card_changes(old_cards, new_cards)))


def _data_changes(old: dict[str, _Data], new: dict[str, _Data]) -> Iterator[DataChange]:
    for path, data in sorted((old | new).items()):
        before, after = (side[path].figures if path in side else {} for side in (old, new))
        pairs = (Change(label, before.get(label), after.get(label)) for label in after | before)
        changes = [pair for pair in pairs if pair.size > _NOISE or None in (pair.old, pair.new)]
        if changes:
            changes.sort(key=lambda change: -round(change.size, 10))
            status: Status = "added" if path not in old else "removed" if path not in new else "changed"
            yield DataChange(path, data.title, status, data.chances, changes)


def _card_changes(old: dict[str, _Card], new: dict[str, _Card]) -> Iterator[CardChange]:
    for path in sorted(new | old, key=lambda path: path == DECK):
        before, after = old.get(path), new.get(path)
        if before and after and (before.stamp, before.pdf) != (after.stamp, after.pdf):
            same = before.stamp == after.stamp
            yield CardChange(path, after.title, "redrawn" if same else "changed", before.stamp, after.stamp)
        elif after and not before:
            yield CardChange(path, after.title, "added", None, after.stamp)
        elif before and not after:
            yield CardChange(path, before.title, "removed", before.stamp, None)


def _edition(folder: Path, faults: Faults) -> tuple[dict[str, _Data], dict[str, _Card]]:
    data: dict[str, _Data] = {}
    cards: dict[str, _Card] = {}
    if not any(os.path.isfile(folder / mark) for mark in (RECORD, CARDS)):  # noqa: PTH113 (never raises)
        cure = "Give a folder that 'cubecards build' wrote, such as output."
        faults.found.append(Fault(f"There is no build here. {cure}", str(folder)))
        return data, cards
    with faults.gather():
        for path in _data_paths(folder):
            with faults.gather():
                data[path] = _read(folder / path, _data)
    with faults.gather():
        for path, (title, stamp) in _read(folder / CARDS, _listed_cards).items():
            cards[path] = _Card(title, stamp, read_file(folder / path, str(folder / path)))
    return data, cards


def _data_paths(folder: Path) -> list[str]:
    """By the record, which knows the build's files from anybody else's. A copy from a host may have lost it."""
    file = folder / RECORD
    record = read_record(read_file(file, str(file)), str(file)) if file.exists() else None
    paths = record.files if record else (path.relative_to(folder).as_posix() for path in folder.glob("data/**/*"))
    return [path for path in paths if re.fullmatch(r"data/(figures/)?[^/]+\.json", path)]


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


def _data(found: Any) -> _Data:
    chances = "figures" not in found
    given = _table_figures(found) if chances else found["figures"]
    figures = {label: float(figure) for label, figure in given.items() if figure is not None}
    if not all(map(math.isfinite, figures.values())):
        raise ValueError
    return _Data(str(found["title"]), chances, figures)


def _table_figures(table: Any) -> dict[str, float | None]:
    figures = {
        str(Score(mine, theirs)): chance
        for mine, row in enumerate(table["pre_crawford"], 1)
        for theirs, chance in enumerate(row, 1)
    }
    for needs, chance in enumerate(table["post_crawford"], 1):
        figures[f"{needs}-away 1-away, post-Crawford"] = chance
    for needs, chance in enumerate(table.get("post_crawford_theirs", [])[1:], 2):
        figures[f"1-away {needs}-away, post-Crawford"] = None if chance is None else 1 - chance
    return figures


def _listed_cards(found: Any) -> dict[str, tuple[str, str]]:
    return {f"cards/{PurePath(card['pdf']).name}": (str(card["title"]), str(card["stamp"])) for card in found["cards"]}
