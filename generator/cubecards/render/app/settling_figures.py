"""What the settlement calculators look up: the last rolls and shots, and the constants of their methods."""

from contextlib import suppress
from fractions import Fraction

from cubecards.language import _
from cubecards.maths.bearoff import counts, reach, solver
from cubecards.maths.cube import Cube, HouseRules, Owner
from cubecards.maths.dice import ROLLS
from cubecards.maths.settling import estimates, last_shot, races
from cubecards.maths.settling.last_roll import KINDS, DoubleUnknown, Kind, last_roll
from cubecards.maths.settling.payment import throw_for
from cubecards.project.project import Project
from cubecards.render.app.figures import Makers
from cubecards.views.actions import ACTION_WORDS
from cubecards.views.payment import condition_words


def settling_figures(project: Project) -> Makers:
    def make() -> object:
        return {
            "lastRolls": {kind.name: _last_rolls(kind) for kind in KINDS.values()},
            "lastShots": last_shot.figures(),
            "solver": {"pairs": reach.MOST_PAIRS, "positions": reach.MOST_POSITIONS, "values": solver.MOST_VALUES},
            "doubts": {
                "atHome": races.AT_HOME,
                "outside": races.OUTSIDE,
                "lastShot": estimates.LAST_SHOT_DOUBT,
                "player": estimates.A_PLAYERS_DOUBT,
                "pips": [estimates.pips_doubt(pips) for pips in range(1, estimates.MOST_PIPS + 1)],
            },
            "isight": {
                "double": counts.DOUBLE_FROM,
                "redouble": counts.REDOUBLE_FROM,
                "take": counts.TAKE_TO,
                "shortest": counts.SHORTEST,
            },
            "actions": {action.name.lower(): _(words) for action, words in ACTION_WORDS.items()},
            "conditions": [
                (condition_words(throw.condition), throw.if_met > throw.otherwise)
                for rolls in range(1, ROLLS)
                if (throw := throw_for(Fraction(rolls, ROLLS), Fraction(1)))
            ],
        }

    return {"settling": make}


def _last_rolls(kind: Kind) -> object:
    def held(wins: int, owner: Owner, jacoby: bool = False) -> object:
        with suppress(DoubleUnknown):
            return last_roll(kind, wins, Cube(1, owner), HouseRules(jacoby=jacoby)).no_double
        return None

    counts, owners = range(ROLLS + 1), [kind.owner, Owner.CENTRE] if kind.owner else Owner
    return {
        "owner": kind.owner,
        "held": {owner: [held(wins, owner) for wins in counts] for owner in owners},
        "jacoby": [held(wins, Owner.CENTRE, jacoby=True) for wins in counts],
        "taken": [] if kind.owner is Owner.ME else [last_roll(kind, wins, Cube()).double_take for wins in counts],
    }
