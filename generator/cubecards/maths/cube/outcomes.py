"""A player's estimate of how the game will end, if it is played out."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from cubecards.errors import CubecardsError

_PARTS = {"gammon wins": "wins", "backgammon wins": "gammon wins", "backgammon losses": "gammon losses"}
_SLACK = 1e-9
"""As floats, 0.7 and 0.3 may add up to a little over 1."""


class Shares(NamedTuple):
    """Of one side's wins, those that are gammons (backgammons included), and those that are backgammons."""

    gammons: float = 0.0
    backgammons: float = 0.0


@dataclass(frozen=True)
class Outcomes:
    """Each is a share of all games, from my side, and includes the next worse: wins include the gammon wins."""

    wins: Fraction | float
    gammon_wins: Fraction | float = 0
    gammon_losses: Fraction | float = 0
    backgammon_wins: Fraction | float = 0
    backgammon_losses: Fraction | float = 0

    def __post_init__(self) -> None:
        chances = {name.replace("_", " "): chance for name, chance in vars(self).items()}

        def named(name: str) -> str:
            return f"{name} ({float(100 * chances[name]):.6g}%)"

        faults = [
            f"{named(name)} must lie between 0% and 100%."
            for name, chance in chances.items()
            if not -_SLACK <= chance <= 1 + _SLACK
        ]
        if not faults:
            faults = [
                f"{named(part)} cannot be more than {named(whole)}, since they are counted among the {whole}."
                for part, whole in _PARTS.items()
                if chances[part] > chances[whole] + _SLACK
            ]
            if self.gammon_losses > self.losses + _SLACK:
                both = f"{named('wins')} and {named('gammon losses')}"
                faults.append(f"{both} add up to more than 100%. Give each as a share of all games.")
        if faults:
            raise CubecardsError(*(fault[0].upper() + fault[1:] for fault in faults))

    @property
    def losses(self) -> Fraction | float:
        return 1 - self.wins

    @property
    def my_shares(self) -> Shares:
        return _shares(self.wins, self.gammon_wins, self.backgammon_wins)

    @property
    def their_shares(self) -> Shares:
        return _shares(self.losses, self.gammon_losses, self.backgammon_losses)

    def flipped(self) -> "Outcomes":
        """The same estimate from the other side of the board."""
        return Outcomes(self.losses, self.gammon_losses, self.gammon_wins, self.backgammon_losses, self.backgammon_wins)


def _shares(wins: Fraction | float, gammons: Fraction | float, backgammons: Fraction | float) -> Shares:
    return Shares(min(float(gammons / wins), 1.0), min(float(backgammons / wins), 1.0)) if wins > 0 else Shares()
