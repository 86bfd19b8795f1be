import shlex
import subprocess
import sys

import pytest

import cubecards as api

RACE = "XGID=---BCCDC--------a-bdccb---:0:0:1:00:0:0:0:0:10"


def test_a_race_outside_home_is_estimated_and_says_so(text, answer):
    found = answer(f"--position {RACE}")
    assert found["win_chance"] == pytest.approx(0.635, abs=0.005)
    assert (found["action"], found["method"], found["exact"], found["pips"]) == (
        "no double",
        "estimate",
        None,
        [78, 80],
    )
    said = text(f"{RACE} --working")
    assert "This is an estimate" in said and f"within {found['likely_error']:.2f} points" in said
    assert "Pips: you 78, your opponent 80." in said and "(80 - 78) = 58%" in said
    assert (api.settle_position(RACE).method, api.settle_position(RACE).value) == ("estimate", found["points"])


def test_what_the_solver_reaches_is_exact_and_says_so(text, answer):
    assert answer("--mine 5,2 --theirs 6")["method"] == answer("--wins 25")["method"] == "exact"
    assert "These figures are exact." in text("--mine 5,2 --theirs 6")
    assert api.Settlement(1, 1, None, None, "no double", None).method == "exact"


def test_pips_for_money_and_at_a_score(answer):
    found = answer("--pips 100 104")
    assert (found["win_chance"], found["action"]) == (pytest.approx(0.644, abs=0.005), "no double")
    assert api.settle_pips(100, 104).value == found["points"]
    assert answer("--pips 100 104 --score 6-6 --length 7")["match_equity"] == pytest.approx(found["win_chance"])


@pytest.mark.parametrize("wins", ["70%", "'70 %'", "0.7", "0,7", ".7", "7/10"])
def test_a_chance_is_priced_by_the_cube_model(text, answer, wins):
    found = answer(f"--wins {wins}")
    assert (found["no_double"], found["points"]) == pytest.approx((0.581, 0.596), abs=0.0005)
    assert "Understood as a chance: you are on roll, and win 70% of games." in text(f"--wins {wins}")


@pytest.mark.parametrize(("wins", "rolls"), [("25", 25), ("25/36", 25), ("1", 1), ("0", 0), ("36/36", 36)])
def test_a_whole_number_is_a_count_of_rolls(text, answer, wins, rolls):
    assert answer(f"--wins {wins}")["rolls"] == rolls
    assert f"with {rolls} winning roll" in text(f"--wins {wins}")


def test_a_chance_counts_the_owner_the_gammons_and_the_score(answer):
    """With the other side's cube, Janowski's equity is p (W + L + x/2) − L − x/2."""
    assert answer("--wins 70% --cube 2 --owner opponent")["points"] == pytest.approx(2 * (0.7 * 2.34 - 1.34), abs=0.002)
    assert answer("--wins 100% --gammon-wins 50% --backgammon-wins 10%")["points"] == pytest.approx(1.6)
    assert api.settle_estimates(1, gammon_wins=0.5, backgammon_wins=0.1).value == pytest.approx(1.6)
    assert answer("--wins 70% --score 6-6 --length 7")["match_equity"] == pytest.approx(0.7)


def test_the_last_shot_and_kleinmans_back_game(text, answer):
    found = answer("--kind last-shot --wins 13 --off 0 --cube 4 --owner me --stake 10")
    assert (found["amount"], found["method"]) == (pytest.approx(-7.6, abs=0.2), "estimate")
    assert api.settle(13, kind="lastshot", off=0, cube=4, owner="me").value == found["points"]
    assert "closed board" in text("--kind lastshot --wins 13 --off 5")
    for kind in ("backgame", "defender"):
        assert "always a gammon" in text(f"--kind {kind} --wins 13") and "--kind lastshot" in text(
            f"--kind {kind} --wins 13"
        )


def test_a_beaver_may_be_passed(text, answer, folder):
    assert answer("--position XGID=------B-----------------a-:0:0:1:D:0:0:2:0:10")["points"] == -2
    assert "Double, beaver  -2.00  you pass the beaver" in text("--wins 2 --beavers")
    (folder / "lost.toml").write_text("[[branch]]\nrolls = 36\nwins = 2")
    games = ["--wins 2", "--wins 5%", "--pips 120 60", "--mine 8,8,8 --theirs 1", "--mine 6,6 --theirs 1", "lost.toml"]
    assert [answer(f"{game} --beavers")["beavered"] for game in games] == [-2] * len(games)
    assert "So pass the beaver, and pay 2." in " ".join(text("lost.toml --working").split())


def test_a_cube_limit_of_0_in_an_xgid_is_none(answer):
    assert answer("--position XGID=--A--A-------------a------:0:0:1:00:0:0:0:0:0")["exact"] == "1/9"
    assert answer("--position XGID=--A--A-------------a------:2:1:1:00:0:0:0:0:0")["exact"] == "7/6"


@pytest.mark.parametrize(
    ("stake", "paid"),
    [("€5", "€2.50"), ("5€", "€2.50"), ("'$ 5'", "$2.50"), ("'5,00 kr'", "2.50 kr"), ("EUR5", "2.50 EUR")],
)
def test_a_stake_may_carry_its_currency(text, stake, paid):
    assert text(f"--wins 9 --stake {stake}").startswith(f"You pay your opponent {paid}.\n")


def test_prizes_may_carry_one_currency(cubecards):
    assert cubecards("split", 1, 3, "--prizes", "€1000", "500").stdout.startswith("You take €875.38")
    assert "different currencies" in cubecards("split", 1, 3, "--prizes", "€1000", "$500").stderr


def test_a_file_needs_no_option(answer, folder):
    (folder / "game.txt").write_bytes(f"\ufeff{RACE}\r\n".encode("utf-16"))
    (folder / "game").write_text("[[branch]]\nrolls = 36\nwins = 9")
    assert answer("game.txt")["pips"] == [78, 80]
    assert (answer("game")["exact"], answer("fracture-point")["exact"]) == ("-1/2", "5/9")


def test_closed_standard_input_is_no_traceback(folder):
    command = f"{shlex.quote(sys.executable)} -m cubecards settle --position - <&-"
    result = subprocess.run(["sh", "-c", command], capture_output=True, text=True)
    assert (result.returncode, result.stderr.partition(".")[0]) == (1, "Error: Standard input is closed or empty")


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("--wins 70", "For a chance, write 70%"),
        ("--wins 12.5", "neither a count of rolls nor a chance"),
        ("--wins 3/0", "neither a count of rolls nor a chance"),
        ("--wins 120%", "not a chance"),
        ("--wins 25 --gammon-wins 10%", "25 is a count of rolls"),
        ("--wins 30% --gammon-wins 40%", "cannot be more than"),
        ("--wins 30% --kind gammons", "Leave out --kind"),
        ("--wins 70% --cube 8 --owner me --cube-limit 4", "above the limit"),
        ("--wins 70% --cube 2 --owner me --score 6-2 --length 7", "Crawford game"),
        ("--wins 13 --kind lastshot", "Add --off"),
        ("--wins 13 --kind lastshot --off 15", "from 0 to 14"),
        ("--wins 13 --off 5", "Leave out --off"),
        ("--pips 0 50", "from 1 to 360"),
        ("--pips 50 50 --gammon-wins 5%", "Leave out --gammon-wins"),
        ("--wins 20 --stake €1.000", "two different"),
        ("--wins 20 --stake 5k", "not a number"),
        ("--mine 5 2 --theirs 6", "belongs to no option"),
        ("nowhere.toml", "nowhere.toml"),
    ],
)
def test_bad_input_is_refused(cubecards, arguments, reason):
    result = cubecards("settle", *shlex.split(arguments))
    assert (result.exit_code, result.stdout) == (1, "")
    assert reason in result.stderr


def test_the_count_at_the_board_advises_no_double_past_the_limit(cubecards):
    race = ("settle", "--working", "--mine", "8,6,5,4,4", "--theirs", "8,7,6,5,5,3", "--cube", "2", "--owner", "me")
    assert "By that formula, for money: double, pass." in cubecards(*race, "--cube-limit", "4").stdout
    stuck = cubecards(*race, "--cube-limit", "2").stdout
    assert "You cannot double" in stuck and "Adjusted pips" in stuck and "By that formula" not in stuck
