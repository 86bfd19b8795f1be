"""WeasyPrint reports no overflow, so each card is checked as it was really laid out."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from cubecards.errors import CubecardsError
from cubecards.render.cards.drawing import MM, Face, Text
from cubecards.render.cards.placed_text import BASELINE, PX, Bounds, Printed
from cubecards.render.cards.style import SAFE_MM, SMALLEST_FIGURE, SMALLEST_TYPE, Style

_TOLERANCE = 0.3
_CURE = "Shorten the words, choose a larger size, or undo the change in templates/cards/."


def check_card(
    name: str,
    faces: Sequence[Face],
    pages: Sequence[list[Printed]],
    sizes: Sequence[tuple[float, float]],
    style: Style,
) -> None:
    """`sizes` are the pages', in pixels. Raises the first fault of each check, since one cause spoils many faces."""
    if any(abs(wide * PX - style.width) + abs(high * PX - style.height) > _TOLERANCE for wide, high in sizes):
        raise CubecardsError(f"The card {name} has pages that are not {style.card.name}. Set the size in the settings.")
    if len(pages) != len(faces):
        raise CubecardsError(f"The card {name} has {len(pages)} pages for its {len(faces)} faces. {_CURE}")
    faults = []
    for check in (_within_margins, _within_cells, _all_cells, _large_enough):
        found = (
            f"The card {name}, face {number}: {fault}. {_CURE}"
            for number, (face, page) in enumerate(zip(faces, pages, strict=True), 1)
            for fault in check(face, page, style)
        )
        if fault := next(found, None):
            faults.append(fault)
    if faults:
        raise CubecardsError(*faults)


def _within_margins(face: Face, page: list[Printed], style: Style) -> Iterator[str]:
    safe = SAFE_MM * MM
    for text in page:
        if not _inside(text.ink, (safe, safe, style.width - safe, style.height - safe), 0):
            yield f"{_quoted(text.text)} comes within {SAFE_MM} mm of the edge, or runs off it"


def _within_cells(face: Face, page: list[Printed], style: Style) -> Iterator[str]:
    for text in page:
        planned = _planned(face, text.planned)
        if planned:
            # A run's ink is reckoned generously, so it may stand a little proud of a tight line.
            slack = 0.1 * planned.size
            top, bottom = planned.y - slack, planned.y + planned.leading * len(planned.lines) + slack
            if not _inside(text.ink, (planned.x, top, planned.x + planned.width, bottom), _TOLERANCE):
                yield f"{_quoted(text.text)} does not fit in its place"
        elif other := next((o for o in page if o.line != text.line and _overlap(text.ink, o.ink)), None):
            yield f"{_quoted(text.text)} is printed over {_quoted(other.text)}"
    for index, runs in groupby(page, key=lambda text: text.planned):
        planned = _planned(face, index)
        lines = [list(line) for _, line in groupby(runs, key=lambda text: text.line)]
        if planned and len(lines) == len(planned.ends):
            for row, (line, end) in enumerate(zip(lines, planned.ends, strict=True)):
                last = line[-1]
                across = last.x + last.width - planned.x - end
                down = last.baseline - planned.y - (row + 0.5) * planned.leading - BASELINE * planned.size
                if max(abs(across), abs(down)) > 0.2 * planned.size:
                    yield f"the row {_quoted(' '.join(text.text for text in line))} does not stand in its cells"


def _all_cells(face: Face, page: list[Printed], style: Style) -> Iterator[str]:
    shown: dict[int | None, list[str]] = {}
    for text in page:
        if _inside(text.ink, text.clip, 0.1 * text.size):
            shown.setdefault(text.planned, []).extend(text.text.split())
        elif not ((planned := _planned(face, text.planned)) and planned.ends):
            yield f"{_quoted(text.text)} is cut off"
    for index, planned in enumerate(face.texts):
        if planned.ends:
            cells = [word for line in planned.lines for run in line for word in run.text.split()]
            if (found := shown.get(index, [])) != cells:
                kept = f"only {len(found)} of its" if len(found) < len(cells) else "other text than its"
                yield f"a table shows {kept} {len(cells)} cells"


def _large_enough(face: Face, page: list[Printed], style: Style) -> Iterator[str]:
    for text in page:
        planned = _planned(face, text.planned)
        least = SMALLEST_FIGURE if planned and planned.ends else SMALLEST_TYPE
        if text.size < least - 0.01:
            yield f"{_quoted(text.text)} is set in {text.size:.1f} pt, under the {least:g} pt that can be read"


def _planned(face: Face, index: int | None) -> Text | None:
    return face.texts[index] if index is not None and index < len(face.texts) else None


def _inside(inner: Bounds, outer: Bounds, slack: float) -> bool:
    return (
        inner[0] >= outer[0] - slack
        and inner[1] >= outer[1] - slack
        and inner[2] <= outer[2] + slack
        and inner[3] <= outer[3] + slack
    )


def _overlap(one: Bounds, other: Bounds) -> bool:
    across, down = min(one[2], other[2]) - max(one[0], other[0]), min(one[3], other[3]) - max(one[1], other[1])
    return min(across, down) > _TOLERANCE


def _quoted(text: str) -> str:
    words = " ".join(text.split())
    return repr(words if len(words) <= 40 else f"{words[:39]}…")
