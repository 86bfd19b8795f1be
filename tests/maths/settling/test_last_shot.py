import json
import os
import subprocess

import pytest

from cubecards.maths.cube import Action, Cube, HouseRules, Owner
from cubecards.maths.settling.last_shot import LastShot, figures
from machine import ROOT, program

# GNU Backgammon at 2-ply, on the whole position, with 13 hitters and my cube.
JUDGED = dict(enumerate([-0.19, -0.22, -0.25, -0.26, -0.27, -0.28, -0.37, -0.53, -0.66, -0.81, -0.95])) | {12: -1.43}
# Stick's eXtreme Gammon rollouts (BGonline, 2010): wins after closing out one checker, by the checkers off.
CLOSED_OUT = [98, 96, 94, 90, 85, 78, 70, 61, 51, 42, 32, 24, 17, 22, 8]


def test_thirteen_hitters_with_my_cube():
    found = {off: LastShot(13, off).decision(Cube(4, Owner.ME)).value / 4 for off in JUDGED}
    assert found == pytest.approx(JUDGED, abs=0.01)


def test_the_judge_agrees_with_the_published_close_outs():
    assert [100 * column["closed_out"] for column in figures()] == pytest.approx(CLOSED_OUT, abs=2)
    # A hit is not yet a close-out. With 13 off it often takes both blots, which the published figure does not assume.
    wins = [100 * LastShot(36, off).win_chance for off in range(15)]
    assert wins[:13] + wins[14:] == pytest.approx(CLOSED_OUT[:13] + CLOSED_OUT[14:], abs=5)


def test_the_script_writes_the_figures_that_ship(tmp_path):
    subprocess.run(
        [program("gnubg"), "-t", "-q", "-r", "-p", ROOT / "scripts/last_shot.py"],
        env={**os.environ, "HOME": str(tmp_path), "OFF": "7", "OUT": str(tmp_path / "column.json")},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        check=True,
    )
    [column] = json.loads((tmp_path / "column.json").read_text())
    for result in ("hit", "miss"):
        assert column[result] == pytest.approx(figures()[7][result], abs=0.003)


def test_the_cube_is_worth_having_and_so_is_a_hitter():
    for off in range(15):
        mine, centred, theirs = (
            LastShot(13, off).decision(Cube(2, owner)).value for owner in (Owner.ME, Owner.CENTRE, Owner.OPPONENT)
        )
        assert mine >= centred >= theirs
        assert LastShot(14, off).decision(Cube()).value >= LastShot(13, off).decision(Cube()).value


def test_house_rules_and_a_double_before_the_shot():
    assert LastShot(0, 12).decision(Cube(), HouseRules(jacoby=True)).value == -1
    assert LastShot(0, 12).decision(Cube(), HouseRules(beavers=True)).beavered == -2
    assert LastShot(36, 5).decision(Cube(2, Owner.ME), HouseRules(cube_limit=2)).value < 2 * 0.7
    assert LastShot(24, 0).decision(Cube()).action is Action.DOUBLE_TAKE
