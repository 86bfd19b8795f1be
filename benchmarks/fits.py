"""Runs the fit of the computed table and the search for the cubecards rule again, and fails if they have moved.

Run: python benchmarks/fits.py
"""

import runpy
from dataclasses import asdict
from pathlib import Path

import numpy as np
from numpy.testing import assert_allclose

from cubecards.maths.met.computed import FITTED
from cubecards.project.project import Project

ROOT = Path(__file__).parents[1]
PROJECT = Project(ROOT)
REFERENCE = PROJECT.table("kazaross-xg2")


def check_fit() -> None:
    script = runpy.run_path(str(ROOT / "scripts/fit_computed.py"))
    assert_allclose([*asdict(script["fit"](REFERENCE)).values()], [*asdict(FITTED).values()], rtol=0, atol=0.002)
    square, _ = script["errors"](script["fit"](REFERENCE.corner(9)), REFERENCE)
    assert np.abs(square).max() < 0.2
    print(f"The fit finds the defaults. Shown scores to 9-away only, it is within {np.abs(square).max():.3f}.")


def check_rule() -> None:
    script, rule = runpy.run_path(str(ROOT / "scripts/search_rule.py")), PROJECT.formula("cubecards")
    for name in ("two trims", "Crawford", "post-Crawford"):
        shape = script["SHAPES"][name]
        _, constants = script["search"](shape, REFERENCE)
        scores = script["SCORES"][shape.rule]
        found = shape.percent(*np.array([(score.mine, score.theirs) for score in scores]).T, *constants)
        assert_allclose(np.array(found, dtype=float), [100 * float(rule.chance(score)) for score in scores], 1e-6)
    print("The search finds the rule that ships.")


if __name__ == "__main__":
    check_fit()
    check_rule()
