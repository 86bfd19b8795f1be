"""A chouette: several players against the box, on one board, each with a cube of their own."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from cubecards.errors import CubecardsError, Faults
from cubecards.maths.cube import Cube, Owner
from cubecards.maths.rounding import Number, rounded, total
from cubecards.maths.settling.settlement import Settlement

MOST_PLAYERS, MOST_IN_THE_BOX = 30, 3


class Holder(StrEnum):
    """Who owns one player's cube, or how that game has already ended."""

    PLAYER = "player"
    BOX = "box"
    CENTRE = "centre"
    DROPPED = "dropped"
    """The player passed the box's double."""
    CASHED = "cashed"
    """The box passed the player's."""


FINISHED = {Holder.DROPPED: -1, Holder.CASHED: 1}


@dataclass(frozen=True)
class Player:
    name: str
    cube: int = 1
    """For a game that has ended, as it stood before the double."""
    holder: Holder = Holder.CENTRE


@dataclass(frozen=True)
class Account:
    """What one player receives from the box or, if negative, pays."""

    player: Player
    points: Number
    settlement: Settlement | None
    """The game between the two of them, from the side that is on roll. None if it has already ended."""


class Payments(NamedTuple):
    """What each receives, rounded. All of them together sum to zero."""

    players: list[Fraction]
    box: list[Fraction]


@dataclass(frozen=True)
class Chouette:
    box: tuple[str, ...]
    """The player in the box, and then any partners, who take equal shares."""
    box_on_roll: bool
    accounts: tuple[Account, ...]

    @property
    def box_points(self) -> Number:
        return -total([account.points for account in self.accounts])

    @property
    def settlements(self) -> list[Settlement]:
        return [account.settlement for account in self.accounts if account.settlement]

    def payments(self, stake: Fraction = Fraction(1), whole_points: bool = False) -> Payments:
        """To two places. With `whole_points`, each account is first rounded to a whole point, as on a score sheet."""
        points = [account.points for account in self.accounts]
        players = [rounded((rounded(each) if whole_points else each) * stake, 2) for each in points]
        owed, unit = -sum(players, Fraction(0)), stake if whole_points else Fraction(1, 100)
        # Whatever cannot be shared equally falls to the player in the box.
        partners = [rounded(int(owed / unit / len(self.box)) * unit, 2)] * (len(self.box) - 1)
        return Payments(players, [owed - sum(partners), *partners])


def settle_chouette(
    box: Sequence[str], players: Sequence[Player], box_on_roll: bool, settle: Callable[[Cube], Settlement]
) -> Chouette:
    """`settle` values the game for the side on roll. Each cube is valued as a game of its own."""
    if not 1 <= len(players) <= MOST_PLAYERS:
        raise CubecardsError(f"A chouette has 1 to {MOST_PLAYERS} players against the box, not {len(players)}.")
    faults = Faults()
    if len(box) > MOST_IN_THE_BOX:
        faults.add(f"The box holds at most {MOST_IN_THE_BOX} people, not {len(box)}. Leave some out.")
    names = [*box, *(player.name for player in players)]
    for index, name in enumerate(names):
        if name.casefold() in map(str.casefold, names[:index]):
            faults.add(f"Two people are called '{name}'. Give each a name of their own.")
    faults.raise_any()

    settle = cache(settle)

    def account(player: Player) -> Account:
        if player.holder in FINISHED:
            return Account(player, Fraction(FINISHED[player.holder] * player.cube), None)
        settlement = settle(Cube(player.cube, owner_for(player.holder, box_on_roll)))
        return Account(player, -settlement.value if box_on_roll else settlement.value, settlement)

    return Chouette(tuple(box), box_on_roll, tuple(map(account, players)))


def owner_for(holder: Holder, box_on_roll: bool) -> Owner:
    """From the side that is on roll."""
    if holder is Holder.CENTRE:
        return Owner.CENTRE
    return Owner.ME if (holder is Holder.BOX) == box_on_roll else Owner.OPPONENT
