"""A player's estimates, as people type them."""

import re
from contextlib import suppress
from fractions import Fraction

from cubecards.errors import CubecardsError, Fault, Faults
from cubecards.formats.typed import read_chance, read_fraction
from cubecards.maths.cube.outcomes import Outcomes

_UNDER_ONE = re.compile(r"\+?0*[.,]0*[1-9][0-9]*")
_ONE_OR_MORE = re.compile(r"\+?0*[1-9][0-9]*([.,][0-9]*)?")


def read_outcomes(wins: str, **others: str) -> tuple[Outcomes, list[str]]:
    """The estimates, and a warning for each that may have been meant otherwise. `others` are named as in Outcomes.

    15% and 1/6 say their own scale. All the bare figures share one, so that beside 30, 0.5 is half a percent.
    """
    typed = {name: text.strip() for name, text in {"wins": wins, **others}.items()}
    wins = typed["wins"]
    if re.fullmatch(r"\+?0*1([.,]0*)?", wins):
        raise CubecardsError(f"--wins {wins} could be 1% or every game. Write 1% or 100%.")
    large = [name for name, text in typed.items() if _ONE_OR_MORE.fullmatch(text)]
    small = [name for name, text in typed.items() if _UNDER_ONE.fullmatch(text)]
    if wins.endswith("%"):
        in_percent = True
        if small and not large and _are_shares(typed):
            raise CubecardsError(*(_either(name, typed[name]) for name in small))
    else:
        in_percent = bool(large) if _ratio(wins) else "wins" in large or (bool(large) and _is_zero(wins))
    doubtful = small if in_percent and set(large) <= {"wins"} else []
    return _read(typed, in_percent), [
        f"{_flag(name)} {typed[name]} was read as {typed[name]}%. Add a percent sign to leave no doubt."
        for name in doubtful
    ]


def is_chance(text: str) -> bool:
    """As against a count of rolls: 70%, 0.7 or 2/3."""
    return "%" in text or _ratio(text) is not None or re.fullmatch(r"0?[.,][0-9]+", text) is not None


def _read(typed: dict[str, str], in_percent: bool) -> Outcomes:
    faults, chances = Faults(), {}
    for name, text in typed.items():
        try:
            ratio = _ratio(text)
            chances[name] = read_chance(text, in_percent) if ratio is None else ratio
        except CubecardsError as error:
            faults.found.append(Fault(f"{_flag(name)}: {error}"))
    faults.raise_any()
    return Outcomes(**chances)


def _ratio(text: str) -> Fraction | None:
    share = read_fraction(text)
    return share if share is not None and 0 <= share < 1 else None


def _is_zero(text: str) -> bool:
    return not text.strip("0.,")


def _are_shares(typed: dict[str, str]) -> bool:
    with suppress(CubecardsError):
        _read(typed, in_percent=False)
        return True
    return False


def _either(name: str, text: str) -> str:
    share = f"{float(100 * read_chance(text)):g}%"
    return f"{_flag(name)} {text} could be {share} or {text}%. Write the one that you mean, with its percent sign."


def _flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"
