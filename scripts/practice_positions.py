"""Write project/practice.csv: positions from the engine's own games, for the drill of estimates.

Run: python scripts/practice_positions.py

The engine plays itself with seeded dice. Each family gets the same number of positions, with the four actions in
turn, so that guessing does not pay, and no two of a family come from one game. They are judged at 3-ply.
"""

import csv
from collections import defaultdict
from itertools import chain, zip_longest
from random import Random

from cubecards import engine
from cubecards.formats.positions import write_xgid
from cubecards.maths.analysis import Analysis
from cubecards.maths.cube import Action
from cubecards.maths.dice import Roll
from cubecards.maths.families import Family, family_of
from cubecards.maths.position import Position
from cubecards.project.practice import CHANCES, EQUITIES, FILE

SEED, GAMES, EACH = 1, 1000, 26
OPENING = (24,) * 2 + (13,) * 5 + (8,) * 3 + (6,) * 5
ACTIONS = (Action.NO_DOUBLE, Action.DOUBLE_TAKE, Action.DOUBLE_PASS, Action.TOO_GOOD)
LEAST_WINS, MOST_WINS = 0.58, 0.92
"""Outside these, nobody stops to think."""


def played(luck: Random) -> list[tuple[int, Position]]:
    """Each position with contact, and the number of its game."""
    games = dict.fromkeys(range(GAMES), Position(OPENING, OPENING))
    seen: list[tuple[int, Position]] = []
    while games:
        turns = [(position, Roll.of(luck.randint(1, 6), luck.randint(1, 6))) for position in games.values()]
        games = {game: position for game, position in zip(games, engine.play(turns), strict=True) if position.contact}
        seen += games.items()
    return seen


def chosen(seen: list[tuple[int, Position]]) -> list[Position]:
    piles: dict[tuple[Family, Action], list[tuple[int, Position]]] = defaultdict(list)
    for (game, position), rough in zip(seen, engine.screen([position for _, position in seen]), strict=True):
        if LEAST_WINS < rough.chances.wins < MOST_WINS:
            piles[family_of(position), rough.decision.action].append((game, position))
    positions: list[Position] = []
    for family in Family:
        by_game: dict[int, Position] = {}
        for game, position in filter(None, chain(*zip_longest(*(piles[family, action] for action in ACTIONS)))):
            if len(by_game) < EACH and position not in by_game.values():
                by_game.setdefault(game, position)
        if family is not Family.OTHER:
            positions += by_game.values()
    return positions


def row(position: Position, analysis: Analysis) -> list[str]:
    figures = [getattr(analysis.chances, name) for name in CHANCES]
    figures += [getattr(analysis.decision, name) for name in EQUITIES]
    # Chances are cut short, not rounded, so that two which make a whole cannot pass it.
    return [write_xgid(position), *(f"{int(10_000 * figure) / 10_000:.4f}" for figure in figures), analysis.judged_by]


def main() -> None:
    luck = Random(SEED)
    seen = played(luck)
    luck.shuffle(seen)
    rows = [row(position, engine.judge(position)) for position in chosen(seen)]
    with FILE.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows([["id", *CHANCES, *EQUITIES, "judged_by"], *rows])


if __name__ == "__main__":
    main()
