"""Prints the baseline's faces, for cards.py to time.

python benchmarks/faces.py cubecards|typst FACES.json OUT.pdf
"""

import json
import sys
from pathlib import Path

from baseline import NOTE, Faces, Rows


def with_cubecards(faces: Faces, out: Path) -> None:
    """All that is done for a real card: fitting the type, the title band, the foot, the stamp and the checks."""
    from cubecards.project.card_size import CardSize
    from cubecards.project.project import Project
    from cubecards.render.cards.rendering import render_card
    from cubecards.render.cards.style import style_for
    from cubecards.views.cards.card import Card, Section, Table, panel
    from cubecards.views.grid import Cell, Grid, Heading, Note

    def band(shade: str) -> int:
        red, _, blue = bytes.fromhex(shade[1:])
        return max(-4, min(4, (blue - red) // 18))

    def section(title: str, rows: Rows) -> Section:
        headings = tuple(Heading(str(number + 1)) for number in range(max(len(rows), len(rows[0]))))
        cells = tuple(tuple(Cell(text, band(shade)) for text, shade in row) for row in rows)
        grid = Grid("", "", "", "", "", headings[: len(rows)], headings[: len(rows[0])], cells, (Note("", NOTE),))
        return Section(title, "", (panel("", Table(grid)),))

    project = Project(out.parent)
    card = Card("Deck", "", tuple(section(*face) for face in faces))
    out.write_bytes(render_card(project, card, style_for(project, CardSize.named("156x105mm"))).pdf)


def with_typst(faces: Faces, out: Path) -> None:
    """The baseline's own page, type and rules."""
    import typst

    def table(rows: Rows) -> str:
        cells = ["[]", *(f"[*{number}*]" for number in range(1, len(rows[0]) + 1))]
        for number, row in enumerate(rows, 1):
            cells += [f"[*{number}*]", *(f'table.cell(fill: rgb("{shade}"), "{text}")' for text, shade in row)]
        return f"#table(columns: {len(rows[0]) + 1}, {', '.join(cells)})"

    source = (
        "#set page(width: 148mm, height: 105mm, margin: 3mm)\n"
        '#set text(font: "DejaVu Sans", stretch: 87.5%, size: 6pt)\n'
        "#set table(stroke: 0.25pt + gray, inset: (x: 0.5pt, y: 2pt), align: right)\n"
        "#set block(spacing: 2pt)\n"
    ) + "\n#pagebreak()\n".join(f"#text(9pt)[*{title}*]\n{table(rows)}\n{NOTE}" for title, rows in faces)
    out.write_bytes(typst.compile(source.encode()))


if __name__ == "__main__":
    renderer, given, written = sys.argv[1:]
    {"cubecards": with_cubecards, "typst": with_typst}[renderer](json.loads(Path(given).read_text()), Path(written))
