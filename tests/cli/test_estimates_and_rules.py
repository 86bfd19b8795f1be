"""`double`, `cube` and `settle` read the same estimates and house rules."""

import json

import pytest

import cubecards as api
from bundled import refusal, write

COMMANDS = ["double", "cube", "settle"]


@pytest.fixture
def answer(cubecards):
    return lambda line: json.loads(cubecards(*line.split(), "--json").stdout)


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("0.7 --gammon-wins 0.15", "70% --gammon-wins 15%"),
        ("0,7 --gammon-wins 15%", "70% --gammon-wins 15%"),
        ("70% --gammon-wins 15", "70% --gammon-wins 15%"),
        ("7/10 --gammon-wins 15", "70% --gammon-wins 15%"),
        ("7/10 --gammon-wins 0.15", "70% --gammon-wins 15%"),
        ("70% --gammon-wins 3/20 --gammon-losses 0", "70% --gammon-wins 15%"),
        ("70% --gammon-wins 15 --gammon-losses 0.2", "70% --gammon-wins 15% --gammon-losses 0.2%"),
        ("70% --gammon-losses 1", "70% --gammon-losses 1%"),
    ],
)
def test_bare_figures_share_one_scale(answer, command, typed, meant):
    assert answer(f"{command} --wins {typed}") == answer(f"{command} --wins {meant}")


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize(
    ("typed", "asked"),
    [
        ("70% --gammon-wins 0.15", "--gammon-wins 0.15 could be 15% or 0.15%"),
        ("70% --gammon-wins 15% --gammon-losses .05", "--gammon-losses .05 could be 5% or .05%"),
        ("0.7 --gammon-losses 15", "For a percentage, write 15%"),
    ],
)
def test_a_scale_that_cannot_be_told_is_asked_for(cubecards, command, typed, asked):
    result = cubecards(command, "--wins", *typed.split())
    assert result.exit_code and asked in result.stderr and not result.stdout


@pytest.mark.parametrize("line", ["double --wins 70 --gammon-wins 0.5", "settle --wins 70% --gammon-losses 0.5"])
def test_a_lone_small_percentage_is_remarked_on(cubecards, line):
    assert "0.5 was read as 0.5%" in cubecards(*line.split()).stderr


def test_flags_change_the_house_rules(answer, cubecards, folder):
    strong = "double --wins 80 --gammon-wins 45 --gammon-losses 2"
    assert answer(strong)["action"].startswith("too good")
    for line in (strong, "settle --wins 80%", "chouette Ann --on-roll box --wins 80%"):
        assert "No Jacoby rule and no beavers." in cubecards(*line.split()).stdout
    assert answer(f"{strong} --jacoby")["action"] == "double, pass"
    assert api.double(None, None, wins=0.8, gammon_wins=0.45, gammon_losses=0.02, jacoby=True).action == "double, pass"
    assert answer("cube --wins 65% --beavers")["beaver"] and not answer("cube --wins 65%")["beaver"]
    assert answer("double --wins 70% --cube 4 --cube-limit 4")["action"] == "cannot double"
    write(folder, "cubecards.toml", "[house_rules]\nbeavers = true\njacoby = true")
    assert answer(f"{strong} --no-jacoby")["action"].startswith("too good")
    assert not answer("cube --wins 65% --no-beavers")["beaver"]


def test_a_match_has_no_house_rules(cubecards):
    assert "A match has no house rules" in cubecards("double", "4", "4", "--jacoby").stderr
    assert "A match has no house rules" in str(refusal(api.window, 4, 4, beavers=True))


def test_a_chouette_takes_a_half_and_names_the_doubles_that_it_counts(answer, cubecards):
    table = "chouette Ann Bob:2:player --on-roll box"
    assert answer(f"{table} --value 1/2 --stake ½") == answer(f"{table} --value 0.5 --stake 0.5")
    assert "nobody has made yet: the box should double Ann." in cubecards(*table.split(), "--wins", "25").stdout
    assert "nobody has made" not in cubecards(*table.split(), "--wins", "17").stdout
