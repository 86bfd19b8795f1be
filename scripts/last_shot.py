"""Have GNU Backgammon value the last shot at 2-ply, and write maths/settling/last_shot.json.

Run, from the root of the repository: gnubg -t -q -p scripts/last_shot.py </dev/null
The variables OFF (such as "5,12") and OUT choose fewer columns and another file.

I have a closed board and a checker on the bar. They have a blot on their 4-point, and the rest of their checkers
on their 3- and 2-points. With five off, that is XGID=-BBBBCC--------------ade-A:1:1:1:00:0:0:0:0:10.
"""

import json
import os
from importlib import import_module
from itertools import combinations_with_replacement
from pathlib import Path
from statistics import fmean
from typing import Any

gnubg = import_module("gnubg")  # It exists only inside GNU Backgammon.

Side = tuple[int, ...]
"""How many checkers stand on each point, from the ace point to the bar."""
Board = tuple[Side, Side]
"""The side that waits, and then the side on roll."""

BAR, PLACES = 25, 3
CLOSED_BOARD = [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6]
CENTRE, WAITING, ON_ROLL = -1, 0, 1


def side(points: list[int]) -> Side:
    return tuple(points.count(point) for point in range(1, BAR + 1))


def behind_the_blot(off: int) -> list[int]:
    left = 14 - off
    on_the_three = left // 2 if left > 3 else 0
    return [3] * on_the_three + [2] * (left - on_the_three)


def cube(owner: int, jacoby: bool = False) -> Any:
    return gnubg.cubeinfo(1, owner, ON_ROLL, 0, (0, 0), 0, 0) | {"jacoby": int(jacoby)}


def depth(plies: int, cubeful: bool = True) -> Any:
    return gnubg.evalcontext(int(cubeful), plies, 1, 1, 0.0)


def after(board: Board, dice: tuple[int, ...]) -> Board:
    """My best play, which leaves them on roll."""
    gnubg.command(f"set dice {dice[0]} {dice[1]}")
    steps = gnubg.findbestmove(board, cube(ON_ROLL), depth(0))
    theirs, mine = map(list, board)
    for start, end in zip(steps[::2], steps[1::2], strict=True):
        if start > 0:
            mine[start - 1] -= 1
            mine[end - 1] += 1
            if theirs[BAR - 1 - end]:
                theirs[BAR - 1 - end], theirs[-1] = 0, theirs[-1] + 1
    return tuple(mine), tuple(theirs)


def judged(board: Board) -> dict[str, float]:
    """For me, with them on roll. My roll was the first of the two plies."""
    cubeless = gnubg.evaluate(board, cube(CENTRE), depth(1, cubeful=False))
    with_best_turn, without_a_turn = 0, 1
    return {
        "wins": 1 - cubeless[0],
        "me": -gnubg.cfevaluate(board, cube(WAITING), depth(1))[without_a_turn],
        "centre": -gnubg.cfevaluate(board, cube(CENTRE), depth(1))[with_best_turn],
        "opponent": -gnubg.cfevaluate(board, cube(ON_ROLL), depth(1))[with_best_turn],
        "jacoby": -gnubg.cfevaluate(board, cube(CENTRE, jacoby=True), depth(1))[with_best_turn],
        "dead": -cubeless[5],
    }


def column(off: int) -> dict[str, object]:
    board = side([4, *behind_the_blot(off)]), side([*CLOSED_BOARD, 5, 6, BAR])
    results: dict[str, list[dict[str, float]]] = {"hit": [], "miss": []}
    for dice in combinations_with_replacement(range(1, 7), 2):
        left = after(board, dice)
        results["hit" if left[1][-1] else "miss"] += [judged(left)] * len(set(dice))
    averages = {
        name: {key: round(fmean(roll[key] for roll in rolls), PLACES) for key in rolls[0]}
        for name, rolls in results.items()
    }
    # To check against the published figures: one checker closed out, and the others on the ace point.
    closed_out = side([BAR, *[1] * (14 - off)]), side([*CLOSED_BOARD, 4, 5, 6])
    wins = gnubg.evaluate(closed_out, cube(CENTRE), depth(2, cubeful=False))[0]
    return {"off": off, **averages, "closed_out": round(wins, PLACES)}


def main() -> None:
    # It must neither play nor roll by itself, and it takes dice only during a game.
    for setting in ("automatic roll off", "threads 1", *(f"player {seat} human" for seat in (WAITING, ON_ROLL))):
        gnubg.command(f"set {setting}")
    gnubg.command("new game")
    chosen = map(int, os.environ["OFF"].split(",")) if "OFF" in os.environ else range(15)
    rows = ",\n".join(json.dumps(column(off)) for off in chosen)
    Path(os.environ.get("OUT", "generator/cubecards/maths/settling/last_shot.json")).write_text(f"[\n{rows}\n]\n")


main()
