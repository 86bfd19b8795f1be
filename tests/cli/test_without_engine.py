"""Positions where the engine is not installed. `make test-without-engine` runs the whole suite so."""

import json
import shlex
import subprocess
import sys

import pytest

import cubecards as api
from cubecards import engine

CONTACT = "XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:0:10"
LAST_ROLL = "XGID=--A--A-------------a------:0:0:1:00:0:0:0:0:10"


@pytest.fixture(autouse=True)
def absent(monkeypatch):
    monkeypatch.setitem(sys.modules, "bgsage", None)
    engine._searcher.cache_clear()


@pytest.mark.parametrize("command", ["double", "cube", "settle", "double --deep", "chouette Ann --on-roll box"])
def test_contact_gets_one_line_with_both_cures(cubecards, command):
    result = cubecards(*command.split(), "--position", CONTACT)
    (line,) = result.stderr.splitlines()
    assert (result.exit_code, result.stdout) == (1, "")
    assert "cubecards[engine]" in line and "estimates" in line
    assert not engine.installed()


def test_a_race_is_answered_exactly_and_before_the_roll(cubecards):
    # 19 rolls bear off from the 5- and 2-points; after a miss, 27 of the opponent's bear off from the 6-point.
    found = json.loads(cubecards("double", "--position", LAST_ROLL.replace(":00:", ":21:"), "--json").stdout)
    assert (found["action"], found["method"], found["judged_by"]) == ("double, take", "exact", "exact")
    assert found["double_take"] == pytest.approx(2 * (19 - 17) / 36)
    # A few misses miss again.
    assert api.double_position(LAST_ROLL).chances.wins == pytest.approx(19 / 36 + 17 / 36 * 9 / 36, abs=0.001)
    assert "For money: double, take" in cubecards("double", "--position", LAST_ROLL, "--scores", 3).stdout


def test_a_long_race_says_that_it_is_our_estimate(folder):
    assert api.double_position("XGID=---BCCDC--------a-bdccb---:0:0:1:00:0:0:0:0:10").judged_by == "our race estimate"


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (f"26 3 --position {CONTACT} --table computed", "stops at 25-away"),
        (f"--position {CONTACT} --scores 12", "at most 11-away"),
        (f"--position {CONTACT} --scores 0", "from 2-away"),
        (f"--position {CONTACT} --wins 70%", "Give one of them"),
        (f"3 5 --position {CONTACT} --jacoby", "no house rules"),
        (f"3 5 --position {CONTACT} --money", "no score"),
        (f"--position {CONTACT} --post-crawford", "no Crawford game"),
        (f"3 1 --position {CONTACT} --cube 2", "Crawford game"),
        (f"--position {CONTACT} --cube 0", "cannot show 0"),
        ("--position XGID=-------------------a------:0:0:1:00:0:0:0:0:10", "already over"),
        ("--position ''", "not a position ID"),
        (f"--position '{CONTACT.replace('-C-', '-Ann-')} |BAR|'", "Ctrl+Shift+C"),
        ("--deep", "Add --position"),
    ],
)
def test_bad_input_is_refused(cubecards, arguments, reason):
    result = cubecards("double", *shlex.split(arguments))
    assert (result.exit_code, result.stdout) == (1, "")
    assert reason in result.stderr


def test_no_module_and_no_race_imports_the_engine(folder):
    script = (
        "import importlib, pkgutil, sys, cubecards\n"
        "for module in pkgutil.walk_packages(cubecards.__path__, 'cubecards.'):\n"
        "    if module.name.split('.')[1] in ('api', 'ask', 'build', 'cli'): importlib.import_module(module.name)\n"
        f"cubecards.double_position({LAST_ROLL!r})\n"
        "sys.exit(sys.modules.get('bgsage') is not None)"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
