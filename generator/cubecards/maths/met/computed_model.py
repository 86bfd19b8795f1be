"""One game with the cube, as the `computed` table imagines it. docs/computed.md gives the model in full."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple

from cubecards.errors import Faults


def _parameter(default: float, low: float, high: float) -> Any:
    return field(default=default, metadata={"range": (low, high)})


@dataclass(frozen=True)
class Model:
    """How one game goes. Every default but `skill` comes from scripts/fit_computed.py."""

    gammon_rate: float = _parameter(0.2941, 0, 1)
    backgammon_share: float = _parameter(0.0382, 0, 0.2)
    cube_efficiency: float = _parameter(0.7236, 0, 1)
    attack_gammons: float = _parameter(2.0832, 1, 3)
    race_gammons: float = _parameter(0.2325, 0, 1)
    comeback_gammons: float = _parameter(0.6626, 0, 1)
    free_drop: float = _parameter(0.0128, 0, 0.03)
    skill: float = _parameter(0.5, 0.01, 0.99)

    def __post_init__(self) -> None:
        faults = Faults()
        for parameter in fields(self):
            value, (low, high) = getattr(self, parameter.name), parameter.metadata["range"]
            number = isinstance(value, int | float) and not isinstance(value, bool)
            if not (number and low <= value <= high):
                percentage = number and high <= 1 < value <= 100 and low <= value / 100 <= high
                faults.add(
                    f"The {parameter.name.replace('_', ' ')} setting cannot be {value!r}. "
                    f"Give a number from {low} to {high}"
                    + (f": {value:g}% is {value / 100:g}." if percentage else f", such as {parameter.default}.")
                )
        faults.raise_any()

    def gammons(self, multiple: float) -> float:
        """A multiple of the gammon rate. Past a rate of a half, every multiple closes in on 1."""
        return min(1, self.gammon_rate + (multiple - 1) * min(self.gammon_rate, 1 - self.gammon_rate))

    def win(self, after: Sequence[float], cube: int, gammons: float) -> float:
        """What a win is worth, where `after[n]` is the value of scoring n and its last entry ends the match."""
        last = len(after) - 1
        single, gammon, backgammon = after[min(cube, last)], after[min(2 * cube, last)], after[min(3 * cube, last)]
        return (1 - gammons) * single + gammons * (gammon + self.backgammon_share * (backgammon - gammon))


class _Turn(NamedTuple):
    """Where a player ends the game, by cashing or by bearing off, and what that is worth."""

    chance: float
    against: float
    """1 - chance, worked out separately so that whichever is tiny keeps its digits."""
    value: float


class CubeGame:
    """A game before the Crawford game. Every value is player 0's chance of winning the match.

    The chance of winning the game drifts without jumps, so a value is a straight line between the
    points at which the two players would cash.
    """

    def __init__(self, model: Model, mine: Sequence[float], theirs: Sequence[float]) -> None:
        """`mine[n]` is the value once player 0 scores n, and `theirs[n]` once player 1 does."""
        self.model = model
        self.after = (mine, theirs)
        self.needs = (len(mine) - 1, len(theirs) - 1)
        self.comeback = model.gammons(model.comeback_gammons)

    def value(self, chance: float, against: float) -> float:
        """The value at the opening roll, when player 0 has this chance of winning the game."""
        model, (mine, theirs) = self.model, self.after
        redoubles = self._redouble(1, 2), self._redouble(0, 2)
        my_kinds, their_kinds = (self._ends(player, redoubles[player]) for player in (0, 1))
        live = math.fsum(_contest(chance, against, top, bottom) for top in my_kinds for bottom in their_kinds) / 4
        rate = model.gammon_rate
        dead = chance * model.win(mine, 1, rate) + against * model.win(theirs, 1, rate)
        value = model.cube_efficiency * live + (1 - model.cube_efficiency) * dead
        # However poor the cube, either player can turn it at once.
        won, lost = self._taken(0, 1, rate, redoubles[0])
        value = max(value, min(mine[1], chance * won + against * lost))
        won, lost = self._taken(1, 1, rate, redoubles[1])
        value = min(value, max(theirs[1], against * won + chance * lost))
        # A game is worth no more than being given a point. This binds only at the far ends of the ranges.
        return min(max(value, theirs[1]), mine[1])

    def _ends(self, player: int, redouble: _Turn | None) -> list[tuple[_Turn, _Turn]]:
        """Cashing and playing on for the gammon, in an attack and in a race, which are equally likely."""
        model = self.model
        return [
            (self._cash(player, 1, rate, redouble), _Turn(1, 0, model.win(self.after[player], 1, rate)))
            for rate in (model.gammons(model.attack_gammons), model.gammons(model.race_gammons))
        ]

    def _redouble(self, player: int, cube: int) -> _Turn | None:
        """Where the cube's owner would cash; None if there is no decision to make."""
        if min(self.needs) <= cube:
            return None
        return self._cash(player, cube, self.comeback, self._redouble(1 - player, 2 * cube))

    def _cash(self, player: int, cube: int, gammons: float, redouble: _Turn | None) -> _Turn:
        """The point at which a double from `cube` is as good taken as passed."""
        passed = self.after[player][cube]
        won, lost = self._taken(player, cube, gammons, redouble)
        return _Turn((passed - lost) / (won - lost), (won - passed) / (won - lost), passed)

    def _taken(self, player: int, cube: int, gammons: float, redouble: _Turn | None) -> tuple[float, float]:
        """What the doubler's wins and losses are each worth after a take, the taker's use of the cube included."""
        model, taker = self.model, self.after[1 - player]
        won = model.win(self.after[player], 2 * cube, gammons)
        if redouble is None:
            # The taker needs no more than the cube shows, or has nothing to lose by sending it straight back.
            return won, model.win(taker, 4 * cube, self.comeback)
        live = (redouble.value - won * redouble.against) / redouble.chance
        dead = model.win(taker, 2 * cube, self.comeback)
        return won, model.cube_efficiency * live + (1 - model.cube_efficiency) * dead


def _contest(chance: float, against: float, mine: tuple[_Turn, _Turn], theirs: tuple[_Turn, _Turn]) -> float:
    """The value with a centred, perfect cube, when each player chooses between cashing and playing on."""

    def between(top: _Turn, bottom: _Turn) -> float:
        # A player who starts past the cash point plays on, and cashes on falling back to it.
        if chance > top.chance:
            top, bottom = mine[1], _Turn(top.against, top.chance, top.value)
        elif chance < bottom.against:
            top, bottom = _Turn(bottom.against, bottom.chance, bottom.value), theirs[1]
        above, below = top.chance - chance, chance - bottom.against
        return (below * top.value + above * bottom.value) / (above + below) if above else top.value

    return max(min(between(top, theirs[0]), between(top, theirs[1])) for top in mine)


def post_crawford_game(model: Model, after: Sequence[float], chance: float) -> float:
    """The trailer's chance of the match. The trailer doubles at once, and the leader may drop."""
    won, passed = model.win(after, 2, model.gammon_rate), after[1]
    taken = chance * won
    # The opening rolls move the trailer's wins, and the gammons among them in the same proportion.
    slope = won + (won - after[2])
    swing = 8 * model.free_drop * chance * (1 - chance) * slope
    # The leader sees those rolls, then chooses. This is the mean of the lesser, for a Laplace swing.
    choice = swing / 2 * math.exp(-abs(taken - passed) / swing) if swing else 0
    return min(taken, passed) - choice
