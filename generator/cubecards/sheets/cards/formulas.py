"""The card of rules for the head, each with an example."""

import re

from cubecards.maths.comparison import compare
from cubecards.maths.formula import Formula
from cubecards.maths.score import Score
from cubecards.maths.table import EquityTable
from cubecards.project.project import Project
from cubecards.sheets.cards.card import Card, Panel, Prose, Section, Version, note, panel
from cubecards.sheets.figures import number
from cubecards.sheets.formula_words import RULE_LABELS, WorkedExample, rules, worked, worked_example

TAUGHT = ("janowski", "underwood", "cubecards")
_TITLE, _SUBTITLE = "Formulas", "The leader’s chance, %"
_KEY = "D: the lead. T: trailer needs. L: leader needs."
_UNBROKEN = "\u00a0"
_JUDGED_AT = (15, 25)


def formulas_card(project: Project, reference: EquityTable) -> Card:
    """The three that cubecards teaches, then the club's own choice."""
    names = [
        name for name in dict.fromkeys((*TAUGHT, *project.settings.formulas)) if name in project.catalogue.formulas
    ]
    panels = tuple(_formula_panel(project.formula(name), reference) for name in names)
    key = panel("", Prose(_KEY))

    def section(some: tuple[Panel, ...]) -> Section:
        return Section(_TITLE, _SUBTITLE, (key, *some))

    paired = Version(tuple(section(panels[start : start + 2]) for start in range(0, len(panels), 2)), 7.5)
    single = Version(tuple(section((one,)) for one in panels))
    return Card(
        "formulas", "Match equity formulas", f"Errors against {reference.title}", "compare/", ((paired, single),)
    )


def reminder_panel(project: Project, length: int) -> Panel | None:
    """The club's first formula, worked at a score of this match."""
    names = [name for name in project.settings.formulas if name in project.catalogue.formulas]
    if not names:
        return None
    formula, lead = project.formula(names[0]), max(1, length // 2)
    score = Score.from_points(lead, 0, length)
    example = worked(formula, score, f"Leading {lead}–0{', Crawford' if score.crawford else ''}")
    blocks = (*_rules(formula), _example(example), note(_KEY))
    return panel(f"In your head: {formula.title}", *blocks, aside="the leader’s %")


def _formula_panel(formula: Formula, reference: EquityTable) -> Panel:
    if formula.examples:
        example = worked_example(formula, formula.examples[0])
    else:
        example = worked(formula, Score.from_points(5, 2, 11), "Leading 5–2 in a match to 11")
    return panel(formula.title, *_rules(formula), _example(example), *_errors(formula, reference))


def _rules(formula: Formula) -> list[Prose]:
    def lead(label: str) -> str:
        return f"{label}:" if label in RULE_LABELS.values() else f"{label} ="

    return [Prose(_tight(rule.words), lead(rule.label), "rule") for rule in rules(formula)]


def _example(example: WorkedExample) -> Prose:
    """Steps that only carry a zero along are left out."""
    steps = [_tight(step) for step in example.steps if not (step.startswith("0 ") and step.endswith("= 0"))]
    working = "; ".join(step.replace(" ", _UNBROKEN) if len(step) < 24 else step for step in steps)
    letters = example.letters.replace(" = ", f"{_UNBROKEN}={_UNBROKEN}")
    answer = re.sub(r", trailer .*", ".", example.answer).replace("Leader ", f"Leader{_UNBROKEN}")
    parts = (f"{letters}.", working and f"{working}.", answer, example.remark * (example.remark != example.answer))
    return Prose(" ".join(filter(None, parts)), f"{example.situation}.")


def _tight(words: str) -> str:
    """A square as a player writes it, and no line that ends in the middle of a short bracket."""
    words = re.sub(r" \^ 2(?![\d.]| \^)", "²", words)
    return re.sub(r"\([^()]{1,22}\)", lambda found: found[0].replace(" ", _UNBROKEN), words)


def _errors(formula: Formula, reference: EquityTable) -> list[Prose]:
    errors = compare(formula.table, reference).normal
    found = []
    for length in dict.fromkeys(min(length, reference.length) for length in _JUDGED_AT):
        within = errors.up_to(length)
        if within.largest is not None and not within.missing:
            found.append(f"{number(within.largest, 1)} up to {length}-away")
    return [note(f"Worst error, 1-away aside: {', '.join(found)}.")] if found else []
