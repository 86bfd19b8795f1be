"""A difference between two builds, as text, Markdown or JSON."""

import re
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field, replace

from cubecards.build.diff import DECK, POCKET, CardChange, Change, DataChange, Difference
from cubecards.build.edition import BuiltPosition
from cubecards.render.terminal.text import aligned
from cubecards.views.figures import count, listed, number

_MOST_ROWS = 8


@dataclass(frozen=True)
class _Part:
    heading: str
    note: str = ""
    rows: list[tuple[str, ...]] = field(default_factory=list)
    """The first names the columns."""
    figures: bool = False


def as_json(difference: Difference) -> dict[str, object]:
    return {
        "changed_cells": difference.changed_cells,
        "reprint": [card.path for card in difference.reprint],
        "cards": [asdict(card) for card in difference.cards],
        "data": [
            {"path": data.path, "title": data.title, "status": data.status, "changes": _as_objects(data.changes)}
            for data in difference.data
        ],
    }


def _as_objects(changes: list[Change]) -> list[dict[str, object]]:
    return [{"label": change.label, "old": change.old, "new": change.new} for change in changes]


def as_text(difference: Difference) -> list[str]:
    lines = [_verdict(difference)]
    for part in _parts(difference):
        rows = aligned(part.rows, left=1 if part.figures else len(part.rows[0])) if part.rows else []
        lines += ["", part.heading, *(f"  {line}" for line in (part.note, *rows) if line)]
    return lines


def as_markdown(difference: Difference) -> list[str]:
    lines = [f"**{_verdict(difference)}**"]
    for part in _parts(difference):
        lines += ["", f"### {_as_typed(part.heading)}", *(["", _as_typed(part.note)] if part.note else [])]
        if part.rows:
            head, *body = (f"| {' | '.join(map(_as_typed, row))} |" for row in part.rows)
            rule = "| --- |" + (" ---: |" if part.figures else " --- |") * (len(part.rows[0]) - 1)
            lines += ["", head, rule, *body]
    return lines


def _as_typed(text: str) -> str:
    """Whatever Markdown could take for markup or a link becomes a character reference."""
    risky = r"[\\`*_\[\]<>&#|~$@{}]|:(?! )|(?<=www)\."
    return re.sub(risky, lambda found: f"&#{ord(found[0])};", " ".join(text.split()), flags=re.IGNORECASE)


def _verdict(difference: Difference) -> str:
    cells, paths = difference.changed_cells, {card.path for card in difference.reprint}
    cards = len(paths - {DECK, POCKET})
    wanted = [*(["the pocket deck"] if POCKET in paths else []), *([count(cards, "card")] if cards else [])]
    played = sum(len(difference.played(data)) for data in difference.data)
    figures = f"{count(played, 'figure')} changed" if played else "No figure changed"
    figures += f" at the scores of {_matches(difference)}." if played < cells else "."
    if difference.reference:
        figures = "The reference table changed." + (f" Besides that, {figures}" if played else "")
    return f"{figures} Reprint {listed(wanted)}." if wanted else f"{figures} No card needs reprinting."


def _matches(difference: Difference) -> str:
    lengths = difference.new.lengths
    if len(lengths) > 5:
        return f"your matches, up to {lengths[-1]} points"
    return f"your {'matches' if len(lengths) > 1 else 'match'} to {listed(list(map(str, lengths)))}"


def _parts(difference: Difference) -> Iterator[_Part]:
    def listing(heading: str, cards: list[CardChange], note: str = "") -> Iterator[_Part]:
        if cards:
            yield _Part(heading, note, [("Card", "File", "Stamp"), *((c.title, c.path, _stamps(c)) for c in cards)])

    cards = [card for card in difference.cards if card.path != DECK]
    reprint = [card for card in cards if card in difference.reprint]
    sheets = next((card.sheets for card in reprint if card.sheets), [])
    on_paper = f"For a home printer, use the sheets beside these files, such as {' or '.join(sheets)}."
    yield from listing("Cards to reprint", reprint, on_paper if sheets else "")
    yield from listing("Cards no longer made", [card for card in cards if card.status == "removed"])
    redrawn = [card for card in cards if card.status == "redrawn"]
    yield from listing("Cards that may look different", redrawn, "They say the same, so printed ones are still right.")
    if any(card.path == DECK for card in difference.reprint):
        yield _Part("The whole deck", f"{DECK} has changed. Use the new one when you next print a whole deck.")
    yield from _data_parts(difference)


def _data_parts(difference: Difference) -> Iterator[_Part]:
    """What the match pages and cards show, then money, then the other tables. Longer matches are only counted."""
    first = difference.new.tables
    ordered = sorted(difference.data, key=lambda data: ([*first, data.path].index(data.path), data.chances))
    if (reference := difference.reference) and (played := difference.played(reference)):
        yield _data_part(f"The reference table, from {reference.title}", replace(reference, changes=played))
    beyond = []
    for data in ordered:
        played = difference.played(data)
        sides = [edition.data.get(data.path) for edition in (difference.old, difference.new)]
        if any(side and side.positions is not None for side in sides):
            yield _set_part(f"{data.title} ({data.path})", *((side and side.positions) or {} for side in sides))
        elif played:
            yield _data_part(f"{data.title} ({data.path})", replace(data, changes=played))
        if len(played) < len(data.changes):
            beyond.append((f"{data.title} ({data.path})", str(len(data.changes) - len(played))))
    if beyond:
        note = "Your match pages do not reach these scores. --json lists them."
        yield _Part("In longer matches than yours", note, [("Table", "Figures changed"), *beyond], figures=True)


def _stamps(card: CardChange) -> str:
    if card.status == "added":
        return f"{card.new_stamp or ''} (new card)".lstrip()
    return " to ".join(dict.fromkeys(filter(None, (card.old_stamp, card.new_stamp))))


def _data_part(heading: str, data: DataChange) -> _Part:
    how_many = count(len(data.changes), "figure")
    if data.status != "changed":
        return _Part(heading, f"{data.status.capitalize()}, with {how_many}.")
    shown = (_from_one_side(data.changes) if data.chances else data.changes)[:_MOST_ROWS]
    note = f"{how_many} changed." + (" The largest changes:" if len(shown) < len(data.changes) else "")
    head = ("You need, opponent needs", "Was (%)", "Now (%)") if data.chances else ("Figure", "Was", "Now")
    rows = [_row(change, 100 if data.chances else 1) for change in shown]
    return _Part(heading, note, [(*head, "Change"), *rows], figures=True)


def _set_part(heading: str, old: dict[str, BuiltPosition], new: dict[str, BuiltPosition]) -> _Part:
    """A position is known by its ID, so one that has only moved is no change."""
    changed = [(old[key], now) for key, now in new.items() if key in old and old[key].figures != now.figures]
    rows = [(now.name, was.action, now.action) for was, now in changed if was.action != now.action]
    counts = {
        "added": len(new.keys() - old.keys()),
        "removed": len(old.keys() - new.keys()),
        "with another answer": len(rows),
        "with new figures and the same answer": len(changed) - len(rows),
    }
    note = listed([f"{count(many, 'position')} {what}" for what, many in counts.items() if many])
    return _Part(heading, f"{note}.", [("Position", "Was", "Now"), *rows] if rows else [])


def _from_one_side(changes: list[Change]) -> list[Change]:
    """3-away 5-away stands for 5-away 3-away too, when both moved by as much."""
    firsts: dict[object, Change] = {}
    for change in changes:
        firsts.setdefault((frozenset(re.split("[ ,]+", change.label)), round(change.size, 10)), change)
    return list(firsts.values())


def _row(change: Change, scale: int) -> tuple[str, ...]:
    # Enough places that a change never shows as zero.
    places = next((places for places in range(2, 13) if change.size * scale >= 10**-places / 1.5), 2)
    old, new = ("none" if figure is None else number(figure * scale, places) for figure in (change.old, change.new))
    if change.old is None or change.new is None:
        return change.label, old, new, ""
    return change.label, old, new, number((change.new - change.old) * scale, places, signed=True)
