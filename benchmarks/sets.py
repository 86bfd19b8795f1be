"""A build with a large set of stored positions: its time must grow in proportion, and its memory stay small."""

import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from measure import Cost, measure

from build import CUBECARDS, judge, report
from cubecards.project.project import Project
from cubecards.project.sets import Entry
from cubecards.project.sets.writing import add_to_set

# A smaller set would cost less than the rest of a build varies by.
FEW, MANY = 250, 500


def at_every_score(project: Project) -> list[Entry]:
    """The pack's positions, each with the decision that its score map holds."""
    entries = []
    for entry in project.position_set("reference").entries:
        assert entry.findings and entry.findings.scores
        for score, decision in entry.findings.scores.decisions.items():
            found = replace(entry.findings, analysis=replace(entry.findings.analysis, decision=decision))
            if score and decision.double_take is not None:
                entries.append(replace(entry, position=replace(entry.position, score=score), name="", findings=found))
    return sorted(entries, key=lambda entry: str(entry.position.score))


def cold_build(positions: int) -> Cost:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "cubecards.toml").write_text("pack = false")
        project = Project(folder)
        if add_to_set(project, "season", at_every_score(project)[:positions]).total != positions:
            raise SystemExit(f"The pack no longer gives {positions} positions.")
        cost = measure([CUBECARDS, "build"], folder)
    report(f"Cold build, {positions} stored positions", cost)
    return cost


def main() -> int:
    none, few, many = map(cold_build, (0, FEW, MANY))
    growth = ((many.cpu - none.cpu) / MANY) / ((few.cpu - none.cpu) / FEW)
    return (
        0
        if all([judge(f"CPU a position, against {FEW}'s", growth, 1.25), judge("peak MB", many.megabytes, 400)])
        else 1
    )


if __name__ == "__main__":
    sys.exit(main())
