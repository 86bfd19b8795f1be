"""What a table's figures say about it: whose chances they are, who is stronger, and what looks mistyped."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from cubecards.errors import Faults
from cubecards.formats.tables.draft import raise_first, refusal
from cubecards.formats.tables.spelling import percent
from cubecards.maths.met.table import EquityTable, Row

_NOISE = 2e-5
"""Programs that keep single precision are this far out in the last printed digit."""
_MOST_WARNINGS = 20

# Floats are close enough to judge by, and many times faster than fractions.
_Line = Sequence[float | None]
_Grid = Sequence[_Line]


def checked(table: EquityTable, unequal: bool | None = None) -> EquityTable:
    """The table with its warnings. Unless the file says, the figures show whether the players are unequal."""
    grid = [_floats(row) for row in table.pre_crawford]
    unequal = bool(unequal) or _unequal(grid)
    _refuse_nonsense(table, grid, unequal)
    # A figure with a remark is already known to be odd.
    for score in table.remarks:
        if not score.post_crawford and score.trailer_needs <= table.length:
            grid[score.mine - 1][score.theirs - 1] = None
    found = [*(() if unequal else _bad_sums(grid)), *_out_of_order(grid), *_post_crawford(table, unequal)]
    if (extra := len(found) - _MOST_WARNINGS) > 1:
        found[_MOST_WARNINGS:] = [f"There are {extra} more warnings like these."]
    return replace(table, unequal=unequal, warnings=(*table.warnings, *found))


def trend(*rows: Row) -> int:
    """Above 0 if the figures mostly rise along these rows, and below 0 if they mostly fall."""
    return _trend([_floats(row) for row in rows])


def looks_unequal(table: EquityTable) -> bool:
    return _unequal([_floats(row) for row in table.pre_crawford])


def _floats(row: Row) -> list[float | None]:
    return [None if chance is None else chance.numerator / chance.denominator for chance in row]


def _steps(line: _Line) -> Iterator[tuple[int, float, float]]:
    """Each pair of neighbours, with the points needed at the first."""
    for needs, (first, second) in enumerate(pairwise(line), 1):
        if first is not None and second is not None:
            yield needs, first, second


def _trend(grid: _Grid) -> int:
    return sum((second > first) - (second < first) for line in grid for _, first, second in _steps(line))


def _pairs(grid: _Grid) -> Iterator[tuple[int, int, float, float]]:
    """Each score, seen from the leader's side and from the trailer's."""
    for a, line in enumerate(grid):
        for b in range(a, len(grid)):
            if (leader := line[b]) is not None and (trailer := grid[b][a]) is not None:
                yield a + 1, b + 1, leader, trailer


def _unequal(grid: _Grid) -> bool:
    """A stronger player is ahead at most level scores and across the table. A slip shows in a few cells."""
    excess = [(a == b, leader + trailer - 1) for a, b, leader, trailer in _pairs(grid)]
    level = [over for is_level, over in excess if is_level]
    others = [over for is_level, over in excess if not is_level]
    return any(
        2 * sum(side * over > _NOISE for over in level) > len(level)
        and 4 * sum(side * over > _NOISE for over in others) >= len(others)
        for side in (1, -1)
    )


def _refuse_nonsense(table: EquityTable, grid: _Grid, unequal: bool) -> None:
    if _trend(grid) < 0:
        raise refusal(
            "The chances fall along the rows, from 1-away 1-away to 1-away 2-away and on, so they are not "
            "the row player's. Give each row the chances of the player who needs that many points."
        )
    if _trend(list(zip(*grid, strict=True))) > 0:
        raise refusal(
            "The chances rise down the columns, from 1-away 1-away to 2-away 1-away and on, so the rows seem "
            "to be upside down. Put the row for 1-away first."
        )
    faults = Faults()
    for needs, line in enumerate(grid, 1):
        level = line[needs - 1]
        if level is not None and abs(level - 0.5) > (0.1 if not unequal else 0.495 if needs == 1 else 1):
            faults.add(
                f"The cell for {needs}-away {needs}-away holds {percent(level)}, but a level score is 50% "
                "between equal players. Correct it, and check that the file was not cut short."
            )
    sums = [leader + trailer for a, b, leader, trailer in _pairs(grid) if a != b]
    if not unequal and len(sums) > 2 and 3 * sum(abs(total - 1) > 0.05 for total in sums) > 2 * len(sums):
        faults.add(
            "Most pairs of cells, such as 1-away 2-away and 2-away 1-away, are far from adding up to 100%. "
            "Give the row player's chance of winning the match in every cell."
        )
    if table.length > 1 and len({chance for line in grid for chance in line}) == 1:
        faults.add("Every cell holds the same figure. Give the chance of winning the match at each score.")
    if any(trend(row) > 1 for row in (table.post_crawford, table.post_crawford_theirs or ())):
        faults.add("The post-Crawford figures rise, so they are the leader's. Give the trailer's chances.")
    raise_first(faults)


def _bad_sums(grid: _Grid) -> Iterator[str]:
    for a, b, leader, trailer in _pairs(grid):
        if abs(leader + trailer - 1) <= _NOISE:
            continue
        if a == b:
            yield f"{a}-away {a}-away is {percent(leader)}, but a level score should be 50%."
        else:
            yield (
                f"{a}-away {b}-away ({percent(leader)}) and {b}-away {a}-away ({percent(trailer)}) "
                f"add up to {percent(leader + trailer)}, not 100%."
            )


def _out_of_order(grid: _Grid) -> Iterator[str]:
    for a, line in enumerate(grid, 1):
        for b, first, second in _steps(line):
            if first > second + _NOISE:
                yield (
                    f"Row {a} is out of order: {a}-away {b}-away ({percent(first)}) "
                    f"is above {a}-away {b + 1}-away ({percent(second)})."
                )
    for b, line in enumerate(zip(*grid, strict=True), 1):
        for a, first, second in _steps(line):
            if second > first + _NOISE:
                yield (
                    f"Column {b} is out of order: {a}-away {b}-away ({percent(first)}) "
                    f"is below {a + 1}-away {b}-away ({percent(second)})."
                )


def _post_crawford(table: EquityTable, unequal: bool) -> Iterator[str]:
    mine, theirs, level = table.post_crawford, table.post_crawford_theirs, table.pre_crawford[0][0]
    for row in (mine, theirs or ()):
        for n, first, second in _steps(_floats(row)):
            if second > first + _NOISE:
                yield (
                    f"The post-Crawford row is out of order: the trailer has {percent(first)} "
                    f"at {n}-away but {percent(second)} at {n + 1}-away."
                )
    if mine and mine[0] is not None and level is not None and abs(mine[0] - level) > _NOISE:
        yield (
            f"The post-Crawford row starts at {percent(mine[0])}, but 1-away 1-away is {percent(level)}. "
            "Its first figure should be for a trailer who needs 1 point."
        )
    if unequal and theirs is None and any(mine[1:]):
        yield "The players are unequal, but one post-Crawford row serves for both."
    if not unequal and theirs is not None:
        for n, (own, other) in enumerate(zip(mine, theirs, strict=False), 1):
            if own is not None and other is not None and abs(own - other) > _NOISE:
                yield (
                    f"Post-Crawford, {n}-away 1-away ({percent(own)}) and 1-away {n}-away "
                    f"({percent(1 - other)}) add up to {percent(own + 1 - other)}, not 100%."
                )
