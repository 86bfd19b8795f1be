"""GNU Backgammon's XML tables, with figures or with the parameters of a recipe."""

import re
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from html import escape
from xml.parsers import expat

from cubecards.errors import Faults
from cubecards.formats.tables import export
from cubecards.formats.tables.draft import LONGEST, Draft, TypedFigure, check_length, raise_first, refusal
from cubecards.formats.tables.spelling import decimal, number, one_line, quoted
from cubecards.formats.tables.warnings import checked
from cubecards.formats.text import decode
from cubecards.maths.met import parametric
from cubecards.maths.met.table import EquityTable

_MOST_ELEMENTS = 4 * LONGEST**2
_PLAYERS = {"both": (0, 1), "0": (0,), "1": (1,)}


@dataclass
class _Element:
    tag: str
    attributes: dict[str, str]
    line: int
    pieces: list[str] = field(default_factory=list)
    children: list["_Element"] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "".join(self.pieces).strip()

    @property
    def recipe(self) -> str:
        """Empty if the figures are written out."""
        kind = self.attributes.get("type", "").strip().lower()
        return "" if kind == "explicit" else kind

    def all(self, tag: str) -> list["_Element"]:
        return [child for child in self.children if child.tag == tag]

    def cells(self) -> list[TypedFigure]:
        return [TypedFigure(entry.text, entry.line) for entry in self.all("me")]


def read(data: bytes, file: str) -> EquityTable:
    root, comments = _parse(decode(data, file))
    if root.tag != "met" or len(root.all("pre-crawford-table")) != 1:
        raise refusal("This is not a GNU Backgammon table, which has one <pre-crawford-table> in <met>.")
    info = {child.tag: child for part in root.all("info") for child in part.children}
    facts = export.credit_and_notice("\n".join(comments).split("\n"))
    for fact, tag in (("title", "name"), ("description", "description")):
        facts[fact] = info[tag].text if tag in info else ""
    [pre] = root.all("pre-crawford-table")
    length = _length(info.get("length"), pre)
    faults = Faults(file)
    grid = [] if pre.recipe else _grid(pre, length, faults)
    posts = _post_crawford(root, length, faults)
    raise_first(faults)
    if pre.recipe:
        # The recipe needs the post-Crawford figures as numbers, so they are read first.
        facts["kind"] = "model"
        grid = _from_recipe(pre, Draft(file, [[None]], *posts, certain=1).table(), length)
    return checked(Draft(file, grid, *posts, facts=facts).table())


def _at(element: _Element, faults: Faults) -> AbstractContextManager[None]:
    return faults.gather(lambda: element.line)


def _parse(text: str) -> tuple[_Element, list[str]]:
    """Straight from expat, which gives line numbers and the comments that hold the notice."""
    parser = expat.ParserCreate("utf-8")
    skipped = text[: len(text) - len(text.lstrip())].count("\n")
    path = [_Element("", {}, 0)]
    comments: list[str] = []
    count = 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal count
        if (count := count + 1) > _MOST_ELEMENTS:
            raise refusal(f"The file has too many elements. A table may run to {LONGEST}-away at most.")
        lowered = {name.lower(): value for name, value in attributes.items()}
        path.append(_Element(tag.lower(), lowered, parser.CurrentLineNumber + skipped))
        path[-2].children.append(path[-1])

    def entity(name: str, *_: object) -> None:
        raise refusal(
            f"XML entities such as {quoted(name)} are not allowed in a table. Write the text out instead.",
            parser.CurrentLineNumber + skipped,
        )

    def comment(words: str) -> None:
        if len(path) == 1 or (len(path) == 2 and not path[1].children):
            comments.append(words)

    def no_defaults(*_: object) -> None:
        raise refusal("A table cannot declare XML attributes of its own. Remove the <!ATTLIST> line.")

    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: path.pop()
    parser.CharacterDataHandler = lambda piece: path[-1].pieces.append(piece)
    parser.CommentHandler = comment
    parser.EntityDeclHandler = parser.SkippedEntityHandler = entity
    parser.AttlistDeclHandler = no_defaults
    try:
        parser.Parse(text.lstrip().encode(), True)
    except expat.ExpatError as error:
        raise refusal(
            f"This is not well-formed XML ({expat.ErrorString(error.code)}). "
            "Check that the file was not cut short, and that every tag is closed.",
            error.lineno + skipped,
        ) from None
    return path[0].children[0], comments


def _length(stated: _Element | None, pre: _Element) -> int:
    if stated is None or stated.text == "-1":
        length = LONGEST if pre.recipe else len(pre.all("row"))
    elif re.fullmatch(r"-?[0-9]{1,9}", stated.text):
        length = int(stated.text)
    else:
        raise refusal(f"The length is {quoted(stated.text)}. Give a whole number, such as 25.", stated.line)
    check_length(length, (stated or pre).line)
    return length


def _grid(pre: _Element, length: int, faults: Faults) -> list[list[TypedFigure]]:
    rows = pre.all("row")
    if len(rows) != length:
        faults.add(f"The table has {len(rows)} rows, but its length is {length}. Correct one.", pre.line)
    for needs, row in enumerate(rows, 1):
        if (count := len(row.cells())) != length:
            faults.add(
                f"Row {needs} has {count} figures, but the length is {length}. "
                f"Give one for each of {needs}-away 1-away to {needs}-away {length}-away.",
                row.line,
            )
    return [row.cells() for row in rows]


def _post_crawford(root: _Element, length: int, faults: Faults) -> tuple[list[TypedFigure], list[TypedFigure]]:
    rows: dict[int, list[TypedFigure]] = {}
    for part in root.all("post-crawford-table"):
        with _at(part, faults):
            player = part.attributes.get("player", "both").strip().lower()
            if player not in _PLAYERS:
                raise refusal(f"The player is {quoted(player)}. Write 0, 1 or both.")
            if any(side in rows for side in _PLAYERS[player]):
                raise refusal("A player has two post-Crawford tables. Keep one for each, or one for both.")
            for side in _PLAYERS[player]:
                if part.recipe:
                    # A win rate is that of the table's own player, or of player 0 if they share one.
                    seat = side if player == "both" else 0
                    chances = parametric.post_crawford(part.recipe, _parameters(part), length, seat)
                    rows[side] = [TypedFigure(decimal(chance), part.line) for chance in chances]
                else:
                    rows[side] = _post_crawford_row(part, length)
    return rows.get(0, []), rows.get(1, [])


def _post_crawford_row(part: _Element, length: int) -> list[TypedFigure]:
    rows = part.all("row")
    if len(rows) > 1:
        raise refusal("A post-Crawford table has one row. Give each player a table of their own.")
    cells = rows[0].cells() if rows else []
    if 0 < len(cells) < length - 1:
        raise refusal(
            f"The post-Crawford row stops at {len(cells)}-away, but the length is {length}. "
            f"Give the trailer's chances up to {length - 1}-away at least."
        )
    return cells


def _parameters(part: _Element) -> dict[str, float]:
    faults, values = Faults(), {}
    for parameter in (each for group in part.all("parameters") for each in group.all("parameter")):
        name = one_line(parameter.attributes.get("name", "")).lower()[:40]
        if (found := number(parameter.text)) is None or abs(found[0]) > 100:
            faults.add(f"'{name}' is {quoted(parameter.text)}. Give a number, such as 0.25.", parameter.line)
        elif name in values:
            faults.add(f"'{name}' is given twice. Keep one.", parameter.line)
        else:
            values[name] = float(found[0] / (100 if found[1] else 1))
    raise_first(faults)
    return values


def _from_recipe(pre: _Element, posts: EquityTable, length: int) -> list[list[TypedFigure]]:
    mine, theirs = (
        [float(chance) for chance in side.post_crawford if chance is not None] for side in (posts, posts.opponents)
    )
    if min(len(mine), len(theirs)) < length - 1:
        raise refusal(
            f"A table from parameters needs both players' post-Crawford figures up to {length - 1}-away. "
            "Add a <post-crawford-table>, or give a shorter length.",
            pre.line,
        )
    faults = Faults()
    with _at(pre, faults):
        grid = parametric.pre_crawford(pre.recipe, _parameters(pre), length, mine, theirs)
    raise_first(faults)
    return [[TypedFigure(decimal(chance), pre.line) for chance in row] for row in grid]


def write(table: EquityTable) -> bytes:
    grid, mine = export.full_rows(table, "GNU Backgammon")
    posts = {"both": mine}
    if table.unequal or table.post_crawford_theirs is not None:
        posts = {"0": mine, "1": export.full_rows(table.opponents, "GNU Backgammon")[1]}
    # Two hyphens would end the comment.
    comment = [f"  {re.sub('-(?=-)', '- ', line)}".rstrip() for line in export.comment_lines(table)]
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        '<!DOCTYPE met PUBLIC "-//GNU Backgammon//DTD Match Equity Tables//EN" "met.dtd">',
        *(["<!--", *comment, "-->"] if comment else []),
        "<met>",
        "  <info>",
        f"    <name>{escape(one_line(table.title), quote=False)}</name>",
        f"    <description>{escape(export.description(table), quote=False)}</description>",
        f"    <length>{table.length}</length>",
        "  </info>",
        '  <pre-crawford-table type="explicit">',
    ]
    lines += ["    <row>" + "".join(f"<me>{decimal(c)}</me>" for c in row) + "</row>" for row in grid]
    lines.append("  </pre-crawford-table>")
    for player, row in posts.items():
        lines.append(f'  <post-crawford-table type="explicit" player="{player}">')
        lines.append("    <row>" + "".join(f"<me>{decimal(c)}</me>" for c in row) + "</row>")
        lines.append("  </post-crawford-table>")
    return "\n".join([*lines, "</met>", ""]).encode()
