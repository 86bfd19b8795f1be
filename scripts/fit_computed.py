"""Fit the `computed` table to Kazaross-XG2, and print the figures that docs/computed.md gives.

Run: python scripts/fit_computed.py
"""

from dataclasses import fields
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import least_squares, linprog

from cubecards.formats.tables import read_table
from cubecards.maths.met.computed import FITTED, Model, computed_table, skill_from_rating
from cubecards.maths.met.table import EquityTable
from cubecards.maths.score import STANDARD_LENGTH

TABLES = Path(__file__).parents[1] / "content" / "tables"
HELD_OUT_FROM = 9
PLACES = 4

Array = NDArray[np.float64]

PARAMETERS = [parameter for parameter in fields(Model) if parameter.name != "skill"]
LOW, HIGH = np.array([parameter.metadata["range"] for parameter in PARAMETERS], dtype=float).T
# Round guesses, so that the fit owes nothing to the defaults that it is to reproduce.
START = {
    "gammon_rate": 0.26,
    "backgammon_share": 0.05,
    "cube_efficiency": 0.7,
    "attack_gammons": 2.0,
    "race_gammons": 0.5,
    "comeback_gammons": 0.5,
    "free_drop": 0.015,
}
PERFECT_CUBE = Model(
    gammon_rate=0.26,
    backgammon_share=0,
    cube_efficiency=1,
    attack_gammons=1,
    race_gammons=1,
    comeback_gammons=1,
    free_drop=0,
)


def published(name: str) -> EquityTable:
    path = TABLES / f"{name}.toml"
    return read_table(path.read_bytes(), path.name)


def errors(model: Model, reference: EquityTable) -> tuple[Array, Array]:
    """In percentage points: the square, Crawford game included, and the post-Crawford row."""
    table = computed_table(model, reference.length)
    square = np.array(table.pre_crawford, dtype=float) - np.array(reference.pre_crawford, dtype=float)
    row = np.array(reference.post_crawford, dtype=float)
    return 100 * square, 100 * (np.array(table.post_crawford[: len(row)], dtype=float) - row)


def _model(values: Array) -> Model:
    return Model(**{p.name: float(v) for p, v in zip(PARAMETERS, np.clip(values, LOW, HIGH), strict=True)})


def fit(reference: EquityTable) -> Model:
    """The least worst error over the whole of `reference`: least squares, then linear programs."""

    def residuals(values: Array) -> Array:
        square, row = errors(_model(values), reference)
        return np.concatenate([square[np.triu_indices(reference.length, 1)], row])

    start = [START[parameter.name] for parameter in PARAMETERS]
    values = least_squares(residuals, start, bounds=(LOW, HIGH), x_scale=HIGH - LOW, ftol=1e-2).x
    now, reach = residuals(values), 0.05 * (HIGH - LOW)
    for _ in range(100):
        nudges = np.diag(np.where(values + 1e-6 < HIGH, 1e-6, -1e-6))
        slopes = np.column_stack([(residuals(values + nudge) - now) / nudge.sum() for nudge in nudges])
        # The unknowns are a step for each parameter, and the worst error that is left after it.
        worst = -np.ones((len(now), 1))
        steps = zip(np.maximum(-reach, LOW - values), np.minimum(reach, HIGH - values), strict=True)
        plan = linprog(
            [0] * len(values) + [1],
            np.block([[slopes, worst], [-slopes, worst]]),
            np.concatenate([-now, now]),
            bounds=[*steps, (0, None)],
        ).x
        if np.abs(now).max() - plan[-1] < 1e-6:
            break
        trial = residuals(values + plan[:-1])
        if np.abs(trial).max() < np.abs(now).max():
            values, now = values + plan[:-1], trial
        else:
            reach /= 3
    return _model(np.round(values, PLACES))


def report(label: str, model: Model, reference: EquityTable) -> None:
    square, row = map(np.abs, errors(model, reference))
    mine, theirs = np.unravel_index(square.argmax(), square.shape)
    print(
        f"{label}, against {reference.name}: worst {square.max():.3f} at {mine + 1}-away {theirs + 1}-away, "
        f"mean {square.mean():.3f}, post-Crawford {row.max():.3f}"
    )


def main() -> None:
    reference = published("kazaross-xg2")
    for length in (STANDARD_LENGTH, HELD_OUT_FROM):
        model = fit(reference.corner(length))
        print(model)
        report(f"Fitted to {length}-away", model, reference)
    report("As shipped", FITTED, reference)
    report("As shipped", FITTED, published("rockwell-kazaross"))
    report("Perfect cube", PERFECT_CUBE, published("mec26"))
    report("Perfect cube", PERFECT_CUBE, reference)
    report("Equal players", FITTED, published("jacobs"))
    for name, points in (("jac050", 50), ("jac100", 100)):
        table = published(name)
        own = float(np.array(table.pre_crawford, dtype=float)[0, 0])
        report(f"Its own skill, {own}", Model(skill=own), table)
        report(f"{points} rating points", Model(skill=skill_from_rating(points)), table)


if __name__ == "__main__":
    main()
