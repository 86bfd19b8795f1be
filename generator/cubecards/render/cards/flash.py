"""A set's flash cards: the board and the question on each front, and nothing that could tell the answer."""

from collections.abc import Iterator, Sequence
from functools import partial

from cubecards.ask.sets import solved_set
from cubecards.errors import CubecardsError, Fault
from cubecards.language import _
from cubecards.maths.met.table import EquityTable
from cubecards.project.cards import set_card_name
from cubecards.project.project import Project
from cubecards.render.cards.diagram import board_height, board_within
from cubecards.render.cards.drawing import Face, Item, Shape, Text, face_of, rounded_box
from cubecards.render.cards.flash_back import FlashBack, back_of
from cubecards.render.cards.frame import FOOT_LINES, Frame, foot_lines
from cubecards.render.cards.long_translations import blaming_translations, name_crowding
from cubecards.render.cards.rendering import Layout, RenderedCard, render_card
from cubecards.render.cards.set_faults import loss_warnings, placing_characters
from cubecards.render.cards.style import SMALLEST_TYPE, Style
from cubecards.render.cards.typesetting import TextRun
from cubecards.render.jobs import warn_of
from cubecards.views.cards.card import Card, Section
from cubecards.views.cards.positions import Problem, problems
from cubecards.views.cards.score_tables import credit, table_source
from cubecards.views.position_answer import question, reply_labels


def render_set(
    project: Project, name: str, style: Style, table: EquityTable | None = None, bleed: bool = False
) -> RenderedCard:
    stored, backs = project.position_set(name), dict[int, FlashBack]()
    if not stored.entries:
        raise CubecardsError(Fault("The set has no positions to print. Add some.", stored.file))
    what = f"the card {set_card_name(stored.name)}"

    def planned(backs: dict[int, FlashBack]) -> tuple[Card, Layout]:
        solved, used = solved_set(project, name, table), table or project.table()
        card = Card(solved.shown_title, table_source(used), (), credit(used), name=set_card_name(solved.name))
        return card, partial(_faces, problems(solved, used), backs)

    def render() -> RenderedCard:
        card, layout = planned(backs)
        return render_card(project, card, style, bleed, layout)

    def loses_nothing() -> bool:
        tried: dict[int, FlashBack] = {}
        card, layout = planned(tried)
        layout(card, style)
        return not loss_warnings(stored, tried, style.card)

    with placing_characters(stored):
        rendered = blaming_translations(what, render)
    if losses := loss_warnings(stored, backs, style.card):
        warn_of(*losses)
        name_crowding(f"is too long for {what}, of size {style.card.name}", loses_nothing)
    return rendered


def _faces(asked: Sequence[Problem], backs: dict[int, FlashBack], card: Card, style: Style) -> list[Face]:
    """Both faces of a card have its number. `backs` gains each back, by its place in the set."""
    short = style.type.at_most(TextRun(card.title), (style.width - 2 * style.margin) / style.note(0) / 2.2, 1)
    names = (f"{card.title} · {card.source}", card.title, "".join(run.text for line in short for run in line), "")
    faces, upright = [], style.height >= style.width
    for number, problem in enumerate(asked, 1):
        answer = problem.answer
        number_in_set = _("No. {number}", number=problem.number)
        front = _frame(question(problem.position), "", names, 1 + upright, style, len(asked))
        back = _frame(answer.action, number_in_set, answer.sources, 2 + upright, style, len(asked))
        faces.append(face_of(front.draw(_front(problem, front, card, style), number, len(asked))))
        backs[problem.number] = back_of(answer, back.room, style.margin, back.top)
        faces.append(face_of(back.draw(backs[problem.number].items, number, len(asked))))
    return faces


def _frame(title: str, subtitle: str, sources: Sequence[str], lines: int, style: Style, most: int) -> Frame:
    """With the fullest of the sources that keeps the foot to these lines, and one for an event."""
    lines = min(lines + bool(style.event), FOOT_LINES)
    for source in sources[:-1]:
        if len(foot_lines(source, style, most)) <= lines:
            return Frame(Section(title, subtitle, ()), source, style, most)
    return Frame(Section(title, subtitle, ()), sources[-1], style, most)


def _front(problem: Problem, frame: Frame, card: Card, style: Style) -> Iterator[Item]:
    """Where the board leaves room, the four answers stand under it."""
    room, position = frame.room, problem.position
    pitch, gap = 14 * style.zoom, 2.5 * style.zoom
    choices = 2 * pitch + gap
    # A bear-off's narrow board would fill any height, and is large enough without.
    height = room.height - choices * (position.all_home and room.height > room.width)
    if not (high := board_height(position, room.width, height, style)):
        raise frame.no_room(f"The card {card.name} has no room for a board on {style.card.name}. Choose a larger size.")
    spare = room.height - high
    below = choices if choices <= spare + 0.01 else 0
    top = frame.top + 0.45 * (spare - below)
    yield from board_within(position, style.margin, top, room.width, height, style)
    if below:
        yield from _choices(top + high + 2 * gap, room.width, pitch, gap, style)


def _choices(top: float, width: float, pitch: float, gap: float, style: Style) -> Iterator[Item]:
    wide, high, labels = (width - gap) / 2, pitch - gap, reply_labels().values()
    size = min(8 * style.zoom, (wide - gap) / max(map(style.type.regular.width, labels)))
    for place, label in enumerate(labels if size >= SMALLEST_TYPE else ()):
        x, y = style.margin + place % 2 * (wide + gap), top + place // 2 * pitch
        inset = (wide - style.type.regular.width(label) * size) / 2
        yield Shape(rounded_box(x, y, wide, high, gap), style.tint)
        yield Text("body", x + inset, y, wide - inset, size, high, ((TextRun(label),),))
