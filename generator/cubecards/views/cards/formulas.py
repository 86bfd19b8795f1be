"""The card of rules for the head, each with an example."""

import re
from collections.abc import Sequence

from cubecards.maths.met.comparison import compare
from cubecards.maths.met.formula import Example, Formula, rule_for
from cubecards.maths.met.table import EquityTable
from cubecards.maths.score import Score
from cubecards.project.project import Project
from cubecards.views.cards.card import Card, Panel, Part, Prose, Section, Version, note, panel
from cubecards.views.cards.sums import sums
from cubecards.views.figures import number
from cubecards.views.formula_words import RULE_LABELS, Rule, rules, worked

TAUGHT = ("janowski", "underwood", "cubecards")
_TITLE, _SUBTITLE = "Formulas", "The leader’s chance, %"
_KEY = "D: the lead. T, L: what trailer and leader need."
_TOGETHER = (
    r"\([^()]{1,22}\)(?: ÷ \d+)?",
    r"(?:if|at) \S+ [<>=≤≥≠] (?=\S)",
    r"\d+(?:, \d+){2,12}",
    r"(?:less|above|at most|at least) (?=\S)",
    r" = \S+$",
)
"""What a line should not end inside."""
_JUDGED_AT = (15, 25)
_EXAMPLE = Example(11, (5, 2), Score.from_points(5, 2, 11))
_CRAWFORD_EXAMPLE = Example(7, (6, 2), Score.from_points(6, 2, 7))


def formulas_card(project: Project, table: EquityTable | None) -> Card:
    """The three that cubecards teaches, then the club's own choice."""
    reference = table or project.table()
    names = [
        name for name in dict.fromkeys((*TAUGHT, *project.settings.formulas)) if name in project.catalogue.formulas
    ]
    formulas = list(map(project.formula, names))
    parts = tuple(_part(formulas[start : start + 2], reference) for start in range(0, len(formulas), 2))
    return Card("Match equity formulas", f"Errors against {reference.title}", parts)


def reminder_panel(project: Project, length: int) -> Panel | None:
    """The club's first formula, worked at a score of this match."""
    names = [name for name in project.settings.formulas if name in project.catalogue.formulas]
    if not names:
        return None
    formula, lead = project.formula(names[0]), max(1, length // 2)
    score = Score.from_points(lead, 0, length)
    blocks = (*_rules(rules(formula)), _example(formula, score, length), note(_KEY))
    return panel(f"In your head: {formula.title}", *blocks, aside="the leader’s %")


def _part(formulas: list[Formula], reference: EquityTable) -> Part:
    """Both on one face; or a face each; or, on a small card, the rules for 1-away on a face of their own."""

    def section(*panels: Panel) -> Section:
        return Section(_TITLE, _SUBTITLE, (panel("", note(_KEY)), *panels))

    whole = [_lesson(formula, rules(formula), reference) for formula in formulas]
    halves = [half for formula in formulas for half in _halves(formula, reference)]
    return (
        Version((section(*whole),), 7.5),
        Version(tuple(map(section, whole)), 7.5),
        Version(tuple(map(section, halves))),
    )


def _halves(formula: Formula, reference: EquityTable) -> list[Panel]:
    every = rules(formula)
    cut = [rule.label for rule in every].index(RULE_LABELS["leader"]) + 1
    if len(every) - cut < 2:
        return [_lesson(formula, every, reference)]
    late = panel(formula.title, *_rules(every[cut:]), _best_example(formula, _CRAWFORD_EXAMPLE), aside="at 1-away")
    return [_lesson(formula, every[:cut], reference), late]


def _lesson(formula: Formula, shown: Sequence[Rule], reference: EquityTable) -> Panel:
    return panel(formula.title, *_rules(shown), _best_example(formula, _EXAMPLE), *_errors(formula, reference))


def _rules(shown: Sequence[Rule]) -> list[Prose]:
    def lead(label: str) -> str:
        return f"{label}:" if label in RULE_LABELS.values() else f"{label} ="

    return [Prose(_tight(rule.words), lead(rule.label), "rule") for rule in shown]


def _best_example(formula: Formula, usual: Example) -> Prose:
    """Of the usual one and the formula's own in that phase, the one that shows most of the rule at work."""
    own = (example for example in formula.examples if rule_for(example.score) == rule_for(usual.score))
    best = max((usual, *own), key=lambda example: len(worked(formula, example.score).steps))
    return _example(formula, best.score, best.length)


def _example(formula: Formula, score: Score, length: int) -> Prose:
    """From the leader's side, whichever side the score is given from."""
    example, working = worked(formula, score), "\n".join(map(_tight, sums(formula, score)))
    lines = (f"{_unbroken(example.letters)}.", f"{working}%" if working else example.answer, working and example.remark)
    lead = f"Leading {length - score.leader_needs}–{length - score.trailer_needs} to {length}"
    return Prose("\n".join(filter(None, lines)), f"{lead}{', Crawford' * score.crawford}:")


def _tight(words: str) -> str:
    """With a square as a player writes it."""
    words = re.sub(r" \^ 2(?![\d.]| \^)", "²", words)
    return re.sub("|".join(_TOGETHER), lambda found: _unbroken(found[0]), words)


def _unbroken(words: str) -> str:
    return words.replace(" ", "\u00a0")


def _errors(formula: Formula, reference: EquityTable) -> list[Prose]:
    errors = compare(formula.table, reference).normal
    found = []
    for length in dict.fromkeys(min(length, reference.length) for length in _JUDGED_AT):
        within = errors.up_to(length)
        if within.largest is not None and not within.missing:
            found.append(f"to {length}-away: {number(within.largest, 1)}")
    return [note(f"Worst error, 2- {'; '.join(found)}.")] if found else []
