"""The whole six-checker table, against GNU Backgammon: CPU, memory, and every value.

Each side runs as a process of its own, so start-up is counted and the memory is its own.
"""

import json
import os
import shutil
import sys
import tempfile
from math import comb
from pathlib import Path

import numpy as np
from measure import measure

from cubecards.maths.bearoff import arrays, every_side
from cubecards.maths.bearoff.reach import reach
from cubecards.maths.bearoff.stakes import money_stakes
from cubecards.maths.cube import NO_HOUSE_RULES, Owner
from cubecards.maths.position import Checkers

CHECKERS = 6
POSITIONS = comb(2 * CHECKERS, CHECKERS)
KINDS = ("cubeless", "owned", "centred", "opponent's")
TARGET_RATIO, TARGET_MEGABYTES, TOLERANCE = 10, 500, 0.0002


def gnubg_index(checkers: Checkers) -> int:
    dividers = [sum(point >= lowest for point in checkers) + 6 - lowest for lowest in range(6, 0, -1)]
    return sum(comb(place, rank) for rank, place in enumerate(dividers, 1))


def write_table(path: str) -> None:
    """Our equities in the database's order: by roller, by opponent, by kind."""
    sides = sorted(every_side(CHECKERS), key=gnubg_index)
    mine, theirs = reach(sides, sides)
    stakes = money_stakes(1, (Owner.ME, Owner.CENTRE, Owner.OPPONENT), NO_HOUSE_RULES)
    rows = arrays.solve(mine, theirs, stakes)
    order = [theirs.starts[side] for side in sides]
    table = np.array([rows[side][:, order].T for side in sides])
    table[:, :, 0] = 2 * table[:, :, 0] - 1
    np.save(path, table)


def main() -> int:
    makebearoff = shutil.which("makebearoff", path=os.pathsep.join([os.environ["PATH"], "/usr/games"]))
    if not makebearoff:
        raise SystemExit("makebearoff is not installed. It comes with GNU Backgammon.")
    with tempfile.TemporaryDirectory() as folder:
        ours, theirs = Path(folder, "ours.npy"), Path(folder, "theirs.bd")
        cost = measure([sys.executable, __file__, ours])
        peer = measure([makebearoff, "-t", f"6x{CHECKERS}", "-f", theirs])
        stored = np.fromfile(theirs, dtype="<u2", offset=40).reshape(POSITIONS, POSITIONS, len(KINDS))
        # Row and column 0 are finished games.
        differences = np.abs(np.load(ours) - (stored[1:, 1:] / 32767.5 - 1))
    result = {
        "cpu_seconds": round(cost.cpu, 2),
        "makebearoff_cpu_seconds": round(peer.cpu, 2),
        "times_faster": round(peer.cpu / cost.cpu, 1),
        "megabytes": round(cost.megabytes),
        "positions": differences[:, :, 0].size,
        "largest_difference": {kind: round(float(differences[:, :, n].max()), 6) for n, kind in enumerate(KINDS)},
        "values_past_tolerance": int((differences > TOLERANCE).sum()),
    }
    print(json.dumps(result, indent=2))
    met = peer.cpu / cost.cpu >= TARGET_RATIO and cost.megabytes < TARGET_MEGABYTES
    return 0 if met and not result["values_past_tolerance"] else 1


if __name__ == "__main__":
    if sys.argv[1:]:
        write_table(sys.argv[1])
    else:
        sys.exit(main())
