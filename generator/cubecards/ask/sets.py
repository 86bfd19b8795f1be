"""A set's positions, each with its answer."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from weakref import WeakKeyDictionary

from cubecards import engine
from cubecards.ask.positions import analyse, model_score_map, score_map, worth
from cubecards.errors import CubecardsError, Fault, Faults
from cubecards.maths.analysis import CUBE_MODEL, Analysis, Method, ScoreMap
from cubecards.maths.cube import Owner
from cubecards.maths.judging import by_the_model
from cubecards.maths.met.table import EquityTable, NoFigure
from cubecards.maths.played import loss
from cubecards.maths.position import Position
from cubecards.project.project import Project
from cubecards.project.sets import Entry, Findings, PositionSet, table_mark

_ON_CHANCES = f"{CUBE_MODEL}, on chances by "
# A Project is one state of its files, and many jobs ask for the same set.
_SOLVED: WeakKeyDictionary[Project, dict[tuple[str, int], "Solved"]] = WeakKeyDictionary()


@dataclass(frozen=True)
class Solved:
    number: int
    """Its place in the set, from 1."""
    entry: Entry
    analysis: Analysis
    scores: ScoreMap
    worth: dict[Owner, float] | None = None

    @property
    def position(self) -> Position:
        return self.entry.position

    @property
    def loss(self) -> float | None:
        """What the choice that was played cost."""
        return None if self.entry.played is None else loss(self.analysis.decision, self.entry.played)


@dataclass(frozen=True)
class SolvedSet:
    name: str
    title: str
    note: str
    positions: tuple[Solved, ...]
    shown_title: str = ""
    shown_note: str = ""
    """These two are in the edition's language."""


def solved_set(project: Project, name: str, table: EquityTable | None = None) -> SolvedSet:
    """What is not stored is worked out. Raises a fault for each position where that cannot be done."""
    stored, faults, positions = project.position_set(name), Faults(), []
    for number in range(1, len(stored.entries) + 1):
        with faults.gather():
            positions.append(solved_position(project, name, number, table))
    faults.raise_any()
    return SolvedSet(stored.name, stored.title, stored.note, tuple(positions), stored.shown_title, stored.shown_note)


def solved_position(project: Project, name: str, number: int, table: EquityTable | None = None) -> Solved:
    """By the reference table, unless another is given."""
    stored, reference = project.position_set(name), project.table()
    table = table or reference
    solved = _SOLVED.setdefault(project, {}) if table is reference else {}
    if (stored.name, number) not in solved:
        entry = stored.entries[number - 1]
        with _naming(stored, number):
            found = _for_table(entry.position, entry.findings or _worked_out(entry.position, table), table)
        assert found.scores
        scores = _agreeing(found.scores, entry.position, found.analysis)
        solved[stored.name, number] = Solved(number, entry, found.analysis, scores, found.worth)
    return solved[stored.name, number]


def lacking(project: Project, name: str, deep: bool = False) -> list[int]:
    """The positions that `findings_for` would add to. Another program's analysis is never replaced."""
    mark = table_mark(project.table())

    def lacks(entry: Entry) -> bool:
        if not (found := entry.findings):
            return True
        return (deep and _is_shallow(entry.position, found)) or (not found.scores and _same_table(found.table, mark))

    return [number for number, entry in enumerate(project.position_set(name).entries, 1) if lacks(entry)]


def findings_for(project: Project, name: str, number: int, deep: bool = False) -> Findings:
    stored, table = project.position_set(name), project.table()
    entry = stored.entries[number - 1]
    position, found = entry.position, entry.findings
    with _naming(stored, number):
        if not found:
            return _worked_out(position, table, deep)
        if deep and _is_shallow(position, found):
            kept = found.scores if _same_table(found.table, table_mark(table)) else None
            return _worked_out(position, table, deep, kept)
        return _for_table(position, found, table)


def _worked_out(position: Position, table: EquityTable, deep: bool = False, scores: ScoreMap | None = None) -> Findings:
    analysis = analyse(position, table, deep)
    value = None if position.score else worth(position, deep)
    return Findings(analysis, table_mark(table), scores or score_map(position, table), value)


def _for_table(position: Position, found: Findings, table: EquityTable) -> Findings:
    """With a score map, and by this table. Stored chances hold under any table, so this needs no engine."""
    same, analysis = _same_table(found.table, table_mark(table)), found.analysis
    if same and found.scores:
        return found
    if position.score and not same:
        try:
            analysis = _judged_again(position, analysis, table)
        except NoFigure:
            analysis = replace(analysis, judged_by=f"{analysis.judged_by}, with the table {found.table.split(' ')[0]}")
    exact = analysis.method is Method.EXACT and not position.contact
    scores = score_map(position, table) if exact else model_score_map(position, analysis.chances, table)
    return Findings(analysis, table_mark(table), scores, found.worth)


def _agreeing(scores: ScoreMap, position: Position, analysis: Analysis) -> ScoreMap:
    """The map may be by a weaker judge, and must not contradict the answer at the position's own score."""
    if position.score not in scores.decisions:
        return scores
    return replace(scores, decisions=scores.decisions | {position.score: analysis.decision})


def _judged_again(position: Position, analysis: Analysis, table: EquityTable) -> Analysis:
    if not position.contact:
        return analyse(position, table)
    judge = _ON_CHANCES + analysis.judged_by.removeprefix(_ON_CHANCES)
    return Analysis(analysis.chances, by_the_model(position, analysis.chances, table), judge)


def _same_table(stored: str, mark: str) -> bool:
    """By the figures, whatever the name. Analysis that was typed in with no table is taken as it stands."""
    return not stored or stored.split()[-1] == mark.split()[-1]


def _is_shallow(position: Position, found: Findings) -> bool:
    return position.contact and engine.NAME in found.analysis.judged_by and found.analysis.standard_error is None


@contextmanager
def _naming(stored: PositionSet, number: int) -> Iterator[None]:
    entry = stored.entries[number - 1]
    which = stored.called(number)
    try:
        yield
    except engine.NoEngine:
        state = "has the analysis of another ID" if entry.stale else "has no stored analysis"
        if entry.findings:
            state = "has no rollout"
        cure = f"pip install 'cubecards[engine]', then run: cubecards analyse {stored.name}"
        raise CubecardsError(Fault(f"{which} {state}, and needs the engine: {cure}", stored.file, entry.line)) from None
    except CubecardsError as error:
        raise CubecardsError(Fault(f"{which} cannot be judged. {error}", stored.file, entry.line)) from None
