"""A player's estimates, as people type them."""

from cubecards.errors import CubecardsError, Fault, Faults
from cubecards.formats.typed import read_chance
from cubecards.maths.cube.outcomes import Outcomes


def read_outcomes(wins: str, **others: str | None) -> Outcomes:
    """`others` are named as in Outcomes. All share the unit of `wins`, so that beside 30, 0.5 is half a percent."""
    faults, chances = Faults(), {}
    in_percent = "%" in wins or not _is_share(wins)
    for name, text in {"wins": wins, **others}.items():
        try:
            chances[name] = read_chance("0" if text is None else text, in_percent)
        except CubecardsError as error:
            faults.found.append(Fault(f"--{name.replace('_', '-')}: {error}"))
    faults.raise_any()
    if not in_percent and chances["wins"] == 1:
        raise CubecardsError(f"--wins {wins} could be 1% or every game. Write 1% or 100%.")
    return Outcomes(**chances)


def _is_share(text: str) -> bool:
    try:
        read_chance(text)
    except CubecardsError:
        return False
    return True
