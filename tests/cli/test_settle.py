import json
import shlex
import subprocess
import sys
from fractions import Fraction

import pytest
from click.testing import CliRunner

from cubecards.cli import main
from cubecards.formats.positions import read_position, write_xgid
from gnubg_id import write_gnubg_id

PARADOX = "XGID=--A--A-------------a------:0:0:1:00:0:0:0:0:10"
SCENARIO = """
cube = 2
owner = "me"
[[branch]]
rolls = 11
wins = 11
[[branch]]
rolls = 7
wins = 2
if_doubled = { redoubled = true }
[[branch]]
rolls = 18
wins = 10
if_doubled = { wins = 8 }
"""

# Both IDs, and what GNU Backgammon gives: wins, no double and double-take for each point on the cube, action.
VECTORS = """
---A-A------------------b-:3:1:1:00:0:0:0:0:10 AwAAIAEAAAAAAA:UwkAAAAAAAAE 0.3889 -0.2222 -0.4444 no double
------A-----------------a-:0:0:1:00:0:0:0:0:10 AQAAgAAAAAAAAA:cAkAAAAAAAAE 0.75 0.5 1 double, take
-D----------------------d-:0:0:1:00:0:0:1:0:10 DwAA4AEAAAAAAA:cAkAAAAAAAAA 0.8611 0.7222 1.4444 double, pass
-F----------------------f-:1:-1:1:00:0:0:0:0:10 PwAAgB8AAAAAAA:QQkAAAAAAAAE 0.7878 0.5756 - cannot double
--A--A-------------a------:1:1:1:00:0:0:2:0:10 IAAAiAAAAAAAAA:UQkAAAAAAAAE 0.6451 0.2916 0.1111 no double
--A--A-------------a------:0:0:1:00:0:0:0:0:10 IAAAiAAAAAAAAA:cAkAAAAAAAAE 0.6451 0.0555 0.1111 double, take
------A-----------------a-:0:0:1:00:2:4:0:7:10 AQAAgAAAAAAAAA:cAngAEAAEAAE 0.75 0.38548 0.41455 double, take
-AAAAAA------------a-b-b--:0:0:1:00:4:2:1:5:10 ZgIAQFUBAAAAAA:8AmgACAAIAAE 0.5764 0.79328 - cannot double
--A--A------------------b-:0:0:1:D:0:0:0:0:10 AwAAEAEAAAAAAA:cBEAAAAAAAAE 0.5278 0.0556 0.1111 double, take
""".strip().splitlines()


@pytest.mark.parametrize("vector", VECTORS)
def test_the_vectors(answer, vector):
    xgid, gnubg_id, *figures, action = vector.split(" ", 5)
    wins, held, taken = (None if figure == "-" else float(figure) for figure in figures)
    assert write_gnubg_id(read_position(xgid)) == gnubg_id
    assert write_xgid(read_position(xgid)) == f"XGID={xgid}"
    for found in (answer(f"--position XGID={xgid}"), answer(f"--position {gnubg_id}")):
        cube = found["cube"]
        values = [found["win_chance"], found["no_double"] / cube, taken and found["double_take"] / cube]
        assert values == pytest.approx([wins, held, taken], abs=0.0002)
        assert (found["action"], found["double_take"] is None) == (action, taken is None)


@pytest.mark.parametrize(
    ("arguments", "exact"),
    [
        ("--wins 34 --cube 2 --owner opponent", "16/9"),
        ("--wins 34 --cube 2 --owner me", "2"),
        ("--wins 27", "1"),
        ("--wins 25 --cube 16 --owner me", "112/9"),
        ("--wins 25 --cube 16 --owner me --cube-limit 16", "56/9"),
        ("--wins 11 --cube 2 --kind backgame", "-13/6"),
        ("--wins 25 --cube 2 --kind Defender", "13/6"),
        ("--wins 9 --kind gammons", "-1"),
        ("--wins 9 --kind gammons --jacoby", "-1/2"),
        ("--mine 5,2 --theirs 6", "1/9"),
        ("--mine '2 5' --theirs 6 --owner me", "7/24"),
        ("--mine 5-2 --theirs 6 --cube 4 --owner ME", "7/6"),
        ("--mine '1(4)' --theirs '1(15)'", "7/6"),
        ("--mine 5,2 --theirs 6 --dice 6-1", "-1"),
        ("--mine 5,2 --theirs 6 --dice 61 --owner me", "-1/2"),
    ],
)
def test_exact_values(answer, arguments, exact):
    found = answer(arguments)
    assert (found["exact"], found["points"]) == (exact, float(Fraction(exact)))


def test_the_first_line_says_who_pays_whom(text, folder):
    assert text("--wins 25 --cube 16 --owner me --stake 5").startswith("Your opponent pays you 62.22.\n")
    assert text("--wins 9").startswith("You pay your opponent 0.5 points.\n")
    assert text("--wins 18").startswith("Nobody pays")
    (folder / "cubecards.toml").write_text('currency = "€"', encoding="utf-8")
    assert text("--wins 9 --stake 2,50").startswith("You pay your opponent €1.25.\n")


@pytest.mark.parametrize(
    ("game", "working"),
    [
        ("--wins 25 --cube 16 --owner me --stake 5", "32 x (25 - 11) / 36"),
        ("--wins 25 --cube 16", "112/9"),
        ("--wins 13 --kind backgame", "throw two dice"),
        ("--wins 13 --kind lastshot --off 5", "throw two dice"),
        ("--wins 70% --gammon-wins 15% --gammon-losses 5%", "throw two dice"),
        ("--pips 100 110", "throw two dice"),
        ("--mine 6 --theirs 1 --score 2-4 --length 7", "Isight"),
        (PARADOX, "Isight"),
        ("--scenario fracture-point", "20 in 36 games"),
    ],
)
def test_an_answer_is_about_a_dozen_lines_and_the_working_has_the_rest(text, game, working):
    brief, more, _board = text(game).partition("Add --working")
    assert more and len(brief.splitlines()) <= 14
    assert working not in brief and working in text(f"{game} --working")


def test_a_throw_is_offered(text, answer):
    assert "pays you 1 if either die shows a 5 or 6, else 1/2." in text("--wins 25 --working")
    assert "Nobody pays if the total is 7 or 11, else your opponent pays you 1." in text(
        "--wins 25 --whole-points --working"
    )
    throw = answer("--wins 11 --cube 2 --owner me")["throw"]
    assert (throw["rolls"], throw["if_met"], throw["otherwise"]) == (20, -1, -0.5)


@pytest.mark.parametrize("game", ["--wins 27", "--mine 6 --theirs 1"])
def test_a_tie_is_called_one(text, answer, game):
    assert "may take or pass" in text(game)
    assert answer(game)["take_and_pass_tie"]


def test_with_no_owner_both_answers_are_shown(text):
    assert text("--wins 25 --cube 16").splitlines()[:2] == [
        "If you own the cube, your opponent pays you 12.44 points.",
        "If your opponent owns the cube, your opponent pays you 6.22 points.",
    ]
    assert text("--mine 5,2 --theirs 6 --cube 2").startswith("If you own the cube, your opponent pays you 0.58")


def test_a_scenario_by_path_or_name(answer, text, folder):
    (folder / "content/scenarios").mkdir(parents=True)
    (folder / "content/scenarios/trap.toml").write_text(SCENARIO)
    found = answer("--scenario content/scenarios/trap.toml")
    assert [found[key] for key in ("points", "no_double", "double_take", "beavered")] == [5 / 9, 5 / 9, 1 / 3, 2 / 3]
    assert answer("--scenario trap") == found
    assert "20 in 36 games" in text("--scenario trap --working")


def test_a_match_score(answer, text):
    found = answer("--mine 6 --theirs 1 --score 2-4 --length 7")
    assert "points" not in found
    assert (found["match_equity"], found["double_pass"]) == pytest.approx((0.41455, 0.42850), abs=1e-5)
    assert "Crawford game" in text("--mine 6 --theirs 1 --score 5-6 --length 7")
    after = answer("--mine 6 --theirs 1 --score 5-6 --length 7 --post-crawford --table woolsey")
    assert (after["double_take"], after["match_equity"], after["table"]) == (0.75, 0.5, "woolsey")


def test_the_answer_is_for_the_player_on_roll(text, answer):
    top = "XGID=------A-------------a--a--:1:-1:-1:00:0:0:0:0:10"
    assert answer(f"--position {top}")["exact"] == "7/12"
    assert "the top player" in text(f"--position {top}")


@pytest.mark.parametrize(
    ("fields", "exact", "words"),
    [
        ("0:0:1:D:0:0:0:0", "-4/9", "should take. The double was a mistake."),
        ("0:0:1:D:0:0:2:0", "-8/9", "should beaver."),
        ("0:0:1:B:0:0:2:0", "-8/9", "You should take the beaver."),
        ("0:0:1:R:0:0:2:0", "-16/9", "should take the raccoon."),
        ("0:0:1:D:2:2:0:3", "7/18", "should take."),
    ],
)
def test_an_offer_stands_even_if_it_was_wrong(text, answer, fields, exact, words):
    """14 winning rolls and no second chance: -2/9 for each point on the cube."""
    arguments = f"--position XGID=---A-A------------------b-:{fields}:10"
    assert answer(arguments)["exact"] == exact
    assert words in text(arguments)


def test_a_hopeless_beaver_is_passed(answer):
    assert answer("--position XGID=------B-----------------b-:0:0:1:B:0:0:2:0:10")["points"] == -2


def test_the_best_play_is_given(text):
    assert "Play 5/off 2/1." in text("--mine 5,2,2 --theirs 6,6 --dice 51").replace("2/1 5/off", "5/off 2/1")


def test_options_come_before_the_id_and_the_id_before_the_settings(answer, folder):
    (folder / "cubecards.toml").write_text("[house_rules]\njacoby = true\n")
    gammonish = "--position XGID=-D----------------------o-:0:0:1:00:0:0:0:0:10"
    assert answer("--mine 1,1,1,1 --theirs '1(15)'")["exact"] == "1"
    assert answer("--mine 1,1,1,1 --theirs '1(15)' --no-jacoby")["exact"] == "7/6"
    assert answer(gammonish)["exact"] == "7/6"
    assert answer(f"{gammonish} --jacoby")["exact"] == "1"


def test_an_id_may_be_piped_in(folder):
    result = CliRunner().invoke(main, ["settle", "--position", "-", "--json"], input=f"{PARADOX}\r\n +13-14-+\r\n")
    assert json.loads(result.stdout)["exact"] == "1/9"


def test_a_long_bearoff_has_no_fraction(answer):
    assert answer("--mine 6,5,4,3,2 --theirs 6,5,4,3,1")["exact"] is None


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("", "Say what to settle"),
        ("--wins 37", "37 winning rolls"),
        ("--wins 20 --cube 3", "cannot show 3"),
        ("--wins 20 --cube 0", "cannot show 0"),
        ("--wins 20 --cube 2 --json", "Say who owns"),
        ("--wins 20 --owner you", "cannot own"),
        ("--wins 20 --kind backgam", "Did you mean 'backgame'"),
        ("--wins 20 --kind backgame --owner opponent", "Leave the owner out"),
        ("--wins 20 --stake -5", "stake cannot be"),
        ("--wins 20 --stake 1,000", "two different"),
        ("--wins 20 --stake 1.000", "two different"),
        ("--wins 20 --cube 8 --owner me --cube-limit 4", "above the limit"),
        ("--wins 20 --cube-limit high", "not a cube limit"),
        ("--wins 20 --mine 6 --theirs 6", "each describe a game"),
        ("--wins 20 --score 1-2 --length 5", "Leave out --score and --length"),
        ("--wins 20 --dice 52", "Leave out --dice"),
        ("--mine 5,2", "go together"),
        ("--mine 52 --theirs 6", "not a list of checkers"),
        ("--mine 5,,2 --theirs 6", "not a list of checkers"),
        ("--mine '' --theirs 6", "not a list of checkers"),
        ("--mine '1(16)' --theirs 6", "16 checkers"),
        ("--mine 6 --theirs 6 --dice 71", "not a roll"),
        ("--mine 6 --theirs 6 --kind gammons", "Leave out --kind"),
        ("--mine 6 --theirs 6 --table woolsey", "Leave out --table"),
        ("--mine 6 --theirs 6 --post-crawford", "needs the points won"),
        ("--mine 6 --theirs 6 --score 7-2 --length 7", "already over"),
        ("--mine 6 --theirs 6 --score 6-2 --length 7 --cube 2 --owner me", "Crawford game"),
        ("--mine 6 --theirs 6 --score 1-2 --length 7 --stake 5", "Leave out --stake"),
        ("--mine 6 --theirs 6 --score 1-2 --length 7 --no-beavers", "Leave out --no-beavers"),
        (f"--position {PARADOX} --money --score 1-2 --length 5", "Leave out --score"),
        ("--scenario nowhere.toml", "nowhere.toml"),
        ("--scenario nowhere.toml --owner me", "Leave out --owner"),
    ],
)
def test_bad_input_is_refused(cubecards, arguments, reason):
    result = cubecards("settle", *shlex.split(arguments))
    assert (result.exit_code, result.stdout) == (1, "")
    assert reason in result.stderr


def test_faults_are_reported_together(cubecards):
    assert cubecards("settle", "--wins", 37, "--cube", 3, "--stake", "x").stderr.count("Error:") == 3


def test_a_short_position_loads_nothing_heavy(folder):
    script = (
        "import sys; from cubecards.cli import main\n"
        "main(['settle', '--mine', '6,6,6', '--theirs', '6,6,6'], standalone_mode=False)\n"
        "sys.exit(sorted({'numpy', 'jinja2', 'weasyprint'} & set(sys.modules)) or None)"
    )
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "")


def test_a_match_ending_says_where_its_table_is_unequal_or_out_of_range(cubecards):
    ending = ("settle", "--mine", "5,2", "--theirs", 6, "--score", "0-13", "--length", 15, "--table")
    assert "The players are unequal" in cubecards(*ending, "jac100").stdout
    assert "unequal" not in cubecards(*ending, "jacobs").stdout
    assert "out of range at 14-away 2-away" in cubecards(*ending, "janowski").stderr


@pytest.mark.parametrize(("wins", "warned"), [(1.9, True), (2, False)])
def test_taking_a_redouble_with_under_a_quarter_of_the_games_is_pointed_out(cubecards, folder, wins, warned):
    back = f'[[branch]]\nname = "Miss"\nrolls = 8\nwins = {wins}\nif_doubled = {{ redoubled = true }}'
    (folder / "s.toml").write_text(f"[[branch]]\nrolls = 28\nwins = 26\n{back}")
    result = cubecards("settle", "--scenario", "s.toml")
    assert (result.exit_code, "Check “Miss”" in result.stdout) == (0, warned)


def test_a_back_game_kind_with_the_cube_centred(cubecards):
    def settled(line):
        return cubecards("settle", "--owner", "centre", *line.split())

    # Held, 16 gammons and 20 cashes are 12/36, or under the Jacoby rule 16 - 20. A double makes both 24/36.
    for rules, held in (("", 12 / 36), ("--jacoby", -4 / 36)):
        found = json.loads(settled(f"--kind defender --wins 16 --json {rules}").stdout)
        assert (found["no_double"], found["exact"], found["action"]) == (pytest.approx(held), "2/3", "double, take")
    for kind in ("defender", "backgame"):
        text = settled(f"--kind {kind} --wins 11 --jacoby").stdout
        assert "centred" in text and "the cube:" not in text and "counts only after a double" in text
    assert "or a scenario" in settled("--kind backgame --wins 30").stderr
