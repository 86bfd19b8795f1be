"""A position drawn in plain ASCII, which keeps its shape in any terminal."""

from collections.abc import Iterable

from cubecards.maths.position import BAR, CHECKERS, HOME, Checkers, Position, across
from cubecards.views.figures import count

_TALLEST = 5


def board_text(position: Position, me: str = "You", them: str = "Your opponent") -> str:
    """X is on roll. A bear-off shows the home boards alone, each numbered from its owner's side."""
    home = [range(HOME, 0, -1)]
    halves = home if position.all_home else [range(2 * HOME, HOME, -1), *home]
    bottom = [[_stack(position, point) for point in half] for half in halves]
    top = [[_stack(position, across(point)) for point in half] for half in halves]
    bottom_numbers = [[str(point) for point in half] for half in halves]
    top_numbers = bottom_numbers if position.all_home else [[str(across(p)) for p in half] for half in halves]
    edge = "+" + "+".join("-" * (3 * HOME + 1) for _ in halves) + "+"
    lines = [
        _line(top_numbers, " "),
        f"{edge}  O  {_summary(them, position.theirs)}",
        *_rows(top),
        _line([[""] * HOME for _ in halves]),
        *reversed(_rows(bottom)),
        f"{edge}  X  {_summary(me, position.mine)}",
        _line(bottom_numbers, " "),
    ]
    return "\n".join(line.rstrip() for line in lines)


def _stack(position: Position, point: int) -> list[str]:
    """From the edge inwards. A tall stack ends in its count."""
    stack = ["X"] * position.mine.count(point) + ["O"] * position.theirs.count(across(point))
    return stack if len(stack) <= _TALLEST else [*stack[: _TALLEST - 1], str(len(stack))]


def _rows(halves: list[list[list[str]]]) -> list[str]:
    height = max(1, *(len(stack) for half in halves for stack in half))
    return [
        _line([[stack[row] if row < len(stack) else " " if row else "." for stack in half] for half in halves])
        for row in range(height)
    ]


def _line(halves: Iterable[list[str]], wall: str = "|") -> str:
    return wall + wall.join("".join(f"{cell:>3}" for cell in half) + " " for half in halves) + wall


def _summary(who: str, checkers: Checkers) -> str:
    counts = {"on the bar": checkers.count(BAR), "off": CHECKERS - len(checkers)}
    pips = count(sum(checkers), "pip")
    return f"{who}: " + ", ".join([pips, *(f"{many} {where}" for where, many in counts.items() if many)])
