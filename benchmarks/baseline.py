"""The baseline for speed: 70 card faces, 11,450 shaded cells, printed the plain way, as HTML tables.

python benchmarks/baseline.py OUT.pdf, or OUT.html for the page alone. It needs the font DejaVu Sans Condensed.
"""

import sys
from pathlib import Path
from statistics import NormalDist

Rows = list[list[tuple[str, str]]]
"""Each cell's text and colour."""
Faces = list[tuple[str, Rows]]
NOTE = "Your points needed are down the side."
_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Plain tables</title>
<style>
  @page { size: A6 landscape; margin: 3mm }
  body { font-family: "DejaVu Sans Condensed"; font-size: 6pt; line-height: 7.5pt }
  body, h1, p { margin: 0 }
  h1 { font-size: 9pt; line-height: 11pt }
  article:not(:last-child) { break-after: page }
  table { border-collapse: collapse }
  th, td { padding: 0.5pt; border: 0.25pt solid grey; text-align: right }
</style>
{% for title, rows in faces %}
<article><h1>{{ title }}</h1><table><tr><th></th>
{%- for _ in rows[0] %}<th>{{ loop.index }}</th>{% endfor %}</tr>
{%- for cells in rows %}<tr><th>{{ loop.index }}</th>
{%- for figure, colour in cells %}<td style="background: {{ colour }}">{{ figure }}</td>{% endfor %}</tr>
{%- endfor %}</table><p>{{ note }}</p></article>
{% endfor %}"""


def faces() -> Faces:
    """Every match length in whole percents and with a decimal, and twenty small tables."""
    shapes = [(length, length, places) for places in (0, 1) for length in range(1, 26)] + 20 * [(5, 4, 1)]
    return [
        (f"Face {number}", [[_cell(row, column, places) for column in range(columns)] for row in range(rows)])
        for number, (rows, columns, places) in enumerate(shapes, 1)
    ]


def _cell(row: int, column: int, places: int) -> tuple[str, str]:
    """Shaped like a match equity. Only its width and its shade matter."""
    chance = min(0.99, NormalDist(sigma=1.25 * (row + column + 2) ** 0.5).cdf(column - row))
    lean = round(10 * chance) - 5
    red, green, blue = 255 - 18 * max(lean, 0), 255 - 9 * abs(lean), 255 + 18 * min(lean, 0)
    return f"{100 * chance:.{places}f}", f"#{red:02x}{green:02x}{blue:02x}"


def main(out: Path) -> None:
    from jinja2 import Environment

    page = Environment(autoescape=True).from_string(_PAGE).render(faces=faces(), note=NOTE)
    if out.suffix == ".html":
        out.write_text(page, encoding="utf-8")
        return
    from weasyprint import HTML

    HTML(string=page).write_pdf(out)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
