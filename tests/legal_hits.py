"""Hits found by playing each roll out, to check the table of shots and the lessons' positions."""

from collections import Counter
from collections.abc import Iterator

from cubecards.maths.dice import ALL_ROLLS, Roll
from cubecards.maths.position import BAR, HOME, Checkers, Position, across, arranged

_Play = tuple[tuple[int, ...], bool]
"""The dice that were played, and whether one of them hit."""


def hitting_rolls(position: Position) -> tuple[Roll, ...]:
    """The rolls with which the player on roll can hit by a legal play."""
    return tuple(roll for roll in ALL_ROLLS if _can_hit(position, roll))


def _can_hit(position: Position, roll: Roll) -> bool:
    held = Counter(across(point) for point in position.theirs if point != BAR)
    seen: set[tuple[Checkers, tuple[int, ...], bool]] = set()
    plays: set[_Play] = set()

    def play(checkers: Checkers, dice: tuple[int, ...], used: int, hit: bool) -> None:
        if (checkers, dice[used:], hit) in seen:
            return
        seen.add((checkers, dice[used:], hit))
        plays.add((dice[:used], hit))
        if used < len(dice):
            for moved, landing in _steps(checkers, dice[used], held):
                play(moved, dice, used + 1, hit or held[landing] == 1)

    for dice in {roll.moves, roll.moves[::-1]}:
        play(position.mine, dice, 0, False)
    # A legal play uses as many dice as can be used, and the higher die if only one can.
    fullest = max(sum(dice) for dice, _ in plays)
    return any(hit and sum(dice) == fullest for dice, hit in plays)


def _steps(checkers: Checkers, die: int, held: Counter[int]) -> Iterator[tuple[Checkers, int]]:
    for point in {BAR} if BAR in checkers else set(checkers):
        rest = list(checkers)
        rest.remove(point)
        landing = point - die
        if landing > 0 and held[landing] < 2:
            yield arranged([*rest, landing]), landing
        elif landing <= 0 and checkers[0] <= HOME and (landing == 0 or point == checkers[0]):
            yield tuple(rest), 0
