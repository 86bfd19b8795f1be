"""The two recipes that GNU Backgammon's table files may name: Norman Zadeh's, and Claes Tornberg's mec.

Side 0 is the row player. The recipes divide at every score, so they work in floats.
"""

from collections.abc import Mapping, Sequence

from cubecards.errors import CubecardsError, Faults, suggest

_FREE_DROPS = {"free-drop-2-away": 0.015, "free-drop-4-away": 0.004}
_POST_CRAWFORD = {
    "zadeh": {"gammon-rate-trailer": 0.25, **_FREE_DROPS},
    "mec": {"gammon-rate": 0.25, "win-rate": 0.5, **_FREE_DROPS},
}
_PRE_CRAWFORD = {
    "zadeh": {"gammon-rate-leader": 0.25, "gammon-rate-trailer": 0.15, "delta": 0.08, "delta-bar": 0.06},
    "mec": {"gammon-rate": 0.15, "win-rate": 0.5},
}


def post_crawford(recipe: str, given: Mapping[str, float], length: int, side: int = 0) -> list[float]:
    """This side's chances when it trails after the Crawford game, by what it needs, from 1."""
    values = _with_defaults(recipe, given, _POST_CRAWFORD)
    gammons = values["gammon-rate" if recipe == "mec" else "gammon-rate-trailer"]
    wins = _wins(values, side)
    row: list[float] = []
    for needs in range(1, length + 1):
        if recipe == "mec" and needs % 2 == 0:
            chance = row[-1]
        else:
            chance = wins * ((1 - gammons) * _trailing(row, needs - 2) + gammons * _trailing(row, needs - 4))
        row.append(chance - values.get(f"free-drop-{needs}-away", 0))
    _check(recipe, row)
    return row


def pre_crawford(
    recipe: str, given: Mapping[str, float], length: int, mine: Sequence[float], theirs: Sequence[float]
) -> list[list[float]]:
    """The row player's chances, from each side's post-Crawford row."""
    values = _with_defaults(recipe, given, _PRE_CRAWFORD)
    match = (_Mec if recipe == "mec" else _Zadeh)(values, (mine, theirs))
    needs = range(1, length + 1)
    try:
        for a in needs:
            for b in range(1, a + 1):
                match.fill(0, a, b)
                if match.equal:
                    match.known[1, a, b], match.known[0, b, a] = match.known[0, a, b], match.known[1, b, a]
                elif a > b:
                    match.fill(1, a, b)
    except ZeroDivisionError:
        raise _no_table(recipe) from None
    grid = [[match.chance(0, a, b) for b in needs] for a in needs]
    _check(recipe, [chance for row in grid for chance in row])
    return grid


class _Match:
    """In each method `side` needs `a` points and the other side needs `b`."""

    crawford_gammons: str

    def __init__(self, values: Mapping[str, float], post: tuple[Sequence[float], Sequence[float]]) -> None:
        self.values, self.post = values, post
        self.equal = post[0] == post[1] and _wins(values, 0) == 0.5
        # Each side's chance is kept, since 1 minus a near-certainty has few digits left.
        self.known: dict[tuple[int, int, int], float] = {}

    def chance(self, side: int, a: int, b: int) -> float:
        return float(a <= 0) if a <= 0 or b <= 0 else self.known[side, a, b]

    def swing(self, side: int, better: tuple[int, int], worse: tuple[int, int]) -> float:
        """How much more one score is worth to `side` than another."""
        if self.chance(side, *worse) < 0.5:
            return self.chance(side, *better) - self.chance(side, *worse)
        return self.chance(1 - side, *worse[::-1]) - self.chance(1 - side, *better[::-1])

    def fill(self, side: int, a: int, b: int) -> None:
        """Works out a score where `side` trails or is level."""
        if b == 1:
            gammons, row = self.values[self.crawford_gammons], self.post[side]
            won = (1 - gammons) * _trailing(row, a - 1) + gammons * _trailing(row, a - 2)
            chance = _wins(self.values, side) * won
        else:
            share = self.share(side, a, b)
            chance = share * self.chance(side, a - 1, b) + (1 - share) * self.chance(side, a, b - 1)
        self.known[side, a, b], self.known[1 - side, b, a] = chance, 1 - chance

    def share(self, side: int, a: int, b: int) -> float:
        """How often `side` is the first to reach its cash point."""
        raise NotImplementedError

    def above_loss(self, side: int, score: tuple[int, int], a: int, b: int, cube: int, rate: float) -> float:
        """What a score is worth above losing on this cube, with gammons at this rate."""
        single, gammon = self.swing(side, score, (a, b - cube)), self.swing(side, score, (a, b - 2 * cube))
        return (1 - rate) * single + rate * gammon


class _Zadeh(_Match):
    crawford_gammons = "gammon-rate-leader"

    def share(self, side: int, a: int, b: int) -> float:
        extra = self.values["delta-bar"] - 0.5
        mine, theirs = self.cash_point(side, a, b, 1) + extra, self.cash_point(1 - side, b, a, 1) + extra
        return theirs / (mine + theirs)

    def cash_point(self, side: int, a: int, b: int, cube: int) -> float:
        doubler, taker = self.values["gammon-rate-leader"], self.values["gammon-rate-trailer"]
        stake = 4 * cube if a <= 2 * cube < b else 2 * cube
        cash, single, gammon = (
            self.above_loss(side, (a - points, b), a, b, stake, taker) for points in (cube, stake, 2 * stake)
        )
        dead = cash / ((1 - doubler) * single + doubler * gammon)
        if min(a, b) <= 2 * cube:
            return dead
        return 1 - (self.cash_point(1 - side, b, a, 2 * cube) + self.values["delta"]) * (1 - dead)


class _Mec(_Match):
    crawford_gammons = "gammon-rate"

    def share(self, side: int, a: int, b: int) -> float:
        low, high = self.take_point(side, a, b, 1), 1 - self.take_point(1 - side, b, a, 1)
        return (_wins(self.values, side) - low) / (high - low)

    def take_point(self, side: int, a: int, b: int, cube: int) -> float:
        if b <= cube:
            return 0
        risk, span = (
            self.above_loss(side, score, a, b, 2 * cube, self.values["gammon-rate"])
            for score in ((a, b - cube), (a - 2 * cube, b))
        )
        return (1 - self.take_point(1 - side, b, a, 2 * cube)) * risk / span


def _trailing(row: Sequence[float], needs: int) -> float:
    return row[needs - 1] if needs > 0 else 1


def _wins(values: Mapping[str, float], side: int) -> float:
    wins = values.get("win-rate", 0.5)
    return 1 - wins if side else wins


def _with_defaults(
    recipe: str, given: Mapping[str, float], recipes: Mapping[str, Mapping[str, float]]
) -> dict[str, float]:
    if recipe not in recipes:
        raise CubecardsError(f"The table's type is {recipe[:40]!r}. Write explicit, zadeh or mec.")
    faults = Faults()
    for name, value in given.items():
        if name not in recipes[recipe]:
            faults.add(f"This {recipe} table has no parameter '{name}'. {suggest(name, recipes[recipe])}")
        elif not 0 <= value <= 1:
            faults.add(f"'{name}' cannot be {value:g}. Give a number from 0 to 1.")
    faults.raise_any()
    return {**recipes[recipe], **given}


def _check(recipe: str, chances: Sequence[float]) -> None:
    if not all(0 <= chance <= 1 for chance in chances):
        raise _no_table(recipe)


def _no_table(recipe: str) -> CubecardsError:
    return CubecardsError(
        f"With these parameters the {recipe} recipe gives figures that cannot be chances. "
        "Bring them nearer to the usual ones, or give a shorter length."
    )
