"""Write maths/bearoff/one_sided.bin: how long each of the 54,264 home boards takes to bear off.

Run: python scripts/one_sided.py

Each roll is played for the fewest rolls on average. `maths/bearoff/one_sided.py` reads the file, and gives its form.
"""

import zlib

import numpy as np

from cubecards.maths.bearoff import every_side
from cubecards.maths.bearoff.moves import OFF, after_rolls, pack
from cubecards.maths.bearoff.one_sided import CERTAIN, FILE, LONGEST, place
from cubecards.maths.dice import ROLLS
from cubecards.maths.position import CHECKERS

MOST_ROLLS = 46


def main() -> None:
    # The chance of needing more than 0, 1, 2, ... rolls.
    unfinished, mean = {OFF: np.zeros(MOST_ROLLS)}, {OFF: 0.0}
    for side in sorted(map(pack, every_side(CHECKERS))):
        then = sum(ways * unfinished[min(options, key=mean.__getitem__)] for options, ways in after_rolls(side).items())
        unfinished[side] = np.concatenate([[1], np.asarray(then)[:-1] / ROLLS])
        mean[side] = unfinished[side].sum()
    rows = np.array([unfinished[side][1 : LONGEST + 1] for side in sorted(unfinished, key=place)])
    FILE.write_bytes(zlib.compress(np.rint(rows * CERTAIN).astype("<u2").tobytes(), 9))


if __name__ == "__main__":
    main()
