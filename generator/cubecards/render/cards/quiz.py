"""A set's quiz: six boards to a page with boxes to tick, and then the key, on pages of its own."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import partial

from cubecards.ask.sets import solved_set
from cubecards.errors import CubecardsError
from cubecards.language import _, pgettext
from cubecards.project.card_size import FOOT_MM, CardSize
from cubecards.project.cards import set_card_name
from cubecards.project.project import Project
from cubecards.render.cards.diagram import board_within
from cubecards.render.cards.drawing import MM, Face, Item, Shape, Text, across, box, face_of
from cubecards.render.cards.long_translations import blaming_translations
from cubecards.render.cards.rendering import render_card
from cubecards.render.cards.set_faults import placing_characters
from cubecards.render.cards.style import INK, NEUTRAL, Style
from cubecards.render.cards.typesetting import BOLD, STRONG, TextRun
from cubecards.views.cards.card import Card
from cubecards.views.cards.positions import Problem, problems
from cubecards.views.cards.score_tables import credit, table_source
from cubecards.views.position_answer import question, reply_labels

_ACROSS, _DOWN, _KEY_ROWS = 2, 3, 36
_MARGIN, _HEAD, _FOOT, _GUTTER, _CHOICES = (FOOT_MM + 0.5) * MM, 36, 12, 10, 72
_TYPE, _SMALL, _LEADING = 9, 8, 1.15
_NUMBER, _ANSWER, _COST = 26, 96, 58
"""The widths of the key's columns."""
Numbered = Sequence[tuple[int, Problem]]


def quiz_pdfs(project: Project, name: str, papers: Collection[CardSize], style: Style) -> list[bytes]:
    called = f"{set_card_name(name)}-quiz"

    def render() -> list[bytes]:
        solved, table = solved_set(project, name), project.table()
        card = Card(_("{title}: quiz", title=solved.shown_title), table_source(table), (), credit(table), name=called)
        pages = partial(_pages, solved.shown_title, list(enumerate(problems(solved, table), 1)))
        return [render_card(project, card, replace(style, card=paper), layout=pages).pdf for paper in papers]

    with placing_characters(project.position_set(name)):
        return blaming_translations(f"the card {called}", render)


def _pages(title: str, asked: Numbered, card: Card, style: Style) -> list[Face]:
    paper, each = _Paper(style), _ACROSS * _DOWN
    task = _("You are black, and on roll. Tick the right cube action for both players.")
    costs = _("What each wrong answer costs, both players’ errors together, where a pass is 1.")
    exact = any(problem.answer.exact for _number, problem in asked)
    costs += " " + (_("Rows marked * are exact, and the rest estimated.") if exact else _("The figures are estimates."))
    pages = [
        *((title, task, paper.boards(asked[at : at + each])) for at in range(0, len(asked), each)),
        *(
            (_("Key: {title}", title=title), costs, paper.key(asked[at : at + _KEY_ROWS]))
            for at in range(0, len(asked), _KEY_ROWS)
        ),
    ]
    foot = " · ".join(filter(None, (style.club, style.event, card.source)))
    return [
        face_of((*paper.head(heading, remark), *body, *paper.foot(foot, f"{number}/{len(pages)} · ")))
        for number, (heading, remark, body) in enumerate(pages, 1)
    ]


class _Paper:
    def __init__(self, style: Style) -> None:
        self._style, self._width = style, style.width - 2 * _MARGIN
        self._top, self._bottom = _MARGIN + _HEAD, style.height - _MARGIN - _FOOT

    def head(self, title: str, remark: str) -> Iterator[Item]:
        yield self._cut("heading", TextRun(title, BOLD), _MARGIN, _MARGIN - 2, self._width, 15)
        yield self._text("note", TextRun(remark), _MARGIN, _MARGIN + 16, self._width, _SMALL, 2)

    def foot(self, source: str, number: str) -> Iterator[Item]:
        y = self._bottom + 3
        yield self._cut("foot", TextRun(source), _MARGIN, y, self._width - 80, _SMALL)
        yield Text("stamp", _MARGIN, y, self._width, _SMALL, _LEADING * _SMALL, ((TextRun(number),),))

    def boards(self, asked: Numbered) -> Iterator[Item]:
        wide, high = (self._width + _GUTTER) / _ACROSS, (self._bottom - self._top) / _DOWN
        board = wide - _GUTTER - _CHOICES - 6
        for place, (number, problem) in enumerate(asked):
            x, y = _MARGIN + place % _ACROSS * wide, self._top + place // _ACROSS * high + 6
            left = x + board + 6
            yield self._text("heading", TextRun(str(number), BOLD), left, y, _CHOICES, 18)
            yield self._text("body", TextRun(question(problem.position), STRONG), left, y + 24, _CHOICES, _TYPE, 2)
            for row, label in enumerate(reply_labels().values()):
                top = y + 52 + 24 * row
                yield Shape(box(left + 0.5, top, 10, 10), stroke=INK, width=0.8)
                yield self._text("body", TextRun(label), left + 14, top, _CHOICES - 14, _TYPE, 2)
            yield from board_within(problem.position, x, y, board, high - 12, self._style)

    def key(self, asked: Numbered) -> Iterator[Item]:
        labels, top = list(reply_labels().values()), self._top + 24
        pitch = (self._bottom - 4 - top) / _KEY_ROWS
        costs, titles = _MARGIN + _NUMBER + _ANSWER, _MARGIN + _NUMBER + _ANSWER + len(labels) * _COST
        rest = _MARGIN + self._width - titles
        columns = [(_("Answer"), _MARGIN + _NUMBER, _ANSWER), (_("In the set"), titles, rest)]
        columns[1:1] = ((label, costs + at * _COST, _COST - 3) for at, label in enumerate(labels))
        for label, x, width in columns:
            heading = self._text("heading", TextRun(label, BOLD), x, 0, width, _TYPE, 2)
            yield heading._replace(y=top - 3 - len(heading.lines) * heading.leading)
        yield Shape(across(_MARGIN, top, self._width), stroke=self._style.accent, width=0.7, layer=1)
        for row, (number, problem) in enumerate(asked):
            answer, y = problem.answer, top + (row + 0.5) * pitch - _LEADING * _TYPE / 2
            if row % 2:
                yield Shape(box(_MARGIN, top + row * pitch, self._width, pitch), NEUTRAL)
            yield self._text("heading", TextRun(str(number), BOLD), _MARGIN + 2, y, _NUMBER - 2, _TYPE)
            yield self._text(
                "body", TextRun(answer.action + "*" * answer.exact, STRONG), _MARGIN + _NUMBER, y, _ANSWER - 3, _TYPE
            )
            for at, reply in enumerate(answer.replies):
                run = TextRun(pgettext("in a quiz’s key", "right"), STRONG) if reply.right else TextRun(reply.cost)
                yield self._text("body", run, costs + at * _COST, y, _COST, _TYPE)
            named = f"{_('No. {number}', number=problem.number)} {answer.title}"
            yield self._cut("note", TextRun(named), titles, y + 0.7, rest, _SMALL)

    def _text(self, kind: str, run: TextRun, x: float, y: float, width: float, size: float, most: int = 1) -> Text:
        """Whole, in smaller type if need be."""
        for tried in (size, size - 1, size - 2):
            if len(self._style.type.wrap((run,), round(width / tried, 2))) <= most:
                return self._cut(kind, run, x, y + (size - tried) * _LEADING / 2, width, tried, most)
        raise CubecardsError(f"The quiz has no room for {run.text!r}. Shorten it.")

    def _cut(self, kind: str, run: TextRun, x: float, y: float, width: float, size: float, most: int = 1) -> Text:
        """For a title, which may end in an ellipsis."""
        lines = self._style.type.at_most(run, round(width / size, 2), most)
        return Text(kind, x, y, width, size, _LEADING * size, lines)
