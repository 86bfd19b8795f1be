"""The positions that each side can reach, and the limit on how many are solved."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import zip_longest

from cubecards.errors import CubecardsError
from cubecards.maths.bearoff.moves import (
    OFF,
    Options,
    Packed,
    after_rolls,
    all_on_ace,
    any_roll_leaves,
    how_many,
    leaves,
    most_rolls,
    pack,
    tally,
    unpack,
)
from cubecards.maths.dice import ALL_ROLLS
from cubecards.maths.position import CHECKERS, Checkers

MOST_PAIRS = 3_000_000
"""Enough for any seven checkers a side, which reach 1,716 positions each."""
MOST_POSITIONS = 10_000
_AT_ONCE = 200

Choice = tuple[int, tuple[int, ...]]
"""So many rolls of 36, and the positions among which they leave the player to choose."""


class TooLarge(CubecardsError):
    """The bear-off is past the limit of what is solved."""


@dataclass(frozen=True)
class Reachable:
    """One player's positions, numbered by pips: 0 has borne off, and every play leads to a lower number."""

    positions: list[Checkers]
    choices: list[list[Choice]]
    starts: dict[Checkers, int]

    @property
    def longest(self) -> int:
        return max(map(most_rolls, self.positions))


def reach(
    mine: Sequence[Checkers], theirs: Sequence[Checkers], most_pairs: int = MOST_PAIRS
) -> tuple[Reachable, Reachable]:
    """Both sides of the games that start from any of these positions, with me on roll."""
    searches = (
        _Search(mine, rolls=max(map(most_rolls, theirs))),
        _Search(theirs, rolls=max(map(most_rolls, mine)) - 1),
    )
    # A quick count comes first, so that most bear-offs that are too large are refused before any play is listed.
    sizes = [0, 0]
    for counts in zip_longest(*(search.at_least() for search in searches), fillvalue=0):
        sizes = list(map(max, sizes, counts))
        _check_size(sizes[0], sizes[1], most_pairs)
    while unfinished := [search for search in searches if search.waiting]:
        for search in unfinished:
            search.grow()
        _check_size(len(searches[0].found), len(searches[1].found), most_pairs)
    return searches[0].side(), searches[1].side()


def _check_size(mine: int, theirs: int, most_pairs: int) -> None:
    if mine * theirs > most_pairs:
        reason = f"the two sides can reach more than {most_pairs:,} pairs of positions"
    elif max(mine, theirs) > MOST_POSITIONS:
        reason = f"one side can reach more than {MOST_POSITIONS:,} positions"
    else:
        return
    raise TooLarge(f"This bear-off is too large to solve exactly: {reason}, which is the limit.")


class _Search:
    """Breadth first, so that each position is met with the most rolls that can be left to it."""

    def __init__(self, starts: Sequence[Checkers], rolls: int) -> None:
        self.starts = {start: pack(start) for start in starts}
        self.rolls = rolls
        self.found = {OFF, *self.starts.values()}
        self.waiting = deque((start, rolls) for start in self.found - {OFF})
        self.choices: dict[Packed, Options] = {OFF: {}}
        self.simplest = cache(lambda rolls: cache(partial(_simplest, rolls=rolls)))

    def at_least(self) -> Iterator[int]:
        """How many positions will be found, as the count grows, leaving out the plays of those that may finish."""
        found, newest, rolls = set(self.found), self.found, self.rolls
        while sides := [side for side in newest if _cannot_finish(side, 1)]:
            newest, rolls = set(), rolls - 1
            for first in range(0, len(sides), _AT_ONCE):
                newest |= set(map(self.simplest(rolls), any_roll_leaves(set(sides[first : first + _AT_ONCE])))) - found
                yield len(found) + len(newest)
            found |= newest

    def grow(self) -> None:
        side, rolls = self.waiting.popleft()
        if _cannot_finish(side, rolls - 1):
            simplest = self.simplest(rolls - 1)
            choices = tally(set(map(simplest, leaves(side, roll))) for roll in ALL_ROLLS)
        else:
            choices = after_rolls(side)
        self.choices[side] = choices
        new = set().union(*choices) - self.found
        self.waiting += [(left, rolls - 1) for left in new]
        self.found |= new

    def side(self) -> Reachable:
        number = {side: index for index, side in enumerate(sorted(self.found))}
        choices = [
            [(ways, tuple(map(number.__getitem__, options))) for options, ways in self.choices[side].items()]
            for side in number
        ]
        starts = {checkers: number[side] for checkers, side in self.starts.items()}
        return Reachable(list(map(unpack, number)), choices, starts)


def _cannot_finish(side: Packed, rolls: int) -> bool:
    return how_many(side) > 4 * rolls


def _simplest(side: Packed, rolls: int) -> Packed:
    """Where nothing is left to play for, as many checkers on the ace point lose the same, and reach less."""
    gammon_decided = how_many(side) < CHECKERS or rolls <= 0
    return all_on_ace(side) if gammon_decided and _cannot_finish(side, rolls) else side
