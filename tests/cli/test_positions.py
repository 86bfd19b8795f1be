"""Any position, from its ID to the decision and the settlement. The judge is GNU Backgammon, at its 2-ply."""

import json
import os
import pty
import re
import select
import shlex
import signal
import subprocess
import sys

import pytest

import cubecards as api
from cubecards import engine
from cubecards.ask import positions
from cubecards.formats.positions import read_position
from machine import ROOT, gnubg

pytestmark = pytest.mark.engine

MIDDLE = "-aAaBaDaB---bD-b-A-cA-b-b-"
BARS = "aa--BBC-B---eD---c-e----AA"
"""The bottom player has one checker on the bar, and so has the top."""
BLITZ = "ba-B-BC-B---dD---c-e----B-"
MONEY = f"XGID={MIDDLE}:0:0:1:00:0:0:0:0:10"
MATCH = f"XGID={MIDDLE}:0:0:1:00:2:4:0:9:10"
CASES = {
    "both on the bar": f"XGID={BARS}:0:0:1:00:0:0:0:0:10",
    "both on the bar, top on roll": f"XGID={BARS}:0:0:-1:00:1:4:0:7:10",
    "theirs on the bar, my cube": f"XGID={BLITZ}:1:1:1:00:0:0:0:0:10",
    "mine on the bar, their cube": f"XGID={BLITZ}:1:1:-1:00:0:0:0:0:10",
    "top owns the cube and rolls": f"XGID={MIDDLE}:1:-1:-1:00:4:1:0:7:10",
    "crawford": f"XGID={BLITZ}:0:0:1:00:5:6:1:7:10",
    "after crawford": f"XGID={MIDDLE}:0:0:1:00:4:6:0:7:10",
    "jacoby": f"XGID={BLITZ}:0:0:1:00:0:0:1:0:10",
    "beavers": f"XGID={BLITZ}:0:0:-1:00:0:0:2:0:10",
}
XG_TEXT = ROOT.parent / "shared/samples/xg-text"


@pytest.fixture
def run(cubecards):
    def run(line):
        result = cubecards(*shlex.split(line))
        assert (result.exit_code, result.stderr) == (0, "")
        return json.loads(result.stdout) if "--json" in line else result.stdout

    return run


@pytest.fixture
def shallow(monkeypatch):
    """Where the depth does not matter."""
    judge = engine.judge
    monkeypatch.setattr(engine, "judge", lambda position: judge(position, 1))


@pytest.fixture(scope="module")
def judged():
    depth = "set evaluation cubedecision evaluation plies 2"
    commands = [line for id in CASES.values() for line in (f"set xgid {id}", "eval")]
    printed = gnubg("set display off", "set output mwc off", depth, *commands)
    return dict(zip(CASES, printed.split("\n 2 ply:")[1:], strict=True))


@pytest.mark.parametrize("case", CASES)
def test_chances_and_equities_are_gnubgs(run, judged, case):
    found, printed = run(f"double --position {CASES[case]} --json"), judged[case]
    *chances, _, held = map(float, printed.split()[:7])
    names = ("wins", "gammon_wins", "backgammon_wins", "gammon_losses", "backgammon_losses")
    assert [found["chances"][name] for name in names] == pytest.approx(chances, abs=0.02)
    assert found["no_double"] == pytest.approx(held, abs=0.05)
    assert (found["method"], found["judged_by"]) == ("estimate", "bgsage, 3-ply")
    taken = re.search(r"Double, take +(\S+)", printed)
    assert found["double_take"] == (taken and pytest.approx(float(taken[1]), abs=0.1))
    assert (found["action"] == "cannot double") == (not taken)
    if case == "after crawford":
        assert found["action"] == "double, take"
    if case == "beavers":
        assert "beaver" in printed.partition("Proper cube action")[2].splitlines()[0]
        assert found["beavered"] == max(2 * found["double_take"], -2) < 0


@pytest.mark.skipif(not XG_TEXT.exists(), reason="needs ../shared")
@pytest.mark.parametrize("name", ["double-take-fr", "double-take-ja", "no-double-en", "redouble-take-de"])
def test_a_text_pasted_whole_gets_extreme_gammons_action(cubecards, name):
    printed = cubecards("double", "--position", (XG_TEXT / f"{name}.txt").read_text(encoding="utf-8")).stdout
    assert printed.startswith("No double." if name.startswith("no") else "Double, take.")


def test_dice_and_a_waiting_double_give_the_decision_before_the_roll(run, shallow):
    rolled, doubled = MATCH.replace(":00:", ":31:"), MATCH.replace(":00:", ":D:")
    assert "before the roll" in run(f"double --position {rolled}")
    assert len({run(f"double --position {id} --json")["double_take"] for id in (MATCH, rolled, doubled)}) == 1


def test_what_is_given_beside_the_id_replaces_its_own(run, shallow):
    for question, id in {
        f"double 2 4 --position {MONEY}": f"{MIDDLE}:0:0:1:00:2:0:0:4:10",
        f"double --position {MATCH} --money --jacoby --cube 2": f"{MIDDLE}:1:1:1:00:0:0:1:0:10",
        f"double --position {CASES['crawford']} --post-crawford": f"{BLITZ}:0:0:1:00:0:1:0:2:10",
        f"cube 2 4 --position {MONEY}": f"{MIDDLE}:0:0:1:00:0:2:0:4:10",
        f"settle --position {MONEY} --cube 4 --owner opponent": f"{MIDDLE}:2:-1:1:00:0:0:0:0:10",
        f"settle --position {MONEY} --score 2-4 --length 9": MATCH,
        f"settle --position {MATCH} --money": MONEY,
    }.items():
        assert run(f"{question} --json") == run(f"{question.split()[0]} --position {id} --json"), question


def test_the_one_who_is_doubled_sees_it_from_the_other_side(run, shallow):
    double, cube = (run(f"{command} --position {MATCH} --json") for command in ("double", "cube"))
    assert cube["action"] == "take"
    assert cube["chances"]["gammon_losses"] == double["chances"]["gammon_wins"]
    assert cube["take_point"] == run("cube 5 7 --json")["take_point"]
    assert run(f"cube --position {MATCH}").startswith("Take.")


def test_the_count_is_the_cards_and_owns_up_when_it_is_wrong(run):
    # eXtreme Gammon redoubles here, and the engine too.
    id = "XGID=---c--CCB---dB-B---c-BcAb-:1:1:1:00:0:1:0:7:10"
    found = run(f"double --position {id} --json")
    estimates = " ".join(f"--{name.replace('_', '-')} {100 * p:.4f}%" for name, p in found["chances"].items())
    assert found["count_action"] == run(f"double 7 6 --cube 2 {estimates} --json")["count_action"]
    assert ("count disagrees" in run(f"double --position {id}")) == (found["count_action"] != found["action"])


def test_the_score_map_holds_the_answer_at_each_score(run, shallow):
    scores = run(f"double --position {MATCH} --scores 3 --json")["scores"]
    assert [(each["mine"], each["theirs"]) for each in scores] == [(None, None), (2, 2), (2, 3), (3, 2), (3, 3)]
    assert scores[3]["double_take"] == run(f"double 3 2 --position {MATCH} --json")["double_take"]
    assert scores[0]["no_double"] == run(f"double --position {MONEY} --json")["no_double"]


def test_another_table_or_a_cube_limit_is_owned_up_to(run, shallow):
    assert re.search("our model was used, with Woolsey", run(f"double --position {MATCH} --table woolsey"))
    assert "the limit of 64 was ignored" in run(f"settle --position {MONEY} --cube-limit 64")
    # The taker can never redouble, so the doubled game is worth its cubeless equity twice.
    found = run(f"double --position {MONEY} --cube-limit 2 --json")
    wins, won, lost, won_more, lost_more = found["chances"].values()
    assert found["double_take"] == pytest.approx(2 * (2 * wins - 1 + won + won_more - lost - lost_more))


def test_a_roll_that_was_made_is_played(run):
    # GNU Backgammon plays 6/5*/2, for 0.697 of the 9.1 points between 6-away 5-away and 7-away 4-away.
    found = run(f"settle --position {MATCH.replace(':00:', ':31:')} --json")
    won, lost = (run(f"equity {score} --json")["equity"] for score in ("6 5", "7 4"))
    assert found["play"] == "6/5* 5/2"
    assert found["match_equity"] == pytest.approx((won + lost + 0.697 * (won - lost)) / 2, abs=found["likely_error"])


def test_a_roll_may_be_unplayable_or_end_the_game(run, shallow):
    shut_out = run("settle --position XGID=------N------------bbbbbcA:1:-1:1:65:0:0:0:0:10")
    assert "You cannot move" in shut_out and "on roll:\n  As it stands  -" in shut_out
    assert run("settle --position XGID=aA-----------------n------:1:-1:1:21:0:0:0:0:10 --json")["points"] == 6


def test_a_money_game_and_a_chouette_are_settled(run, judged):
    id = CASES["mine on the bar, their cube"]
    settled = run(f"settle --position {id} --json")
    true = 2 * float(judged["mine on the bar, their cube"].split()[6])
    assert settled["points"] == pytest.approx(true, abs=settled["likely_error"])
    assert (api.settle_position(id).value, settled["judged_by"]) == (settled["points"], "bgsage, 3-ply")
    table = run(f"chouette Ann:4:player --on-roll box --position {id.replace(':1:1:', ':0:0:')} --json")
    assert table["players"][0]["points"] == pytest.approx(-2 * settled["points"])


def test_a_rollout_is_the_same_on_any_number_of_cores(run, monkeypatch):
    monkeypatch.setattr(positions, "DEEP", engine.Rollout(trials=12, turns=2))
    answers = []
    for cores in (1, 2):
        monkeypatch.setattr(os, "cpu_count", lambda cores=cores: cores)
        answers.append(run(f"double --position {MATCH} --deep --json"))
    assert answers[0] == answers[1]
    assert "rollout" in answers[0]["judged_by"] and answers[0]["standard_error"] > 0


def test_a_long_wait_shows_a_bar_and_ctrl_c_ends_it(folder):
    terminal, inside = pty.openpty()
    command = [sys.executable, "-m", "cubecards", "double", "--position", MATCH, "--deep"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=inside) as process:
        shown = b""
        while b"%" not in shown and select.select([terminal], [], [], 60)[0]:
            shown += os.read(terminal, 1000)
        process.send_signal(signal.SIGINT)
        assert (process.communicate()[0], process.returncode) == (b"", 1)
    shown += os.read(terminal, 10_000)
    os.close(terminal)
    os.close(inside)
    assert b"Analysing [" in shown and b"Aborted" in shown and b"Traceback" not in shown


def test_the_api_gives_what_the_command_does(run, shallow):
    found, printed = api.double_position(MATCH), run(f"double --position {MATCH} --json")
    assert vars(found.chances) == printed["chances"] and vars(found.window) == printed["window"]
    assert all(getattr(found, key) == printed[key] for key in ("action", "no_double", "count_action", "judged_by"))


def test_a_screen_keeps_each_positions_own_rules_and_order():
    asked = [read_position(id) for id in CASES.values()]
    for rough, position in zip(positions.screen(asked), asked, strict=True):
        assert rough.decision.no_double == pytest.approx(engine.judge(position, 1).decision.no_double, abs=0.01)
