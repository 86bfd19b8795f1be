"""Each kind of block, and a panel of them, measured at a size of type."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from math import fsum

from cubecards.language import _
from cubecards.render.cards.diagram import sized_diagram
from cubecards.render.cards.drawing import MM, Item, Picture, Shape, Sized, Text, box, polygon, rounded_box
from cubecards.render.cards.style import INK, Style
from cubecards.render.cards.tables import sized_table
from cubecards.render.cards.typesetting import BOLD, KERNING_SLACK, TextRun
from cubecards.views.cards.card import Block, Code, Diagram, Emblem, Panel, Prose, Table

_MODULE = 0.42 * MM
"""Of a QR code: what a phone reads from a laser print."""
_SHORT_LAST_WORD = re.compile(r" (?=\S{1,6}$)")
"""The space before one, where no line should end."""


def sized_panel(panel: Panel, width: float, size: float, style: Style) -> Sized | None:
    parts = [_heading(panel, width, size, style)] if panel.heading else []
    for block in panel.blocks:
        if (part := _block(block, width, size, style)) is None:
            return None
        if parts and isinstance(block, Prose) and block.style == "note":
            # A note stays close to what it is about.
            part = stacked([parts.pop(), part], 0.15 * style.body(size))
        parts.append(part)
    if any(isinstance(block, Table) for block in panel.blocks):
        return stacked(parts, 0.1 * style.body(size), 0.5 * style.body(size))
    return stacked(parts, 0.3 * style.body(size), 0.7 * style.body(size))


def stacked(parts: Sequence[Sized], gap: float, widest_gap: float = 0) -> Sized:
    """Added height goes to the parts that can use it, and to the gaps, in proportion."""
    opening = max(0, widest_gap - gap)
    stretch = fsum(part.stretch for part in parts) + opening * (len(parts) - 1)

    def draw(x: float, y: float, extra: float) -> Iterator[Item]:
        share = extra / stretch if stretch else 0
        for part in parts:
            yield from part.draw(x, y, share * part.stretch)
            y += part.height + gap + share * (part.stretch + opening)

    return Sized(fsum(part.height for part in parts) + gap * (len(parts) - 1), draw, stretch)


def _block(block: Block, width: float, size: float, style: Style) -> Sized | None:
    match block:
        case Table():
            return sized_table(block, width, size, style)
        case Prose(style="display"):
            return _display(block, width, size, style)
        case Prose():
            return _prose(block, width, size, style)
        case Diagram():
            return sized_diagram(block.position, width, size, style)
        case Code():
            return _code(block, width, style)
        case Emblem():
            return _emblem(width, size, style)


def _heading(panel: Panel, width: float, size: float, style: Style) -> Sized:
    """It shrinks a little rather than take a second line."""
    runs = (TextRun(f"{panel.heading}  ", BOLD), TextRun(panel.aside))
    wanted = style.heading(size)
    one_line = width / (style.type.width(runs) * KERNING_SLACK + 0.1) // 0.25 * 0.25
    size = min(wanted, one_line) if one_line >= max(6.5, 0.7 * wanted) else wanted
    lines = style.type.wrap_pair(runs[0], runs[1], round(width / size, 2))
    leading = 1.18 * size
    return Sized(len(lines) * leading, lambda x, y, _: [Text("heading", x, y, width, size, leading, lines)])


def _prose(prose: Prose, width: float, size: float, style: Style) -> Sized:
    size = style.note(size) if prose.style in ("note", "aside") else style.body(size)
    inset, padding = (0.45 * size, 0.22 * size) if prose.style in ("rule", "aside") else (0, 0)
    first, *more = (_SHORT_LAST_WORD.sub("\u00a0", line) for line in prose.text.split("\n"))
    paragraphs = [
        (TextRun(prose.lead and f"{prose.lead} ", BOLD), TextRun(first)),
        *((TextRun(line),) for line in more),
    ]
    lines = tuple(line for runs in paragraphs for line in style.type.wrap(runs, round((width - 2 * inset) / size, 2)))
    leading = (1.15 if prose.style in ("note", "aside") else 1.22) * size
    height = len(lines) * leading + 2 * padding

    def draw(x: float, y: float, extra: float) -> Iterator[Item]:
        if prose.style == "aside":
            yield Shape(rounded_box(x, y, width, height + extra, padding), style.tint)
        elif padding:
            yield Shape(rounded_box(x + 0.3, y, width - 0.6, height + extra, padding), stroke=style.accent, width=0.6)
        yield Text(prose.style, x + inset, y + padding + extra / 2, width - 2 * inset, size, leading, lines)

    return Sized(height, draw, 3 * padding)


def _display(prose: Prose, width: float, size: float, style: Style) -> Sized:
    """A figure or a name: as large as its length allows, without breaking a word."""
    bold = style.type.bold.width
    longest = max(map(bold, prose.text.split()), default=1)
    size = max(size, min(4.5 * size, 0.8 * width / longest, 0.8 * width / max(bold(prose.text), 1) ** 0.75)) // 1
    lines = style.type.wrap((TextRun(prose.text, BOLD),), round(width / size, 2))
    leading = 1.15 * size

    def draw(x: float, y: float, extra: float) -> list[Item]:
        return [Text("display", x, y + extra / 2, width, size, leading, lines)]

    return Sized(len(lines) * leading, draw, size)


def _code(code: Code, width: float, style: Style) -> Sized | None:
    """The code, with its quiet zone, and beside it the address in words."""
    modules, module, size = _modules(code.url), _MODULE * style.zoom, style.note(7 * style.zoom)
    side, quiet = len(modules) * module, 3 * module
    room = width - side - 2 * quiet
    if room < 8 * size:
        return None
    # A line may end after any slash or dot of the address.
    address = tuple(map(TextRun, re.findall("[^/.]*[/.]?", re.sub("^https?://", "", code.url))))
    paragraphs = ((TextRun(_("More on the site"), BOLD),), address)
    lines = tuple(line for runs in paragraphs for line in style.type.wrap(runs, round(room / size, 2)))
    height = max(side, len(lines) * 1.2 * size)

    def draw(x: float, y: float, _: float) -> Iterator[Item]:
        yield Text("note", x, y + (height - len(lines) * 1.2 * size) / 2 + quiet / 2, room, size, 1.2 * size, lines)
        for row, darks in enumerate(modules):
            column = 0
            for dark, run in groupby(darks):
                length = len(list(run))
                if dark:
                    left, top = x + width - side + column * module, y + quiet / 2 + row * module
                    yield Shape(box(left, top, length * module, module + 0.02), INK)
                column += length

    return Sized(height + quiet, draw)


@lru_cache(maxsize=64)
def _modules(url: str) -> tuple[bytes, ...]:
    import segno

    return tuple(map(bytes, segno.make_qr(url, error="l").matrix))


def _emblem(width: float, size: float, style: Style) -> Sized:
    """The club's logo, or else a row of points."""
    height = 4 * size

    def draw(x: float, y: float, extra: float) -> Iterator[Item]:
        if style.logo:
            wide = min(width, (height + extra) * style.logo.ratio)
            high = wide / style.logo.ratio
            yield Picture(x + (width - wide) / 2, y + (height + extra - high) / 2, wide, high, style.logo.source)
            return
        for point in range(6):
            left, base = x + point * width / 6, width / 6
            path = polygon((left, y), (left + base, y), (left + base / 2, y + height + extra))
            yield Shape(path, style.shades[4] if point % 2 else style.shades[-3])

    return Sized(height, draw, height / 2)
