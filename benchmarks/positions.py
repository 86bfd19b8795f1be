"""Any position: what `double --position` gives up, how close a settlement comes, and what one answer costs.

The real decisions were judged by GNU Backgammon at 4-ply, and are read from ../shared. They are all from matches,
so their boards are also settled for money, with each cube owner and each side on roll, against its 2-ply.
"""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from statistics import fmean, quantiles
from tempfile import TemporaryDirectory
from typing import Any

from judged import Judged
from measure import best_of

from cubecards import engine
from cubecards.ask.contact import BY_THE_ENGINE, BY_THE_MODEL, settle_contact
from cubecards.ask.positions import analyse
from cubecards.formats.positions import read_position, write_xgid
from cubecards.maths.cube import Cube, Decision, Owner
from cubecards.maths.judging import by_the_model
from cubecards.maths.position import Position
from cubecards.project.project import Project

REAL = Path(__file__).parents[2] / "shared" / "samples" / "real-cubes.jsonl"
TABLE = Project().table("kazaross-xg2")
MONEY_GAMES = 300
MIDDLE_GAME = "XGID=-aAaBaDaB---bD-b-A-cA-b-b-:0:0:1:00:2:4:0:9:10"
MOST_GIVEN_UP, LEAST_AS_STATED = 1.2, 0.9
MOST_CPU = {"one": 5, "scores_7": 45}
MOST_MEGABYTES = 250


def costs() -> dict[str, dict[str, float]]:
    """CPU as a multiple of that of `equity`."""
    one = f"double --position {MIDDLE_GAME}"
    with TemporaryDirectory() as folder:
        equity, single, mapped = (
            best_of(runs, [sys.executable, "-m", "cubecards", *line.split()], Path(folder))
            for runs, line in ((7, "equity 3 7"), (7, one), (2, f"{one} --scores 7"))
        )
    return {
        name: {"cpu_against_equity": round(cost.cpu / equity.cpu, 1), "megabytes": round(cost.megabytes)}
        for name, cost in (("one", single), ("scores_7", mapped))
    }


def given_up(judged: Judged, decision: Decision) -> float:
    return judged.doubler_loses(decision.action.doubles) + judged.taker_loses(decision.taken)


def error(judged: Judged, decision: Decision) -> float:
    """Of the value, for each point on the cube after any double."""
    true = max(judged.no_double, min(judged.double_take, 1))
    return abs(float(decision.value) - true) / (2 if decision.double_gains else 1)


def spread(errors: list[float], stated: float) -> dict[str, float]:
    figures = {"mean": fmean(errors), "90%": quantiles(errors, n=10)[-1], "worst": max(errors), "stated": stated}
    share = fmean(each <= stated for each in errors)
    return {"games": len(errors), **{name: round(each, 3) for name, each in figures.items()}, "within": round(share, 2)}


def real_decisions(rows: list[dict[str, Any]]) -> dict[str, Any]:
    lost, model_lost, errors, model_errors = [], [], [], []
    for row in rows:
        position = read_position(row["id"])
        judged = Judged.of({**row, "needs": None, "cube": position.cube.value, "race": not position.contact})
        found = analyse(position, TABLE)
        modelled = by_the_model(position, found.chances, TABLE)
        lost.append(given_up(judged, found.decision))
        model_lost.append(given_up(judged, modelled))
        if position.contact:
            errors.append(error(judged, found.decision))
            model_errors.append(error(judged, modelled))
    return {
        "answered": len(lost),
        "given_up": round(1000 * fmean(lost), 2),
        "worst": round(max(lost), 3),
        "given_up_by_our_model_on_its_chances": round(1000 * fmean(model_lost), 2),
        "settled": spread(errors, BY_THE_ENGINE.value),
        "settled_by_our_model": spread(model_errors, BY_THE_MODEL.value),
    }


def money_games(rows: list[dict[str, Any]]) -> dict[str, float]:
    boards = [board for row in rows if (board := read_position(row["id"])).contact][:MONEY_GAMES]
    games = []
    for number, board in enumerate(boards):
        sides, owner = (board.mine, board.theirs)[:: (-1) ** number], list(Owner)[number % 3]
        games.append(Position(sides[0], sides[1], Cube(1 if owner is Owner.CENTRE else 2, owner)))
    errors = []
    for game, true in zip(games, gnubg_values(games), strict=True):
        settled = settle_contact(game, None)
        assert settled.doubt
        errors.append(abs(float(settled.value) - true * game.cube.value) / settled.doubt.value * BY_THE_ENGINE.value)
    return spread(errors, BY_THE_ENGINE.value)


def gnubg_values(games: list[Position]) -> list[float]:
    """For each point on the cube, with best cube play."""
    commands = ["set confirm default no", "set display off", "set evaluation cubedecision evaluation plies 2"]
    commands += [line for game in games for line in (f"set xgid {write_xgid(game)}", "eval")]
    gnubg = shutil.which("gnubg", path=os.pathsep.join([os.environ["PATH"], "/usr/games"])) or "gnubg"
    with TemporaryDirectory() as home:
        printed = subprocess.check_output(
            [gnubg, "-t", "-q", "-r"], input="\n".join([*commands, ""]), env={"HOME": home, "LC_ALL": "C"}, text=True
        )
    values = []
    for evaluation in printed.split("\n 2 ply:")[1:]:
        held, taken = float(evaluation.split()[6]), re.search(r"Double, take +(\S+)", evaluation)
        values.append(max(held, min(float(taken[1]), 1)) if taken else held)
    return values


def main() -> int:
    if not engine.installed():
        print("Skipped: the engine is not installed.")
        return 0
    # First, while this process is small: a child's peak memory starts at its parent's.
    cost = costs()
    met = all(cost[name]["cpu_against_equity"] <= most for name, most in MOST_CPU.items())
    met &= cost["one"]["megabytes"] <= MOST_MEGABYTES
    result: dict[str, object] = {"cost": cost}
    if REAL.exists():
        rows = [json.loads(line) for line in REAL.read_text(encoding="utf-8").splitlines()]
        real, money = real_decisions(rows), money_games(rows)
        result |= {"real_decisions": real, "settled_for_money": money}
        shares = (real["settled"]["within"], real["settled_by_our_model"]["within"], money["within"])
        met &= real["given_up"] <= MOST_GIVEN_UP and min(shares) >= LEAST_AS_STATED
    else:
        print(f"Accuracy is skipped: there is no {REAL.name} in ../shared/samples.")
    print(json.dumps(result, indent=2))
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
