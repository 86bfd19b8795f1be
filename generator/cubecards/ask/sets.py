"""A set's positions, each with its answer."""

from dataclasses import dataclass

from cubecards.errors import CubecardsError, Fault
from cubecards.maths.analysis import Analysis, ScoreMap
from cubecards.maths.cube import Owner
from cubecards.maths.played import loss
from cubecards.maths.position import Position
from cubecards.project.project import Project
from cubecards.project.sets import Entry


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


def solved_set(project: Project, name: str) -> SolvedSet:
    stored = project.position_set(name)
    positions = tuple(solved_position(project, name, number) for number in range(1, len(stored.entries) + 1))
    return SolvedSet(stored.name, stored.title, stored.note, positions)


def solved_position(project: Project, name: str, number: int) -> Solved:
    stored = project.position_set(name)
    entry = stored.entries[number - 1]
    if not (entry.findings and entry.findings.scores):
        raise CubecardsError(Fault(f"Position {number} has no analysis. Run: cubecards analyse {name}", stored.file))
    return Solved(number, entry, entry.findings.analysis, entry.findings.scores, entry.findings.worth)
