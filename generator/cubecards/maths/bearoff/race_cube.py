"""The value of a race with the cube counted."""

from collections import Counter
from collections.abc import Callable
from functools import cache, partial
from math import fsum

from cubecards.maths.bearoff.race import Needs, Racer, outcomes
from cubecards.maths.cube import Cube, Decision, Owner
from cubecards.maths.cube.model import RACE, GameModel
from cubecards.maths.cube.stakes import Match, Stakes
from cubecards.maths.cube.turn import OTHER_SIDE, cube_choices
from cubecards.maths.dice import ALL_ROLLS, ROLLS


def decide_race(roller: Racer, other: Racer, cube: Cube, stakes: Stakes, offered: bool = False) -> Decision:
    """The cube model cannot see that a game is about to end, so it takes over only after a roll by each side."""
    my_rolls, their_rolls = _Rolls(roller), _Rolls(other)
    # What is theirs is not mine: points sum to 0, and chances of winning the match to 1.
    whole = int(isinstance(stakes, Match))
    their_stakes = Match(stakes.table.opponents, stakes.score.flipped()) if isinstance(stakes, Match) else stakes

    @cache
    def model(mine: Needs, theirs: Needs) -> Callable[[int, Owner], float]:
        chances = outcomes(mine, theirs)
        return partial(GameModel(stakes, chances.my_shares, chances.their_shares, RACE).value, float(chances.wins))

    def i_roll_again(mine: Needs, theirs: Needs, value: int, owner: Owner) -> float:
        if mine.to_finish and theirs.to_finish:
            return float(cube_choices(model(mine, theirs), stakes, value, owner).value)
        return model(mine, theirs)(value, owner)

    def they_roll(mine: Needs, value: int, owner: Owner) -> float:
        def they_hold(value: int, owner: Owner) -> float:
            return whole - their_rolls.average(lambda theirs: i_roll_again(mine, theirs, value, OTHER_SIDE[owner]))

        if not mine.to_finish:
            return model(mine, other.needs)(value, owner)
        return whole - float(cube_choices(they_hold, their_stakes, value, OTHER_SIDE[owner]).value)

    def i_hold(value: int, owner: Owner) -> float:
        if not other.needs.to_finish:
            return model(roller.needs, other.needs)(value, owner)
        return my_rolls.average(lambda mine: they_roll(mine, value, owner))

    found = cube_choices(i_hold, stakes, cube.value, cube.owner, offered)
    # So that a tie is not broken by rounding error.
    doubles = (found.double_take, found.double_pass, found.beavered)
    return Decision(round(float(found.no_double), 10), *(value and round(float(value), 10) for value in doubles))


class _Rolls:
    def __init__(self, runner: Racer) -> None:
        self._ways: Counter[Needs] = Counter()
        for roll, needs in zip(ALL_ROLLS, runner.after_each_roll, strict=True):
            self._ways[needs] += roll.ways

    def average(self, value: Callable[[Needs], float]) -> float:
        return fsum(ways * value(needs) for needs, ways in self._ways.items()) / ROLLS
