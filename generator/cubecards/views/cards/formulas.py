"""The rules for the head that give a match equity, each with an example."""

import ast
import re
from copy import deepcopy
from dataclasses import replace

from cubecards.language import _, pgettext
from cubecards.maths.met.comparison import compare
from cubecards.maths.met.formula import Example, Formula, rule_for
from cubecards.maths.met.table import EquityTable
from cubecards.maths.score import Score
from cubecards.project.project import Project
from cubecards.project.settings import Settings
from cubecards.views.cards import titles
from cubecards.views.cards.card import (
    Block,
    Card,
    Panel,
    Prose,
    Section,
    Table,
    example,
    note,
    panel,
    plain_grid,
    unbroken,
)
from cubecards.views.cards.sums import sums
from cubecards.views.figures import number, with_percent_sign
from cubecards.views.formula_words import KEY, rules, words, worked
from cubecards.views.grid import Cell, Heading, Note
from cubecards.views.table_words import table_title

_TOGETHER = (
    r"\([^()]{1,22}\)(?: ÷ \d+)?",
    r"(?:if|at) \S+ [<>=≤≥≠] (?=\S)",
    r"\d+(?:, \d+){2,12}",
    r"(?:less|above|at most|at least) (?=\S)",
    r" = \S+$",
)
"""What a line should not end inside. A translation keeps its own words together with no-break spaces."""
_JUDGED_AT = (15, 25)
_EXAMPLE = Example(11, (5, 2), Score.from_points(5, 2, 11))
_CRAWFORD_EXAMPLE = Example(7, (6, 2), Score.from_points(6, 2, 7))
_LONG_EXAMPLES = {"neil": Score(12, 15), "janowski": Score(8, 14)}
"""In a match to 15, beyond the pocket deck's table."""


def formulas_card(project: Project, table: EquityTable | None) -> Card:
    """A face for each formula in the settings."""
    reference = table or project.table()
    names = [name for name in project.settings.formulas if name in project.catalogue.formulas] or Settings().formulas
    faces = tuple(_formula_face(project.formula(name), reference) for name in names)
    source = _("Errors against {table}", table=table_title(reference))
    return Card(pgettext("card title", "Match equity formulas"), source, faces)


def longer_matches_face(project: Project, reference: EquityTable) -> Section:
    def lesson(formula: Formula, score: Score) -> tuple[Panel, Panel]:
        worst = _worst_errors(formula, reference)[-1:]
        # Translators: after a formula's name: its worst error, in percentage points, while nobody needs more than this.
        aside = "".join(_("within {error}, to {length}-away", error=error, length=length) for length, error in worst)
        return panel(table_title(formula), *_rules(formula), aside=aside), _example(formula, score, 15, letters=False)

    lessons = (part for name, score in _LONG_EXAMPLES.items() for part in lesson(project.formula(name), score))
    key = _(
        # Translators: keep D and T, which the formulas use. The errors are measured against the table that is named.
        "The leader’s chance, in %. D is the lead, and T what the trailer needs. Errors against {table}.",
        table=table_title(reference),
    )
    panels = (panel("", note(key)), *lessons)
    return Section(titles.longer_matches(), titles.match_equity(), panels, _("Estimated by formula"))


def _formula_face(formula: Formula, reference: EquityTable) -> Section:
    worst = "; ".join(
        # Translators: one of a list: the worst error, in percentage points, while nobody needs more than this.
        _("{error} to {length}-away", error=error, length=length)
        for length, error in _worst_errors(formula, reference)
    )
    errors = [note(_("Worst error, with nobody 1-away: {errors}.", errors=worst))] if worst else []
    panels = [panel(table_title(formula), note(_(KEY)), *_rules(formula), *errors), _best_example(formula, _EXAMPLE)]
    if "crawford" in formula.rules:
        panels.append(replace(_best_example(formula, _CRAWFORD_EXAMPLE), optional=True))
    return Section(pgettext("card title", "Formula"), _("The leader’s chance, %"), tuple(panels))


class _Lists(ast.NodeTransformer):
    """Puts a letter in place of the first list of numbers to read between, and keeps the list as a grid."""

    def __init__(self, letter: str) -> None:
        self.letter = letter
        self.tables: list[Table] = []

    def visit_Call(self, node: ast.Call) -> ast.AST:
        match node:
            case ast.Call(ast.Name(id="interpolate"), [ast.Name() as at, ast.List(places), ast.List(numbers)]) if (
                not self.tables and all(isinstance(one, ast.Constant) for one in (*places, *numbers))
            ):
                columns = tuple(Heading(words(place)) for place in places)
                cells = (tuple(Cell(words(value)) for value in numbers),)
                # Translators: for a value that has no column, take a number between those on either side.
                between = Note("", _("Between two columns, {letter} lies in proportion.", letter=self.letter))
                grid = replace(plain_grid([Heading(self.letter)], columns, cells), legend=(between,))
                self.tables.append(Table(grid, corner=words(at), centred=True))
                return ast.Name(self.letter)
        return self.generic_visit(node)


def _rules(formula: Formula) -> list[Block]:
    lists = _Lists(next((letter for letter in "nmk" if letter not in formula.parts), "N"))
    lettered = replace(formula, rules={name: lists.visit(deepcopy(rule)) for name, rule in formula.rules.items()})
    lines = [
        Prose(_tight(rule.words), f"{rule.label} =" if rule.is_part else f"{rule.label}:", "rule")
        for rule in rules(lettered)
    ]
    return [*lines, *lists.tables]


def _best_example(formula: Formula, usual: Example) -> Panel:
    """Of the usual one and the formula's own in that phase, the one that shows most of the rule at work."""
    own = (one for one in formula.examples if rule_for(one.score) == rule_for(usual.score))
    best = max((usual, *own), key=lambda one: len(worked(formula, one.score).steps))
    return _example(formula, best.score, best.length)


def _example(formula: Formula, score: Score, length: int, letters: bool = True) -> Panel:
    """From the leader's side, whichever side the score is given from."""
    steps, working = worked(formula, score), "\n".join(map(_tight, sums(formula, score)))
    answer = [steps.answer]
    if working:
        answer = [re.sub(r"\S+$", lambda chance: with_percent_sign(chance[0]), working), steps.remark]
    text = "\n".join(filter(None, (f"{unbroken(steps.letters)}." * letters, *answer)))
    gaps = {"won": length - score.leader_needs, "lost": length - score.trailer_needs, "length": length, "working": text}
    if score.crawford:
        return example(_("<b>Leading {won}–{lost} to {length}, Crawford:</b> {working}", **gaps), optional=False)
    # Translators: an example, in which you lead by this score in a match to this length.
    return example(_("<b>Leading {won}–{lost} to {length}:</b> {working}", **gaps), optional=False)


def _tight(words: str) -> str:
    """With a square as a player writes it."""
    words = re.sub(r" \^ 2(?![\d.]|,\d| \^)", "²", words)
    return re.sub("|".join(_TOGETHER), lambda found: unbroken(found[0]), words)


def _worst_errors(formula: Formula, reference: EquityTable) -> list[tuple[int, str]]:
    """For each length of match that both cover. A formula is no judge of itself."""
    if formula.table.name == reference.name:
        return []
    errors = compare(formula.table, reference).normal
    reach = max((needs for needs in range(2, reference.length + 1) if reference.find(Score(2, needs))), default=0)
    within = {length: errors.up_to(length) for length in (min(length, reach) for length in _JUDGED_AT)}
    return [(n, number(e.largest, 1)) for n, e in within.items() if e.largest is not None and not e.missing]
