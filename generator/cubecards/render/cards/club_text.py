"""A club's card as it is written: Markdown with figures by name, as in a lesson, read into panels."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from xml.etree.ElementTree import Element

import tinyhtml5
from markupsafe import Markup

from cubecards.ask import PageSource
from cubecards.ask.placing import named_position
from cubecards.errors import CubecardsError, Fault
from cubecards.maths.met.table import EquityTable
from cubecards.maths.score import STANDARD_LENGTH
from cubecards.project.pages import Page
from cubecards.project.project import Project
from cubecards.render.markdown_text import TYPED_NUMBER, markdown_reader
from cubecards.render.site.lessons import filled_in
from cubecards.render.site.vocabulary import Vocabulary
from cubecards.views.by_score import Away
from cubecards.views.cards.card import Block, Diagram, Panel, Prose, Table, note, panel, plain_grid
from cubecards.views.cards.score_tables import away_corner, phase_notes
from cubecards.views.grid import Cell, Grid, Heading

Piece = Panel | Block | None
"""A panel starts under a heading and takes the blocks after it. None turns the card over."""
Fits = Callable[[Table, str], bool]
"""Whether a table, which has these words, can be set as one."""
_ITEM = re.compile(r"\n(?=\s*(?:[-+*•]|[0-9]+[.)])\s)|<br ?/?>")
_FIGURE = re.compile(r"[^\w]*[0-9][0-9\W]*|[-–]?")


@dataclass
class CardSource(PageSource):
    """Notes the tables that the figures come from, for the foot."""

    reference: EquityTable | None = None
    used: dict[str, EquityTable] = field(default_factory=dict)

    def table(self, name: str | None, reach: int = STANDARD_LENGTH) -> EquityTable:
        table = self.reference if self.reference and name is None else super().table(name, reach)
        return self.used.setdefault(table.title, table)


class _CardVocabulary(Vocabulary):
    """Grids and boards are set by the cards' own layout, so the text holds only their places."""

    def __init__(self, source: CardSource) -> None:
        super().__init__(source.project, "")
        self._card_source, self._kept = source, dict[str, tuple[Piece, ...]]()

    @property
    def _source(self) -> PageSource:
        return self._card_source

    def _table(self, name: str | None) -> EquityTable:
        return self._source.table(name)

    def board(self, id: str, caption: str = "") -> Markup:
        return self._keep(Diagram(named_position(self._project, id)), *[note(str(caption))] * bool(caption))

    def _grid(self, grid: Grid) -> Markup:
        rows, columns = (tuple(map(_narrow, headings)) for headings in (grid.rows, grid.columns))
        away = any(heading.note and isinstance(heading.key, Away) for heading in columns)
        table = Table(
            replace(grid, rows=rows, columns=columns, legend=(*phase_notes(), *grid.legend)),
            corner=away_corner() * away,
        )
        return self._keep(panel(grid.title, table, note(grid.caption)), panel(""))

    def _keep(self, *pieces: Piece) -> Markup:
        key = str(len(self._kept))
        self._kept[key] = pieces
        return Markup('<div data-kept="{}"></div>').format(key)


def read_pieces(project: Project, page: Page, source: CardSource, fits: Fits) -> list[Piece]:
    """HTML that the club types stays text."""
    markdown = markdown_reader(every_line=True)
    markdown.preprocessors.deregister("html_block")
    markdown.inlinePatterns.deregister("html")
    body = re.sub(r"(?s)<!--.*?-->", lambda comment: "\n" * comment[0].count("\n"), page.body)
    vocabulary = _CardVocabulary(source)
    html = re.sub("<br ?/?>", "&lt;br>", filled_in(project, replace(page, body=body), vocabulary, markdown))
    root: Element = tinyhtml5.parse(html, namespace_html_elements=False).find("body")
    if root.find(".//img") is not None or root.find(".//{*}svg") is not None:
        raise CubecardsError(Fault("A card shows tables and boards, but no picture or chart. Take it out.", page.file))

    def pieces(element: Element) -> Iterator[Piece]:
        tag = element.tag
        if "screen-only" in element.get("class", ""):
            return
        if tag == "hr":
            yield None
        elif re.fullmatch("h[1-6]", tag):
            yield panel(_words(element))
        elif tag in ("ul", "ol"):
            yield from _items(element)
        elif tag == "table":
            yield from _table(element, fits)
        elif tag == "pre":
            yield Prose("".join(element.itertext()).strip(), style="rule")
        elif tag == "blockquote":
            if element.find("ol") is None and element.find("ul") is None:
                yield _prose(element, style="aside")
            else:
                for child in element:
                    parts = _items(child) if child.tag in ("ul", "ol") else [_prose(child)]
                    yield from (replace(part, style="aside") for part in parts)
        elif (term := element.find("dt")) is not None:
            yield Prose(" ".join(map(_words, element.findall("dd"))), _words(term), "rule")
        elif tag in ("body", "div", "dl") and len(element):
            yield from (piece for child in element for piece in pieces(child))
            return
        elif _words(element):
            style = "note" if element.get("class") == "caption" else "body"
            yield from (_prose(line, style=style) for line in _bold_lines(element))
        for inner in element.iter():
            yield from vocabulary._kept.get(inner.get("data-kept", ""), ())

    return list(pieces(root))


def _narrow(heading: Heading) -> Heading:
    needs = str(heading.key.needs) if isinstance(heading.key, Away) else ""
    return heading._replace(note=heading.note and (heading.short or needs or heading.note))


def _bold_lines(paragraph: Element) -> list[Element]:
    """A line that starts in bold, as a schedule's times do, becomes a paragraph, and so keeps its bold."""
    parts = [Element("p")]
    parts[0].text = before = paragraph.text
    for child in paragraph:
        if child.tag == "strong" and (before or "").endswith("<br>\n"):
            parts.append(Element("p"))
        parts[-1].append(child)
        before = child.tail
    return parts


def _prose(element: Element, mark: str = "", style: str = "body") -> Prose:
    """A card's paragraph has bold words only at its start."""
    first = element[0] if len(element) and not (element.text or "").strip() else None
    if first is not None and first.tag == "p" and len(element) == 1:
        return _prose(first, mark, style)
    lead = _words(first) if first is not None and first.tag in ("strong", "b") else ""
    lines = (" ".join(filter(None, re.split("[ \t\n]", line))) for line in _ITEM.split("".join(element.itertext())))
    return Prose("\n".join(filter(None, lines)).removeprefix(lead).strip(" "), f"{mark} {lead}".strip(), style)


def _items(element: Element, bullet: str = "•") -> Iterator[Prose]:
    number = int(element.get("start", 1)) - 1
    for item in element:
        number = int(item.get("value", number + 1))
        inner = [child for child in item if child.tag in ("ul", "ol")]
        after = [tail for each in inner if (tail := " ".join((each.tail or "").split()))]
        item[:] = [child for child in item if child not in inner]
        yield _prose(item, f"{item.get(TYPED_NUMBER, number)}." if element.tag == "ol" else bullet)
        for each in inner:
            yield from _items(each, "–")
        yield from map(Prose, after)


def _table(element: Element, fits: Fits) -> Iterator[Block]:
    """One that cannot be set as a table becomes a line for each row."""
    yield from map(_prose, element.findall("caption"))
    head, *rows = [[_words(cell) for cell in row] for row in element.iter("tr")] or [[]]
    rows = [row for row in rows if any(row)]
    if element.find("thead") is not None and rows and head[1:]:
        cells = tuple(tuple(map(Cell, row[1:])) for row in rows)
        grid = plain_grid((Heading(row[0]) for row in rows), map(Heading, head[1:]), cells)
        table = Table(grid, corner=head[0], centred=not all(_FIGURE.fullmatch(c.text) for row in cells for c in row))
        if fits(table, _words(element)):
            yield table
            return
    yield from (Prose("; ".join(filter(None, row[1:])), row[0]) for row in (head, *rows) if any(row))


def _words(element: Element) -> str:
    return " ".join("".join(element.itertext()).split())
