"""Write content/tables/ from GNU Backgammon's table files.

Usage: python scripts/import_published_tables.py /usr/share/gnubg/met content/tables
"""

import json
import sys
import textwrap
from collections.abc import Sequence
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple

from cubecards.formats.tables import read_table
from cubecards.maths.met.table import EquityTable, Row


class Published(NamedTuple):
    file: str
    title: str
    credit: str
    description: str


_FISH = "Jake Jacobs and Walter Trice, Can a Fish Taste Twice as Good (1996)"
_SHORT_ROW = "Its post-Crawford row stops at 24-away, which is as far as a match to 25 can need."
_STRONGER = (
    "For unequal players: you, the row player, are {} rating points stronger than your opponent. "
    "A level score is therefore above 50%, and each player has a post-Crawford row. It stops at 25-away."
)
PUBLISHED = (
    Published(
        "Kazaross-XG2.xml",
        "Kazaross-XG2",
        "Neil Kazaross (2011)",
        "Today's standard table. Scores up to 9-away come from eXtreme Gammon rollouts, and those up to "
        "15-away from GNU Backgammon rollouts. The rest, to 25-away, are projected.",
    ),
    Published(
        "Rockwell-Kazaross.xml",
        "Rockwell-Kazaross",
        "David Rockwell and Neil Kazaross (2008-2010)",
        "The forerunner of Kazaross-XG2. Scores up to 15-away come from GNU Backgammon rollouts. "
        "The rest, to 25-away, are projected.",
    ),
    Published(
        "g11.xml",
        "G11",
        "Robert-Jan Veldhuizen (2003-2004)",
        "Scores up to 11-away come from rollouts with GNU Backgammon 0.14. The rest, to 25-away, "
        f"come from Claes Tornberg's calculator. {_SHORT_ROW}",
    ),
    Published(
        "mec26.xml",
        "Mec26",
        "Claes Tornberg's match equity calculator (1996)",
        f"Calculated to 25-away for equal players, with 26% of games ending in a gammon. {_SHORT_ROW}",
    ),
    Published(
        "snowie.xml",
        "Snowie",
        "Oasya SA (1999)",
        "The table in the program Snowie 2.1. It stops at 15-away.",
    ),
    Published(
        "jacobs.xml",
        "Jacobs-Trice",
        _FISH,
        "The table for equal players from a book on matches between unequal ones. It stops at 25-away.",
    ),
    Published(
        "woolsey.xml",
        "Woolsey",
        "Kit Woolsey, Inside Backgammon, volume 2, number 2 (1992)",
        "An early table in whole percentages, apart from two post-Crawford figures. It stops at 15-away.",
    ),
    Published(
        "ortega.xml",
        "Ortega-Kleinman",
        "Antonio Ortega and Danny Kleinman, Backgammon With the Giants: Neil Kazaross (2001)",
        "It stops at 15-away.",
    ),
    Published("jac050.xml", "Jacobs-Trice +50", _FISH, _STRONGER.format(50)),
    Published("jac100.xml", "Jacobs-Trice +100", _FISH, _STRONGER.format(100)),
)


def _percentages(row: Row) -> list[Decimal]:
    return [Decimal(100 * chance.numerator) / chance.denominator for chance in row if chance is not None]


def _grid(key: str, comment: str, rows: Sequence[Row], numbered: bool = False) -> str:
    """Columns under their headings, with the decimal points in line."""
    figures = [[f"{figure:f}".partition(".") for figure in _percentages(row)] for row in rows]
    texts = [[f"{whole:>2}{point}{rest}" for whole, point, rest in row] for row in figures]
    texts.insert(0, [f"{needs:2}" for needs in range(1, len(rows[0]) + 1)])
    widths = [max(map(len, column)) for column in zip(*texts, strict=True)]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in texts]
    if numbered:
        lines = [f"{needs or '':>2}  {line}" for needs, line in enumerate(lines)]
    return "\n".join([f"# {comment}", f'{key} = """', *lines, '"""', ""])


def as_toml(table: EquityTable, about: Published) -> str:
    description = " \\\n".join(textwrap.wrap(about.description, 100, break_on_hyphens=False))
    head = [
        f"# The figures and the notice are from GNU Backgammon's {about.file}.",
        "format = 1",
        f"title = {json.dumps(about.title)}",
        f"credit = {json.dumps(about.credit)}",
        *(["unequal = true"] if table.unequal else []),
        f'description = """\n{description}"""',
        f"notice = '''\n{table.notice}\n'''",
        "",
    ]
    yours = "Your percentage. Row: what you need; column: what your opponent needs. 1 is the Crawford game."
    parts = ["\n".join(head), _grid("pre_crawford", yours, table.pre_crawford, numbered=True)]
    trailer = "{} percentage after the Crawford game, by what the trailer needs."
    if table.post_crawford_theirs is None:
        parts.append(_grid("post_crawford", trailer.format("The trailer's"), [table.post_crawford]))
    else:
        parts.append(_grid("post_crawford", trailer.format("When you trail: your"), [table.post_crawford]))
        theirs = trailer.format("When your opponent trails: their")
        parts.append(_grid("post_crawford_theirs", theirs, [table.post_crawford_theirs]))
    return "\n".join(parts)


def main(source: Path, target: Path) -> None:
    for about in PUBLISHED:
        table = read_table((source / about.file).read_bytes(), about.file)
        (target / f"{table.name}.toml").write_text(as_toml(table, about), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), Path(sys.argv[2]))
