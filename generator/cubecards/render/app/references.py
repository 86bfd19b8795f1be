"""The reference positions that a calculator offers to start from."""

from typing import NamedTuple

from cubecards.ask.sets import Solved, solved_set
from cubecards.formats.positions import write_xgid
from cubecards.language import _
from cubecards.maths.rounding import rounded
from cubecards.project.project import Project
from cubecards.render.site.page import Context
from cubecards.views.actions import action_words


class Reference(NamedTuple):
    number: int
    label: str
    note: str
    xgid: str
    chances: str
    """The roller's, as fractions in the order of Outcomes."""


def reference_fields(project: Project) -> Context:
    """By family. There are none where the club leaves the pack out."""
    families: dict[str, list[Reference]] = {}
    for solved in solved_set(project, project.pack_name).positions if project.pack_name else ():
        families.setdefault(solved.entry.shown_family or "", []).append(_reference(solved))
    return {"references": families}


def _reference(solved: Solved) -> Reference:
    # Whole percents, as a player carries them in the head.
    chances = {name: rounded(chance, 2) for name, chance in vars(solved.analysis.chances).items()}
    # Rounded apart, two chances that made a whole could pass it.
    chances |= {name: min(chances[name], 1 - chances["wins"]) for name in ("gammon_losses", "backgammon_losses")}
    number, title = solved.number, solved.entry.shown_title
    label = _("{number}. {title}", number=number, title=title) if title else _("Position {number}", number=number)
    action = _("As drawn, its answer is: {action}.", action=action_words(solved.analysis.decision))
    note = " ".join(filter(None, [solved.entry.shown_note, action]))
    return Reference(number, label, note, write_xgid(solved.position), " ".join(map(str, chances.values())))
