"""A chouette: several players against the box, on one board, each with a cube of their own."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import cache

from cubecards.errors import CubecardsError, Faults
from cubecards.maths.cube import Cube, Owner
from cubecards.maths.rounding import rounded
from cubecards.maths.settling.settlement import Settlement, Value

MOST_PLAYERS = 30


class Holder(StrEnum):
    """Who owns one player's cube."""

    PLAYER = "player"
    BOX = "box"
    CENTRE = "centre"


@dataclass(frozen=True)
class Player:
    name: str
    cube: int = 1
    holder: Holder = Holder.CENTRE


@dataclass(frozen=True)
class Account:
    """What one player receives from the box or, if negative, pays."""

    player: Player
    points: Value
    settlement: Settlement
    """The game between the two of them, from the side that is on roll."""


@dataclass(frozen=True)
class Chouette:
    box: str
    box_on_roll: bool
    accounts: tuple[Account, ...]

    @property
    def box_points(self) -> Value:
        return -sum((account.points for account in self.accounts), Fraction(0))

    def payments(self, stake: Fraction = Fraction(1)) -> list[Fraction]:
        """Each player's, to two places, and last the box's, which is their other side, so all sum to zero."""
        players = [rounded(account.points * stake, 2) for account in self.accounts]
        return [*players, -sum(players, Fraction(0))]


def settle_chouette(
    box: str, players: Sequence[Player], box_on_roll: bool, settle: Callable[[Cube], Settlement]
) -> Chouette:
    """`settle` values the game for the side on roll. Each cube is valued as a game of its own."""
    if not 1 <= len(players) <= MOST_PLAYERS:
        raise CubecardsError(f"A chouette has 1 to {MOST_PLAYERS} players against the box, not {len(players)}.")
    faults = Faults()
    names = [box, *(player.name for player in players)]
    for index, name in enumerate(names):
        if name.casefold() in map(str.casefold, names[:index]):
            faults.add(f"Two people are called {name!r}. Give each a name of their own.")
    faults.raise_any()

    roller = Holder.BOX if box_on_roll else Holder.PLAYER
    owners = dict.fromkeys(Holder, Owner.OPPONENT) | {roller: Owner.ME, Holder.CENTRE: Owner.CENTRE}
    settle = cache(settle)
    accounts = []
    for player in players:
        settlement = settle(Cube(player.cube, owners[player.holder]))
        accounts.append(Account(player, -settlement.value if box_on_roll else settlement.value, settlement))
    return Chouette(box, box_on_roll, tuple(accounts))
