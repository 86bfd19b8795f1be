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
    lines = chouette("A B C --on-roll team --wins 21 --stake 1").stdout.splitlines()
    assert lines[:4] == ["Box pays A 0.33.", "Box pays B 0.33.", "Box pays C 0.33.", "In all, Box loses 0.99."]
    assert ["Box", "-0.99", "-0.99"] in map(str.split, lines)


def test_a_kind_that_fixes_the_owner_needs_none(chouette):
    found = json.loads(chouette("Ann:2 --on-roll box --wins 12 --kind backgame --json").stdout)
    assert (found["players"][0]["points"], found["players"][0]["owner"]) == (2, "box")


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
        ("Ann", "Say what to settle"),
        ("Ann --position AQAAgAAAAAAAAA:cAngAEAAEAAE", "from a match"),
    ],
)
def test_bad_input_is_refused(chouette, arguments, reason):
    result = chouette(f"{arguments} --on-roll box")
    assert (result.exit_code, result.stdout) == (1, "")
    assert reason in result.stderr
