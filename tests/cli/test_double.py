"""The double and cube commands, on a player's estimates."""

import json

import pytest

import cubecards as api
from bundled import in_percent, refusal, write


@pytest.fixture
def answer(cubecards):
    return lambda line: json.loads(cubecards(*line.split(), "--json").stdout)


@pytest.fixture
def said(cubecards):
    return lambda line: cubecards(*line.split()).stdout


@pytest.mark.parametrize(
    "line",
    [
        "cube 7 3 --wins 25.30% --gammon-wins 2.59% --gammon-losses 25.23%",
        "cube 7 3 --wins 31.4% --gammon-wins 5.8% --gammon-losses 48.3%",
        "cube --wins 30% --gammon-losses 10%",
        "cube --wins 25,125%",
    ],
)
def test_ordinary_takes(answer, said, line):
    assert answer(line)["action"] == "take" and said(line).startswith("Take.\n")


def test_the_answer_comes_first_and_then_the_equities_the_costs_and_the_count(said, answer):
    line = "double 3 7 --wins 74.7 --gammon-wins 25.23 --gammon-losses 2.59"
    text = said(f"{line} --working")
    assert text.startswith("Double, take.\n") and "close" not in text
    wanted = ["+0.804", "+0.898", "pass  +1.000", "costs you 0.094", "costs your opponent 0.102", "the count is 77.2"]
    assert sorted(wanted, key=text.index) == wanted
    assert text.count("ordinary volatility") == 1 and "cubecards settle" in text
    found = answer(line)
    # An eXtreme Gammon rollout of this position.
    assert (found["action"], found["double_take"]) == ("double, take", pytest.approx(0.891, abs=0.01))


def test_it_says_when_it_is_close_or_too_good(said):
    assert "close whether to double" in said("double --wins 70%")
    assert "close" not in said("double 3 1 --post-crawford --wins 40%")
    assert "close between take and pass" in said("cube --wins 21.5%")
    assert said("double --wins 85 --gammon-wins 60").startswith("Too good to double.")


def test_backgammons_count(answer):
    line = "cube --wins 30 --gammon-losses 18"
    assert (answer(line)["action"], answer(f"{line} --backgammon-losses 5")["action"]) == ("take", "pass")


def test_the_window(answer, said):
    found = answer("double 4 2 --table woolsey")["window"]
    assert list(found) == ["opens", "double", "cash", "my_gammon", "their_gammon"]
    assert (found["opens"], found["cash"]) == (in_percent("62.96"), 0.8)
    assert said("double").startswith("Double from 69; your opponent passes above 78.")
    # Risking 60 - 50 to gain 100 - 83.
    assert "the window opens at 37.0%" in said("double 2 4 --table woolsey")


def test_money_follows_the_house_rules(answer, said, folder):
    assert answer("cube")["take_point"] == {"dead": 0.25, "live": 0.2, "practical": 0.216}
    write(folder, "cubecards.toml", "[house_rules]\nbeavers = true\njacoby = true\ncube_limit = 4")
    assert answer("double --wins 85 --gammon-wins 60")["action"] == "double, pass"
    assert said("cube --wins 65%").startswith("Beaver.") and answer("cube --wins 65%")["action"] == "take"
    assert said("double --cube 4 --wins 70").startswith("The house limit is 4")
    assert answer("cube")["gammon_price"] == {"1": 0, "2": 0.5, "4": 0.5}
    assert "Jacoby" not in said("double 5 5")


@pytest.mark.parametrize("command", ["double", "cube"])
def test_after_the_crawford_game_it_says_what_to_do(said, command):
    trailer = said(f"{command} --score 4-6 --length 7 --post-crawford")
    assert trailer.startswith("Double at once") and "no free drop" in trailer and "dead" not in trailer
    assert "You have a free drop" in said(f"{command} 1 4 --post-crawford")
    assert "You have no free drop" in said(f"{command} 1 5 --post-crawford")


def test_a_cube_that_cannot_be_turned(answer, said):
    found = answer("double 4 1 --wins 90")
    assert (found["action"], found["double_take"], found["window"]["cash"]) == ("cannot double", None, None)
    assert said("double 2 5 --cube 2 --wins 90").startswith("The cube is dead for you")
    assert "No such redouble can happen" in said("cube 1 5 --post-crawford --cube 2")
    assert said("cube 2 1 --post-crawford --wins 45%").startswith("After the Crawford game the leader never doubles.")


def test_the_api_asks_the_same_questions(answer, folder):
    found = api.double(5, 4, wins=0.7, gammon_wins=0.2, backgammon_wins=0.01, cube=2, table="woolsey")
    command = answer("double 5 4 --wins 70 --gammon-wins 20 --backgammon-wins 1 --cube 2 --table woolsey")
    assert (found.action, vars(found.window)) == (command["action"], command["window"])
    assert (found.no_double, found.double_take) == pytest.approx((command["no_double"], command["double_take"]))
    assert api.double(None, None, wins=0.7, gammon_losses=0.3).double_pass == 1
    assert api.double(4, 1, wins=0.9).action == "cannot double"
    assert "Crawford" in str(refusal(api.window, 4, 1)) and "None for both" in str(refusal(api.window, 4, None))
    assert "Wins (7000%)" in str(refusal(api.double, 4, 4, wins=70))


@pytest.mark.parametrize(("wins", "action", "chance"), [(21, "take", "60.5"), (19, "pass", "59.5")])
def test_a_formula_with_no_crawford_rule_still_judges_a_take(answer, said, wins, action, chance):
    # By Neil, a pass leaves me 60%. A take wins the match, or leaves 2-away 2-away.
    line = f"cube 2 4 --table neil --wins {wins}%"
    assert answer(line)["action"] == action
    assert said(line).startswith(
        f"{action.capitalize()}.\nYou win the match {chance}% of the time if you take, and 60.0%"
    )


def test_a_formula_that_cannot_judge_a_take_still_gives_the_take_point(answer, said):
    # The game can lead to the Crawford game, for which Neil has no rule.
    line = "cube 9 7 --table neil --wins 25% --gammon-losses 15%"
    found = answer(line)
    assert found["action"] is None and "Crawford" in found["remark"]
    assert found["take_point"] == answer("cube 9 7 --table neil")["take_point"]
    assert said(line).startswith("No verdict.") and "Practical take point" in said(line)


@pytest.mark.parametrize(
    ("line", "verdict"),
    [
        ("double 2 1 --wins 90% --gammon-wins 80%", "Too good"),
        ("cube 1 3 --wins 10% --gammon-losses 70%", "Pass"),
        ("cube 1 4 --wins 47.7% --gammon-wins 11.6% --gammon-losses 12%", "Take"),
    ],
)
def test_a_verdict_stands_alone_after_the_crawford_game(said, answer, line, verdict):
    text = said(f"{line} --post-crawford")
    assert text.startswith(verdict) and "at once" not in text and "free drop," not in text and "Take with" not in text
    assert answer(f"{line} --post-crawford")["advice"] == []


def test_the_leaders_take_point_counts_the_gammons_that_make_the_drop_free(said, answer):
    # A pass keeps 67.736%. A loss keeps 51.197%, but a gammon nothing: (67.736 - 38.398) / (100 - 38.398).
    assert said("cube 1 4 --post-crawford").startswith("Take with 47.6% wins or more if a quarter of your losses")
    line = "cube 1 4 --post-crawford --wins {}% --gammon-losses 13.1%"
    assert [answer(line.format(wins))["action"] for wins in (47.5, 47.7)] == ["pass", "take"]


@pytest.mark.parametrize("line", ["--score 5-6 --length 7 --post-crawford", "2 2", "2 1 --post-crawford --wins 60%"])
def test_nobody_is_told_to_turn_a_dead_cube(said, answer, line):
    assert said(f"double {line} --cube 2").startswith("The cube is dead for you")
    assert answer(f"double {line} --cube 2")["advice"] == []


def test_a_cash_is_close_only_where_there_is_a_gammon_to_play_for(said):
    assert "close" not in said("double --wins 96%") + said("double --wins 99.9%") + said("double 5 5 --wins 97%")
    assert "close between cashing and playing on" in said("double --wins 90% --gammon-wins 8%")


@pytest.mark.parametrize(
    ("line", "chances", "action"),
    [
        ("4 2", (80, 36, 1), "too good to double"),
        ("2 2", (76, 34, 6), "too good to double"),
        ("4 3 --cube 2", (87, 16, 1), "too good to double"),
        ("2 2", (83, 25, 2), "too good to double"),
        ("15 11", (72, 22, 7), "double, pass"),
        ("11 15 --cube 2", (68, 31, 8), "no double"),
        ("", (96, 0, 0), "double, pass"),
        ("--jacoby", (90, 80, 0), "double, pass"),
        ("4 1", (90, 0, 0), "cannot double"),
    ],
)
def test_the_cards_answer_as_the_calculator_does(answer, line, chances, action):
    found = answer("double {} --wins {}% --gammon-wins {}% --gammon-losses {}%".format(line, *chances))
    assert found["action"] == found["count_action"] == action


def test_a_float_does_not_tip_a_count_on_the_edge_of_the_window(folder):
    assert [api.double(None, None, wins=wins).count_action for wins in (0.68, 0.69, 0.78, 0.79)] == [
        *("no double", "double, take", "double, take", "double, pass")
    ]


@pytest.mark.parametrize("command", ["double", "cube"])
@pytest.mark.parametrize("score", ["--cube 2 --jacoby", "4 2", "1 4 --post-crawford", "5 1", "20 14"])
@pytest.mark.parametrize("game", ["", "--wins 78% --gammon-wins 30%", "--wins 24% --gammon-losses 20%"])
def test_an_answer_is_about_a_dozen_lines_and_the_working_adds_the_rest(cubecards, command, score, game):
    short, whole = (
        cubecards(*f"{command} {score} {game} {flag}".split()).stdout.splitlines() for flag in ("", "--working")
    )
    assert len(short) <= 15 and short[0] == whole[0]
    if any("--working" in line for line in short):
        assert whole != short
