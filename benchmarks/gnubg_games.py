"""Runs inside GNU Backgammon, for `self_play.py`: plays games at 0-ply, and judges positions from them at 2-ply.

Every record is from the side of the player on roll, with no Jacoby rule and no beavers:

- `roller`, `other`: the checkers on each player's own points 1 to 24, and then the bar
- `race`: whether contact is over
- `cube`, `needs`: the cube (centred on 1, else the roller's), and what each player needs, or null for money
- `chances`: cubeless wins, gammon wins, backgammon wins, gammon losses and backgammon losses
- `no_double`, `double_take`: scaled so that a pass is 1
- `owned`, `theirs`: in races only, the value for each cube point when the roller owns the cube, and the other side
"""

import json
import os
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any

import gnubg  # type: ignore[import-not-found]

Side = tuple[int, ...]
Board = tuple[Side, Side]
"""The other player, and then the one on roll: GNU Backgammon's order."""
Needs = tuple[int, int] | None

OPENING = tuple({6: 5, 8: 3, 13: 5, 24: 2}.get(point, 0) for point in range(1, 26))
BAR = 24
OWNERS = {"centre": -1, "other": 0, "roller": 1}
LENGTHS, CUBES, MONEY_SHARE = (5, 7, 7, 9, 11, 11, 15, 25), (1, 1, 1, 2, 2, 4), 0.3


def terms(cube: int = 1, needs: Needs = None, owner: str | None = None) -> Any:
    mine, theirs = needs or (0, 0)
    length = max(mine, theirs)
    holder = OWNERS[owner or ("centre" if cube == 1 else "roller")]
    info = gnubg.cubeinfo(cube, holder, OWNERS["roller"], length, (length - theirs, length - mine), 0, 0)
    return {**info, "jacoby": 0, "beavers": 0}


def depth(plies: int, cubeful: bool = False) -> Any:
    return gnubg.evalcontext(int(cubeful), plies, 1, 1, 0.0)


def game(dice: Random) -> Iterator[Board]:
    other, roller = list(OPENING), list(OPENING)
    while any(other):
        board = tuple(other), tuple(roller)
        yield board
        gnubg.command(f"set dice {dice.randint(1, 6)} {dice.randint(1, 6)}")
        points = iter(gnubg.findbestmove(board, terms(), depth(0)))
        for source, target in zip(points, points, strict=True):
            if source < 1:
                break
            roller[source - 1] -= 1
            if target >= 1:
                roller[target - 1] += 1
                other[BAR] += other[BAR - target]
                other[BAR - target] = 0
        other, roller = roller, other


def is_race(board: Board) -> bool:
    rearmost = [max(point for point, checkers in enumerate(side, 1) if checkers) for side in board]
    return rearmost[0] + rearmost[1] < 25


def judged(board: Board, cube: int = 1, needs: Needs = None) -> dict[str, Any]:
    _, no_double, double_take, *_ = gnubg.cfevaluate(board, terms(cube, needs), depth(2, cubeful=True))
    return {
        "other": board[0],
        "roller": board[1],
        "race": is_race(board),
        "cube": cube,
        "needs": needs,
        "chances": [round(chance, 4) for chance in gnubg.evaluate(board, terms(cube, needs), depth(2))[:5]],
        "no_double": round(no_double, 4),
        "double_take": round(double_take, 4),
    }


def judged_race(board: Board) -> dict[str, Any]:
    owned, theirs = (gnubg.cfevaluate(board, terms(owner=who), depth(2, cubeful=True)) for who in ("roller", "other"))
    return {**judged(board), "owned": round(owned[0], 4), "theirs": round(theirs[1], 4)}


def cube_decisions(boards: list[Board], luck: Random) -> Iterator[dict[str, Any]]:
    """Each board is given a cube and a score at random, and is kept if a player might then stop to think."""
    for board in boards:
        cube, length = luck.choice(CUBES), luck.choice(LENGTHS)
        needs = None if luck.random() < MONEY_SHARE else (luck.randint(cube + 1, length), luck.randint(2, length))
        _, no_double, double_take, *_ = gnubg.cfevaluate(board, terms(cube, needs), depth(0, cubeful=True))
        if no_double - min(double_take, 1) < 0.15 and double_take < 1.6:
            yield judged(board, cube, needs)


def main() -> None:
    seed, games, path = json.loads(os.environ["SELF_PLAY"])
    luck = Random(seed)
    for setting in ("threads 1", "player 0 human", "player 1 human", "automatic roll off", "jacoby off"):
        gnubg.command(f"set {setting}")
    gnubg.command("new game")

    def some(most: int, boards: list[Board]) -> list[Board]:
        return luck.sample(boards, min(most, len(boards)))

    found: dict[str, list[dict[str, Any]]] = {"cubes": [], "races": [], "gammon_races": []}
    for _ in range(games):
        seen = [(board, gnubg.evaluate(board, terms(), depth(0))) for board in game(luck)]
        races = [(board, chances) for board, chances in seen if is_race(board)]
        found["cubes"] += cube_decisions(some(8, [board for board, (wins, *_) in seen if 0.5 < wins < 0.93]), luck)
        found["races"] += map(judged_race, some(2, [board for board, (wins, *_) in races if 0.1 < wins < 0.92]))
        gammonish = [board for board, chances in races if 0.05 < chances[1] + chances[3] < 0.95]
        found["gammon_races"] += map(judged_race, some(1, gammonish))
    Path(path).write_text(json.dumps(found))


main()
