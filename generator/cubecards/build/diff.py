"""What differs between two built folders: the figures, and the cards."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from cubecards.build.edition import BuiltCard, Data, Edition, read_edition
from cubecards.errors import Faults

DECK, POCKET = "cards/deck.pdf", "cards/pocket.pdf"
# Two machines may disagree in the last digits of a float.
_NOISE = 1e-12

Status = Literal["added", "removed", "changed"]


@dataclass(frozen=True)
class Change:
    """None stands for no figure."""

    label: str
    old: float | None
    new: float | None
    length: int
    """The shortest match in which it is met. 0 for money."""

    @property
    def size(self) -> float:
        return 0 if self.old is None or self.new is None else abs(self.new - self.old)


@dataclass(frozen=True)
class DataChange:
    path: str
    title: str
    status: Status
    chances: bool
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
    sheets: list[str]


@dataclass(frozen=True)
class Difference:
    old: Edition
    new: Edition
    data: list[DataChange]
    cards: list[CardChange]

    @property
    def changed_cells(self) -> int:
        return sum(len(each.changes) for each in self.data)

    @property
    def reprint(self) -> list[CardChange]:
        return [card for card in self.cards if card.status in ("added", "changed")]

    @property
    def reference(self) -> DataChange | None:
        """From one reference table to another, which changes the match pages and no cell of any table."""
        before, after = (side.tables[0] if side.tables else "" for side in (self.old, self.new))
        if before == after or before not in self.old.data or after not in self.new.data:
            return None
        old, new = self.old.data[before], self.new.data[after]
        return DataChange(after, f"{old.title} to {new.title}", "changed", True, _changes(old, new))

    def played(self, data: DataChange) -> list[Change]:
        """Those that the club's matches, or money play, can reach."""
        return [each for each in data.changes if each.length <= max(self.new.lengths, default=each.length)]


def difference(old: Path, new: Path) -> Difference:
    faults = Faults()
    before, after = read_edition(old, faults), read_edition(new, faults)
    faults.raise_any()
    data, cards = _data_changes(before.data, after.data), _card_changes(before.cards, after.cards)
    return Difference(before, after, list(data), list(cards))


def _data_changes(old: dict[str, Data], new: dict[str, Data]) -> Iterator[DataChange]:
    for path, data in sorted((old | new).items()):
        if changes := _changes(old.get(path), new.get(path)):
            status: Status = "added" if path not in old else "removed" if path not in new else "changed"
            yield DataChange(path, data.title, status, data.chances, changes)


def _changes(old: Data | None, new: Data | None) -> list[Change]:
    before, after = (side.figures if side else {} for side in (old, new))
    changes = []
    for label, figure in (after | before).items():
        was, now = (side[label].value if label in side else None for side in (before, after))
        if was is None or now is None or abs(now - was) > _NOISE:
            changes.append(Change(label, was, now, figure.length))
    return sorted(changes, key=lambda change: -round(change.size, 10))


def _card_changes(old: dict[str, BuiltCard], new: dict[str, BuiltCard]) -> Iterator[CardChange]:
    for path in sorted(new | old, key=lambda path: (path == DECK, path != POCKET)):
        before, after = old.get(path), new.get(path)
        if before and after and (before.stamp, before.pdf) != (after.stamp, after.pdf):
            status: Status | Literal["redrawn"] = "redrawn" if before.stamp == after.stamp else "changed"
            yield CardChange(path, after.title, status, before.stamp, after.stamp, after.sheets)
        elif after and not before:
            yield CardChange(path, after.title, "added", None, after.stamp, after.sheets)
        elif before and not after:
            yield CardChange(path, before.title, "removed", before.stamp, None, [])
