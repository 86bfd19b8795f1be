import json
import shlex

import pytest


@pytest.fixture
def chouette(cubecards):
    return lambda arguments: cubecards("chouette", *shlex.split(arguments))


def test_each_cube_is_settled_and_the_box_takes_the_other_side(chouette):
    """25 winners are 7/18 a point, doubled where the box may turn the cube."""
    found = json.loads(chouette("Ann:2:box Bob:2:bob Cy --on-roll box --wins 25 --stake 5 --json").stdout)
    assert [player["points"] for player in found["players"]] == [-14 / 9, -7 / 9, -7 / 9]
    assert [player["amount"] for player in found["players"]] == [-7.78, -3.89, -3.89]
    assert found["box"] == {"name": "Box", "points": 28 / 9, "amount": 15.56}


def test_the_team_on_roll_in_a_bearoff(chouette):
    found = json.loads(
        chouette("Ann:2:player Bob Cy:2:Dee --box Dee --on-roll team --mine 5,2 --theirs 6 --json").stdout
    )
    assert [player["points"] for player in found["players"]] == [7 / 12, 1 / 9, 1 / 9]


def test_printed_accounts_sum_to_zero(chouette):
    lines = chouette("A B C --on-roll team --wins 21 --stake 1 --working").stdout.splitlines()
    assert lines[:4] == ["Box pays A 0.33.", "Box pays B 0.33.", "Box pays C 0.33.", "In all, Box loses 0.99."]
    assert ["Box", "-0.99", "-0.99"] in map(str.split, lines)


def test_the_answer_is_short_and_the_working_adds_to_it(chouette):
    table = "Ann:2:box Bob:2:player Cy Eve:1:dropped --on-roll box --wins 70% --stake 5 --whole-points"
    brief, whole = (chouette(f"{table} {flag}").stdout.splitlines() for flag in ("", "--working"))
    assert len(brief) <= 12 and "Each account is rounded to a whole point." in brief
    assert [line for line in brief if line not in whole] == brief[-1:] and "--working" in brief[-1]


def test_a_kind_that_fixes_the_owner_needs_none(chouette):
    found = json.loads(chouette("Ann:2 --on-roll box --wins 12 --kind backgame --json").stdout)
    assert (found["players"][0]["points"], found["players"][0]["owner"]) == (2, "box")


def test_a_cube_on_1_is_centred_even_in_a_back_game(chouette):
    """Under the Jacoby rule Eve wins 11 and loses 25; Bob, who owns his cube, loses 25 gammons."""
    found = json.loads(chouette("Eve:1 Bob:2 --on-roll team --wins 11 --kind backgame --jacoby --json").stdout)
    assert [(each["owner"], each["points"]) for each in found["players"]] == [
        ("centre", -14 / 36),
        ("player", -78 / 36),
    ]


def test_an_agreed_value_and_games_that_are_over(chouette):
    found = json.loads(
        chouette("Ann:4:box Eve:dropped Fay:2:dropped Gil:2:cashed --on-roll box --value 0,4 --json").stdout
    )
    assert [each["points"] for each in found["players"]] == [-1.6, -1, -2, 2]
    assert found["box"]["points"] == 2.6


def test_a_scenario_is_settled_on_each_cube(chouette):
    """Kleinman's example is worth 5/9 on the roller's 2, and 1/3 on the opponent's 4."""
    result = chouette("Ann:2:box Bob:4:player Cy --on-roll box --scenario fracture-point --json")
    assert [each["points"] for each in json.loads(result.stdout)["players"]] == [-5 / 9, -1 / 3, -5 / 18]
    assert "rough for Cy." in result.stderr


def test_partners_share_the_box_and_the_first_takes_the_odd_point(chouette):
    game = "Ann:2:Fay Bob --box Dee --box Fay --on-roll box --wins 25 --whole-points"
    said = chouette(f"{game} --stake 5 --working").stdout.splitlines()
    assert said[:5] == [
        "Ann pays the box 10.00.",
        "Bob pays the box 5.00.",
        "In all, the box wins 15.00.",
        "Dee wins 10.00 of it.",
        "Fay wins 5.00 of it.",
    ]
    assert "Nobody pays if the total is 7 or 11, else Bob pays the box 1 (5.00)." in said
    found = json.loads(chouette(f"{game} --json").stdout)
    assert [each["points"] for each in found["players"] + found["shares"]] == [-2, -1, 2, 1]
    assert found["players"][0]["throw"]["average"] == found["players"][0]["fair"] == -14 / 9


@pytest.mark.parametrize(
    "game",
    ["--wins 61% --gammon-wins 9%", "--pips 80 84", "--mine 8,3 --theirs 7,4", "--kind lastshot --wins 13 --off 7"],
)
def test_every_kind_of_game_is_settled_as_settle_does_and_sums_to_zero(chouette, cubecards, game):
    alone = json.loads(cubecards("settle", *game.split(), "--cube", 2, "--owner", "me", "--json").stdout)
    for rounding in ("", "--whole-points"):
        table = f"Ann:2:player Bob Cy:4:box --box X --box Y --box Z --on-roll team {game} --stake 0.35 {rounding}"
        found = json.loads(chouette(f"{table} --json").stdout)
        assert (found["players"][0]["fair"], found["method"]) == (alone["points"], "estimate")
        assert sum(round(100 * each["amount"]) for each in found["players"] + found["shares"]) == 0
        assert "These are estimates" in chouette(table).stdout


def test_the_cube_of_an_id_is_not_dropped_silently(chouette):
    result = chouette("Ann --on-roll box --position IAAAiAAAAAAAAA:UQkAAAAAAAAE")
    assert result.stdout.startswith("Ann pays Box 0.11 points.")
    assert "cube in the ID is not used" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("Ann ann --wins 20", "Two people"),
        ("Ann:2 --wins 20", "Say who owns Ann's cube"),
        ("Ann:2:me --wins 20", "Say who owns Ann's cube"),
        ("Ann:3:box --wins 20", "Ann: A cube cannot show 3"),
        ("Ann,2,box --wins 20", "not a player"),
        ("Ann:8:box --wins 20 --cube-limit 4", "above the limit"),
        ("Ann:2:player --wins 11 --kind backgame", "every cube to be with the box"),
        ("Ann --box Dee --box dee --wins 20", "Two people"),
        ("Ann --value 4", "more than 3"),
        ("Ann", "Say what to settle"),
        ("Ann --position AQAAgAAAAAAAAA:cAngAEAAEAAE", "from a match"),
    ],
)
def test_bad_input_is_refused(chouette, arguments, reason):
    result = chouette(f"{arguments} --on-roll box")
    assert (result.exit_code, result.stdout) == (1, "")
    assert reason in result.stderr
