"""A review's positions as entries of a set, each with all that a build needs."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import PurePath
from typing import NamedTuple

from cubecards.ask.cores import on_cores
from cubecards.ask.positions import model_score_map, score_map, worth
from cubecards.ask.review import Review
from cubecards.engine import Progress
from cubecards.errors import CubecardsError, Fault
from cubecards.maths.met.table import EquityTable
from cubecards.maths.played import loss
from cubecards.project.project import Project
from cubecards.project.sets import MAX_POSITIONS, Entry, Findings, table_mark
from cubecards.project.sets.writing import add_to_set, set_file, set_name

USUAL_DECK = 36


class Kept(NamedTuple):
    name: str
    file: str
    added: int
    there_already: int
    total: int
    cut: bool
    """There were more mistakes than the usual deck holds."""
    no_decision: int
    """Positions left out because the cube cannot be turned in them."""


class _Candidate(NamedTuple):
    entry: Entry
    brought: bool = False
    """Its analysis came with it."""


def keep(project: Project, typed: str, review: Review, worst: int | None, workers: int, progress: Progress) -> Kept:
    """Without `worst`, the usual deck of mistakes, and all of a list, since a list has no worst."""
    name, file = set_name(typed), set_file(project, typed)
    mistakes, listed = _once(_mistakes(review)), _once(_listed(review))
    chosen = _once([*mistakes[: worst or USUAL_DECK], *listed])[:worst]
    usable = [each for each in chosen if _has_a_decision(each.entry)]
    stored = project.position_set(name).entries if name in project.catalogue.positions else ()
    known = {entry.key for entry in stored}
    new = [each for each in usable if each.entry.key not in known]
    if len(stored) + len(new) > MAX_POSITIONS:
        problem = f"The set would have {len(stored) + len(new):,} positions, and holds at most {MAX_POSITIONS:,}."
        raise CubecardsError(Fault(f"{problem} Save fewer with --worst, or save them under another name.", file))
    slow = sum(not each.brought for each in new)
    entries = on_cores(partial(_completed, review.table), new, min(workers, slow), progress)
    added, total = 0, len(stored)
    if entries:
        _, added, _, total = add_to_set(project, typed, entries)
    cut = not worst and len(mistakes) > USUAL_DECK
    return Kept(name, file, added, len(usable) - added, total, cut, len(chosen) - len(usable))


def _mistakes(review: Review) -> list[_Candidate]:
    mark = table_mark(review.table)
    return [
        _Candidate(
            Entry(
                choice.turn.position,
                # A set knows no beaver, and would show a wrong one as a take that cost something else.
                played=choice.played if choice.loss == loss(choice.analysis.decision, choice.played) else None,
                findings=Findings(choice.analysis, mark),
                comment=f"{PurePath(choice.file).name}, game {choice.game}, move {choice.turn.move}",
            )
        )
        for choice in review.choices
    ]


def _listed(review: Review) -> list[_Candidate]:
    mark = table_mark(review.table)
    return [
        _Candidate(
            Entry(each.position, findings=Findings(analysis, mark), comment=f"{PurePath(each.file).name}:{each.line}"),
            each.analysis is not None,
        )
        for each, analysis in review.answers
    ]


def _once(candidates: Sequence[_Candidate]) -> list[_Candidate]:
    """A position that comes twice keeps its first place, and any analysis that came with it."""
    found: dict[str, _Candidate] = {}
    for each in candidates:
        if each.brought > found.setdefault(each.entry.key, each).brought:
            found[each.entry.key] = each
    return list(found.values())


def _has_a_decision(entry: Entry) -> bool:
    return entry.findings is not None and entry.findings.analysis.decision.doubled is not None


def _completed(table: EquityTable, candidate: _Candidate) -> Entry:
    entry, position = candidate.entry, candidate.entry.position
    assert entry.findings
    if candidate.brought:
        found = replace(entry.findings, scores=model_score_map(position, entry.findings.analysis.chances, table))
    else:
        value = None if position.score else worth(position)
        found = replace(entry.findings, scores=score_map(position, table), worth=value)
    return replace(entry, findings=found)
