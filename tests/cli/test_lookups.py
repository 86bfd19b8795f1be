import json
import subprocess
import sys

import pytest

from bundled import in_percent, write
from table_files import CSV


@pytest.fixture
def answer(cubecards):
    return lambda line: json.loads(cubecards(*line.split(), "--json").stdout)


@pytest.mark.parametrize(
    "score",
    ["3 4", "3a 4A", "3-away 4-away", "3-4", "-3 -4", "-3,-4", "3a4a", "-3 -4 --length 7", "--score 4-3 --length 7"],
)
def test_a_score_in_each_spelling(answer, score):
    found = answer(f"equity {score}")
    assert (found["equity"], found["in_range"], found["table"]) == (0.5715, True, "kazaross-xg2")


def test_a_one_away_score_says_which_it_is(cubecards):
    assert "24.92% of the time at 3-away 1-away, Crawford game" in cubecards("equity", 3, 1).stdout
    assert "32.26% of the time at 3-away 1-away, post-Crawford" in cubecards("equity", 3, 1, "--post-crawford").stdout


def test_a_score_that_cannot_arise_is_answered_with_a_remark(cubecards):
    for score, remarked in (("6-0", True), ("0-6", True), ("6-1", False)):
        result = cubecards("equity", "--score", score, "--length", 7, "--post-crawford")
        assert ("cannot arise" in result.stderr, result.stdout[:7]) == (remarked, "You win")


def test_a_formula_shows_its_steps_and_its_range(cubecards, answer):
    assert "85 x 7 = 595" in cubecards("equity", 5, 12, "--table", "Janowski").stdout
    assert answer("equity 2 14 --table janowski")["in_range"] is False
    assert "Out of range" in cubecards("equity", 2, 14, "--table", "janowski").stdout


def test_the_computed_table_takes_its_options_everywhere(answer):
    assert answer("equity 1 1 --table computed --skill 55%")["equity"] == 0.55
    assert answer("equity 1 1 --table computed --rating-gap 2000")["equity"] == pytest.approx(10 / 11)
    assert answer("equity 1 2 --table computed --gammon-rate 0")["equity"] == 0.75
    assert answer("equity 64 64 --table computed")["equity"] == 0.5
    assert answer("compare computed --against computed --skill 0,6 --length 2")["max_error"] > 5


def test_cube(answer, cubecards):
    found = answer("cube 4 4")
    assert list(found["take_point"].values()) == list(map(in_percent, ["28.81", "19.26", "22.32"]))
    assert list(found["gammon_price"]) == ["1", "2", "4"]
    text = cubecards("cube", 4, 2).stdout
    assert text.startswith("Take with 18.56%") and "redouble is automatic" in text


def test_cube_in_the_crawford_game(answer, cubecards):
    assert cubecards("cube", 1, 4).stdout.startswith("There is no cube in the Crawford game.")
    found = answer("cube 4 1")
    assert (found["take_point"]["dead"], found["gammon_price"]["2"]) == (None, None)
    assert found["gammon_price"]["1"] == pytest.approx((48.803 - 32.264) / 32.264)


@pytest.mark.parametrize(
    ("estimate", "action"),
    [("23", "take"), ("0.21", "pass"), ("23 --gammon-losses 0,5", "take"), ("0.3 --gammon-losses 0.2", "pass")],
)
def test_take_or_pass(answer, estimate, action):
    assert answer(f"cube 4 4 --wins {estimate}")["action"] == action


def test_split(answer, cubecards, folder):
    found = answer("split 1 3 --prizes 1000 500")
    assert (found["mine"], found["theirs"]) == (875.38, 624.62)
    write(folder, "cubecards.toml", 'currency = "£"')
    assert cubecards("split", 3, 1, "--prizes", 1000, 500).stdout.startswith("You take £624.62")


def test_table(cubecards, answer, folder):
    write(folder, "Mine.CSV", CSV)
    assert answer("table Mine.CSV --length 2")["pre_crawford"] == [[0.5, 0.7], [0.3, 0.5]]
    assert "59.9" in cubecards("table", "--length", 3).stdout
    assert "0.59947" in cubecards("table", "--format", "csv").stdout


@pytest.mark.parametrize(("form", "file"), [("gnubg", "j.xml"), ("xg", "j.met")])
def test_a_formula_borrows_a_post_crawford_row_aloud(cubecards, answer, folder, form, file):
    result = cubecards("table", "janowski", "--length", 7, "--format", form)
    (folder / file).write_bytes(result.stdout_bytes)
    read_back = answer(f"table {file}")
    assert "computed table's are used" in result.stderr and "of its own" in read_back["description"]
    assert (read_back["pre_crawford"][0][2], read_back["post_crawford"][2]) == (0.77, pytest.approx(0.3226, abs=0.002))


def test_warnings_go_to_standard_error_with_their_file(cubecards, folder):
    write(folder, "typo.csv", CSV.replace("3,25,40", "3,25,41"))
    result = cubecards("equity", 2, 3, "--table", "typo.csv", "--json")
    assert json.loads(result.stdout)["equity"] == 0.6
    assert result.stderr.startswith("Warning: typo.csv: ")


def test_compare(answer, cubecards):
    found = answer("compare janowski --length 15")
    assert (found["max_error"], found["worst"]) == (pytest.approx(3.08, abs=0.005), [3, 15])
    assert {"computed", "cubecards", "underwood"} <= set(answer("compare"))
    assert "Janowski less Kazaross-XG2" in cubecards("compare", "janowski", "--map", "--length", 3).stdout


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("equity 0 3", "already over"),
        ("equity --score 7-3 --length 7", "already over"),
        ("equity 3 5 --post-crawford", "Nobody is 1-away"),
        ("equity 26 3", "stops at 25-away"),
        ("equity 16 3 --table woolsey", "stops at 15-away"),
        ("equity 65 3 --table computed", "stops at 64-away"),
        ("equity 3 5 --table janowsky", "Did you mean 'janowski'?"),
        ("equity 3 5 --table missing.csv", "missing.csv: The file cannot be read"),
        ("equity 3 5 --skill 0.6", "'computed' only"),
        ("equity 3 5 --table computed --skill 55", "write 55%"),
        ("equity 3", "Give the score one way"),
        ("equity 3 5 --length 7", "Give the score one way"),
        ("equity 3-5 --length 7", "'--score 3-5 --length 7' if those are the points won"),
        ("equity 0-5", "write '--score 0-5 --length N'"),
        ("equity --score 3-5", "add --length"),
        ("equity -3 -9 --length 7", "Nobody needs 9"),
        ("equity 35", "Give the score one way"),
        ("equity 3 5 7", "3, 3a or 3-away"),
        ("equity three 5", "3, 3a or 3-away"),
        ("equity 1 3 --table turner", "no rule for the Crawford game"),
        ("cube 4 4 --cube 3", "cannot show 3"),
        ("cube 26 4", "stops at 25-away"),
        ("cube 4 4 --wins 20 --gammon-wins 30", "among the wins"),
        ("cube 4 4 --cube -2", "cannot show -2"),
        ("double --wins 70 --gammon-losses 40", "Wins (70%) and gammon losses (40%) add up to more than 100%"),
        ("double --wins 70 --gammon-wins 5 --backgammon-wins 6", "(6%) cannot be more than gammon wins (5%)"),
        ("double --wins 0.7 --gammon-wins 15", "--gammon-wins: '15' is not a chance. For a percentage, write 15%"),
        ("double --wins 170%", "--wins: '170%' is not a chance"),
        ("double --gammon-wins 5", "Add --wins"),
        ("double --post-crawford", "Give the score one way"),
        ("cube 4 4 --wins 1", "1% or 100%"),
        ("split 1 3 --prizes 500 1000", "the larger first"),
        ("split 1 3 --prizes 1,000 500", "two different numbers"),
        ("split 1 3 --prizes 1.000 0", "two different prizes"),
        ("table --length 0", "Choose a length from 1 to 25"),
        ("compare woolsey --length 25", "stops at 15-away"),
        ("equty 3 5", "Did you mean 'equity'?"),
    ],
)
def test_bad_input_gets_its_cure_and_no_answer(cubecards, folder, line, message):
    result = cubecards(*line.split())
    assert (result.exit_code != 0, result.stdout, list(folder.iterdir())) == (True, "", [])
    assert message in result.stderr


@pytest.mark.parametrize("line", ["equity 3 5", "double 3 5 --wins 70"])
def test_a_look_up_loads_nothing_heavy(folder, line):
    run = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "cubecards", *line.split()], capture_output=True, text=True
    )
    loaded = {line.rpartition("|")[2].strip() for line in run.stderr.splitlines()}
    assert "charset_normalizer" not in loaded
    assert "click" in loaded and not loaded & {"weasyprint", "numpy", "jinja2", "openpyxl", "markdown"}


def test_a_last_roll_leaves_no_time_for_the_automatic_redouble(cubecards):
    assert "comes too late: you need 37.13%" in cubecards("cube", 4, 2).stdout
    # The solver agrees: the doubler's 23 winners leave 36.1%, and 19 leave 47.2%.
    assert "should pass" in cubecards("settle", "--mine", "4,2", "--theirs", 1, "--score", "2-0", "--length", 4).stdout
    assert "should take" in cubecards("settle", "--mine", "5,2", "--theirs", 1, "--score", "2-0", "--length", 4).stdout


def test_a_formula_that_gives_a_chance_out_of_one_is_refused(cubecards, folder):
    (folder / "content/formulas").mkdir(parents=True)
    (folder / "content/formulas/f.toml").write_text('title = "F"\nleader = "0.5 + 0.85 * lead / (trailer_needs + 6)"')
    assert "f.toml:2: 'leader' gives a chance out of 1" in cubecards("equity", 3, 5, "--table", "f").stderr


def test_a_house_rule_outside_its_section_is_sent_there(cubecards, folder):
    (folder / "cubecards.toml").write_text("beavers = true")
    assert "Move it under [house_rules]" in cubecards("equity", 3, 5).stderr
