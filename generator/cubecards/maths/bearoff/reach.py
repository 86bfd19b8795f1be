"""The positions that each side can reach, and the limit on how many are solved."""

from collections import Counter, deque
from collections.abc import Sequence
from dataclasses import dataclass

from cubecards.errors import CubecardsError
from cubecards.maths.bearoff.moves import OFF, Packed, after_rolls, all_on_ace, how_many, most_rolls, pack, unpack
from cubecards.maths.position import CHECKERS, Checkers

MOST_PAIRS = 3_000_000
"""Enough for any seven checkers a side, which reach 1,716 positions each."""
MOST_POSITIONS = 10_000

Choice = tuple[int, tuple[int, ...]]
"""So many rolls of 36, and the positions among which they leave the player to choose."""


class TooLarge(CubecardsError):
    """The bear-off is past the limit of what is solved."""


@dataclass(frozen=True)
class Side:
    """One player's positions, numbered by pips: 0 has borne off, and every play leads to a lower number."""

    positions: list[Checkers]
    choices: list[list[Choice]]
    starts: dict[Checkers, int]

    @property
    def longest(self) -> int:
        return max(map(most_rolls, self.positions))


def reach(mine: Sequence[Checkers], theirs: Sequence[Checkers], most_pairs: int = MOST_PAIRS) -> tuple[Side, Side]:
    """Both sides of the games that start from any of these positions, with me on roll."""
    searches = (
        _Search(mine, rolls=max(map(most_rolls, theirs))),
        _Search(theirs, rolls=max(map(most_rolls, mine)) - 1),
    )
    # The two grow in step, so that a large bear-off is refused long before either is complete.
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
        self.found = {OFF, *self.starts.values()}
        self.waiting = deque((start, rolls) for start in self.found - {OFF})
        self.choices: dict[Packed, Counter[tuple[Packed, ...]]] = {OFF: Counter()}

    def grow(self) -> None:
        side, rolls = self.waiting.popleft()
        choices = after_rolls(side)
        if _cannot_finish(side, rolls - 1):
            simplest = {left: _simplest(left, rolls - 1) for left in set().union(*choices)}
            simpler: Counter[tuple[Packed, ...]] = Counter()
            for options, ways in choices.items():
                simpler[tuple(sorted({simplest[left] for left in options}))] += ways
            choices = simpler
        self.choices[side] = choices
        new = set().union(*choices) - self.found
        self.waiting += [(left, rolls - 1) for left in new]
        self.found |= new

    def side(self) -> Side:
        number = {side: index for index, side in enumerate(sorted(self.found))}
        choices = [
            [(ways, tuple(map(number.__getitem__, options))) for options, ways in self.choices[side].items()]
            for side in number
        ]
        starts = {checkers: number[side] for checkers, side in self.starts.items()}
        return Side(list(map(unpack, number)), choices, starts)


def _cannot_finish(side: Packed, rolls: int) -> bool:
    return how_many(side) > 4 * rolls


def _simplest(side: Packed, rolls: int) -> Packed:
    """Where nothing is left to play for, as many checkers on the ace point lose the same, and reach less."""
    gammon_decided = how_many(side) < CHECKERS or rolls <= 0
    return all_on_ace(side) if gammon_decided and _cannot_finish(side, rolls) else side
