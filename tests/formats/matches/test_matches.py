import json
from random import Random

import pytest

from cubecards.formats.matches import read_matches
from cubecards.formats.positions import read_position
from cubecards.formats.positions.listed import read_listed
from cubecards.maths.cube import Cube, HouseRules, Owner
from cubecards.maths.plays import OPENING, play
from cubecards.maths.score import Score
from gnubg_matches import decisions_read, played
from machine import ROOT

SAMPLES = ROOT.parent / "shared/samples/matches"
GAME = """\
 Game {number}
 Ann : {left}                        Bob : {right}
  1) 31: 8/5 6/5                 64: 24/14
  2) 62: 13/11* 24/18             Doubles => 2
  3)  Drops                       Wins 1 point

"""


def match(*scores, length=7, head=""):
    games = [GAME.format(number=n, left=left, right=right) for n, (left, right) in enumerate(scores or [(0, 0)], 1)]
    return f"{head}{length} point match\n\n{''.join(games)}"


def turns(text):
    found = read_matches(text, "a.mat")
    assert found.warnings == []
    return [turn for game in found.games for turn in game.turns]


@pytest.fixture(scope="module")
def by_gnubg(tmp_path_factory):
    folder = tmp_path_factory.mktemp("played")
    return {"match": played(folder / "match", 7, seed=2), "money": played(folder / "money", 0, seed=2, games=4)}


@pytest.mark.parametrize("kind", ["match", "money"])
def test_every_decision_is_as_gnu_backgammon_played_it(by_gnubg, kind):
    text, expected = by_gnubg[kind]
    found = read_matches(text, "a.mat")
    assert (decisions_read(found.games), found.warnings) == (expected, [])
    assert {each[-1] for each in expected} >= {"pass", "beaver" if kind == "money" else "take"}
    squeezed = "\n".join(" ".join(line.split()) for line in text.upper().split("\n"))
    assert [each[1:] for each in decisions_read(read_matches(squeezed, "a").games)] == [each[1:] for each in expected]


def garbled(text, random):
    lines, at = text.split("\n"), random.randrange(len(text))
    row = random.randrange(len(lines) - 1)
    return random.choice(
        [
            text[:at],
            text[at:],
            text[:at] + text[at + random.choice([1, 1, 3, 40, 900]) :],
            text[:at] + random.choice(["x", "/", "*", " ", "\n", ":", "(", "é", "?", "٣", "9" * 30]) + text[at + 1 :],
            "\n".join(lines[:row] + lines[row + 1 :]),
            "\n".join(lines[: row + 1] + lines[row:]),
            "\n".join([*lines[:row], lines[row + 1], lines[row], *lines[row + 2 :]]),
        ]
    )


@pytest.mark.parametrize("kind", ["match", "money"])
def test_a_garbled_file_gives_the_right_positions_or_says_where_it_is_wrong(by_gnubg, kind):
    text, expected = by_gnubg[kind]
    right, random = [each[1:-1] for each in expected], Random(1)
    for _ in range(100):
        damaged = garbled(text, random)
        found = read_matches(damaged, "a.mat")
        assert read_listed(found.rest, "a.mat")[0] == []
        assert all(1 <= warning.line <= damaged.count("\n") + 1 for warning in found.warnings)
        read = [each[1:-1] for each in decisions_read(found.games)]
        if not found.warnings:
            assert read == right[: len(read)], damaged
        elif not any("as written" in warning.message for warning in found.warnings):
            assert set(read) <= set(right), damaged


@pytest.mark.skipif(not SAMPLES.exists(), reason="The real matches are not here.")
def test_real_matches_hold_every_position_that_was_judged():
    for name, judged in json.loads((SAMPLES / "judged.json").read_text()).items():
        read = {(*key(turn.position), turn.doubled, turn.reply) for turn in turns((SAMPLES / name).read_text())}
        expected = {(*key(read_position(each["id"])), each["doubled"], each["reply"]) for each in judged}
        assert expected <= read
        assert {each for each in read if each[-2]} <= expected


def key(position):
    return position.mine, position.theirs, position.cube, position.score


def test_a_short_game_by_hand():
    first, second, double = turns(match((2, 3)))
    assert (first.side, second.side, double.side, double.move, double.line) == (1, 0, 1, 2, 6)
    assert (double.doubled, double.reply) == (True, "pass")
    assert double.position.mine == (25, 24, *[13] * 5, *[8] * 3, *[6] * 5)
    assert double.position.theirs == (24, 18, *[13] * 4, 11, 8, 8, *[6] * 4, 5, 5)
    assert double.position.score == Score(4, 5)


def test_the_crawford_game_is_worked_out_from_the_scores():
    found = read_matches(match((2, 5), (2, 6), (3, 6)), "a.mat")
    assert [(game.number, game.turns[-1].position.score) for game in found.games] == [
        (1, Score(2, 5)),
        (3, Score(1, 4, post_crawford=True)),
    ]
    assert str(found.warnings[0]).startswith("a.mat:12: Game 2 is left out. A player doubles in what the scores show")


def test_a_money_session_has_the_rules_of_its_header_and_its_automatic_doubles():
    head = '; [Jacoby "On"]\n; [Beaver "Off"]\n; [CubeLimit "16"]\n'
    found = turns(match(length=0, head=head).replace("=> 2", "=> 4"))
    assert {(turn.position.rules, turn.position.cube) for turn in found} == {
        (HouseRules(jacoby=True, cube_limit=16), Cube(2, Owner.CENTRE))
    }


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("8/5 6/5", "9/6 6/5", 5, "no checker to move from the 9-point"),
        ("24/14", "24/19", 5, "the 19-point, which the opponent holds"),
        ("24/14", "24-14", 5, "'24-14' is not a move"),
        ("24/14", "????", 6, "a roll that was never played"),
        ("=> 2", "=> 4", 6, "cannot be turned to 4"),
        ("Drops  ", "Beavers", 7, "no beaver in a match"),
        ("  2)", "  4)", 6, "where row 2 should be"),
        ("Ann : 0", "Ann : 7", 4, "already over"),
    ],
)
def test_a_game_that_cannot_be_followed_is_named_and_the_next_is_read(old, new, line, cause):
    found = read_matches(match((0, 0), (0, 1)).replace(old, new, 1), "a.mat")
    assert [game.number for game in found.games] == [2]
    assert (found.warnings[0].line, cause in found.warnings[0].message) == (line, True)


def test_an_illegal_play_stands_and_is_pointed_out():
    found = read_matches(match().replace("8/5 6/5", "8/4 6/4"), "a.mat")
    assert found.games[0].turns[0].position.theirs[-2:] == (4, 4)
    assert [warning.line for warning in found.warnings] == [5]


def test_a_hit_on_the_way_counts_only_where_there_is_no_way_round():
    assert play((24,), (7, 6, 6), (6, 5), [(24, 13)]) == ((13,), (25, 6, 6), True)
    assert play((24,), (7, 5, 5), (6, 5), [(24, 13)]) == ((13,), (7, 5, 5), True)
    assert not play(OPENING, OPENING, (6, 5), [(24, 18)]).legal


def test_matches_joined_in_one_file_keep_their_own_lengths():
    assert [turn.position.length for turn in turns(match() + "\ufeff" + match(length=3)) if turn.doubled] == [7, 3]


def test_a_match_played_without_the_cube_has_no_decisions():
    text = match(head='; [CubeLimit "1"]\n').replace("Doubles => 2", "????").replace("Drops", "     ")
    assert turns(text) == []
