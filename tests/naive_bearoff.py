"""A slow bear-off solver that reads like the rules, and shares no code or short cut with the real one."""

from fractions import Fraction
from functools import cache


def after_die(side, die):
    if not side:
        return {side}
    movable = [point for point in side if point >= die] or [max(side)]
    options = set()
    for point in movable:
        rest = list(side)
        rest.remove(point)
        options.add(tuple(sorted(rest + [point - die] * (point > die), reverse=True)))
    return options


@cache
def after_roll(side, first, second):
    options = set()
    for dice in [[first] * 4] if first == second else [[first, second], [second, first]]:
        reached = {side}
        for die in dice:
            reached = {left for part in reached for left in after_die(part, die)}
        options |= reached
    return options


class Game:
    """Player 0 is on roll. `worth` gives player 0's value for the points that player 0 has won."""

    def __init__(self, worth=Fraction, beavers=False, jacoby=False, limit=2**30):
        self.worth, self.beavers, self.jacoby, self.limit = cache(worth), beavers, jacoby, limit
        self.held, self.value = cache(self.held), cache(self.value)

    def played(self, sides, turn, cube, owner, left):
        if left:
            return self.value((sides[0], left) if turn else (left, sides[1]), 1 - turn, cube, owner)
        gammon = len(sides[1 - turn]) == 15 and not (self.jacoby and owner is None)
        return self.worth((-cube if turn else cube) * (2 if gammon else 1))

    def held(self, sides, turn, cube, owner):
        best = min if turn else max
        return sum(
            (1 if first == second else 2)
            * best(self.played(sides, turn, cube, owner, left) for left in after_roll(sides[turn], first, second))
            for first in range(1, 7)
            for second in range(1, first + 1)
        ) / Fraction(36)

    def value(self, sides, turn, cube, owner):
        held = self.held(sides, turn, cube, owner)
        if owner == 1 - turn or 2 * cube > self.limit:
            return held
        answers = [self.worth(-cube if turn else cube), self.held(sides, turn, 2 * cube, 1 - turn)]
        if self.beavers and 4 * cube <= self.limit:
            answers.append(self.held(sides, turn, 4 * cube, 1 - turn))
        return min(held, max(answers)) if turn else max(held, min(answers))
