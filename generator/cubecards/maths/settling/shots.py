"""How many of the 36 rolls hit a blot."""

from cubecards.maths.dice import ALL_ROLLS, Roll, ways


def rolls_reaching(distance: int) -> tuple[Roll, ...]:
    """The rolls that carry one checker exactly so far, with no point blocked on the way."""
    return tuple(roll for roll in ALL_ROLLS if distance in _distances(roll))


def shots(distance: int) -> int:
    """How many rolls of 36 hit a blot at this distance, with no point blocked on the way."""
    return ways(rolls_reaching(distance))


def _distances(roll: Roll) -> set[int]:
    return {roll.low} | {sum(roll.moves[: dice + 1]) for dice in range(len(roll.moves))}
