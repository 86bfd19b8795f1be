"""Roll out the reference pack, and store the results in content/positions/reference.toml. It needs the engine.

Run: python scripts/reference_pack.py [NAME ...]

With no name it does all 36, in about twelve minutes of CPU. The seed is fixed, so the figures come out the same.

Each position gets 720 cubeful trials with variance reduction, cut off after 7 turns. The first play, the cube and
the last position are judged at bgsage's 2-ply, and the other plays at 1-ply. The score map is at 3-ply.
"""

import sys
from dataclasses import replace

from cubecards.ask.positions import analyse, score_map
from cubecards.engine import Rollout
from cubecards.maths.analysis import Analysis
from cubecards.maths.cube import Cube, Owner
from cubecards.maths.met.table import EquityTable
from cubecards.maths.position import Position
from cubecards.project.folders import bundled_root
from cubecards.project.project import Project
from cubecards.project.sets import Findings, table_mark
from cubecards.project.sets.writing import store_findings

PACK = "reference"
ROLLOUT = Rollout(trials=720, turns=7, plies=1, seed=42, careful=True)


def findings(position: Position, table: EquityTable) -> Findings:
    rolled, scores = analyse(position, deep=ROLLOUT), score_map(position, table)
    scores = replace(scores, decisions=scores.decisions | {None: rolled.decision})
    return Findings(rolled, table_mark(table), scores, worth(position, rolled))


def worth(position: Position, rolled: Analysis) -> dict[Owner, float]:
    """From the rollout, so that a card agrees with itself. Only what owning the cube adds comes from 3-ply."""
    decision = rolled.decision
    assert decision.double_take is not None
    centred, owned = (analyse(replace(position, cube=cube)).decision for cube in (Cube(), Cube(2, Owner.ME)))
    held = decision.no_double + max(owned.no_double - centred.no_double, 0)
    return {
        Owner.CENTRE: float(decision.value),
        Owner.ME: float(max(held, decision.value)),
        Owner.OPPONENT: float(decision.double_take / 2),
    }


def main(names: list[str]) -> None:
    project = Project(bundled_root())
    pack = project.position_set(PACK)
    for entry in [pack.entries[pack.number_of(name) - 1] for name in names] or pack.entries:
        found = findings(entry.position, project.table())
        store_findings(project, PACK, {entry.key: found})
        print(f"{entry.name}: standard error {found.analysis.standard_error:.3f}")


if __name__ == "__main__":
    main(sys.argv[1:])
