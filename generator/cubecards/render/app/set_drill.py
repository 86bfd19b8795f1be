"""A set of positions as a drill."""

from collections.abc import Iterator

from cubecards.ask.sets import solved_set
from cubecards.language import _
from cubecards.maths.cube import Action
from cubecards.project.names import name_of
from cubecards.project.project import Project
from cubecards.render.board_svg import board_svg
from cubecards.render.site.position_html import answer_html
from cubecards.views.position_answer import question, replies, reply_labels
from cubecards.views.questions import Drill, Place, Question

_ROW = 10


def set_drill(project: Project, name: str) -> Drill:
    stored = project.position_set(name)
    return Drill(
        stored.shown_title,
        # The board says who is on roll, and leaves a phone no room for more.
        "",
        _("The positions in the set’s order, ten to a row."),
        lambda: _questions(project, name),
        choices=reply_labels(),
        subjects={name_of(entry.family): entry.shown_family for entry in stored.entries if name_of(entry.family)},
        kind="board",
    )


def _questions(project: Project, name: str) -> Iterator[Question]:
    for solved in solved_set(project, name).positions:
        if solved.analysis.decision.action is Action.CANNOT_DOUBLE:
            continue
        answers, (row, column) = replies(solved.analysis.decision), divmod(solved.number - 1, _ROW)
        right = next(reply for reply in answers if reply.right)
        yield Question(
            # In stored progress, the last colon ends the drill's name.
            solved.entry.key.replace(":", "_"),
            question(solved.position),
            right.label,
            None,
            Place(f"{row * _ROW + 1}–{(row + 1) * _ROW}", str(column + 1)),
            subjects=(name_of(solved.entry.family),),
            action=right.action,
            more={
                "board": board_svg(solved.position),
                "working": answer_html(project, solved, "../"),
                "costs": [round(reply.lost, 3) for reply in answers],
            },
        )
