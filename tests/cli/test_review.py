import json
import signal
import sys
import threading
import time

import pytest
from click.testing import CliRunner

from cubecards import engine
from cubecards.ask import keeping
from cubecards.ask.cores import on_cores
from cubecards.cli import main
from cubecards.formats.positions import read_position
from cubecards.maths.analysis import Analysis
from cubecards.maths.cube import Decision
from cubecards.maths.cube.outcomes import Outcomes
from cubecards.maths.mistakes import Choice, choices
from cubecards.maths.played import Played
from cubecards.maths.record import CubeTurn, RecordedGame
from cubecards.project import played_files
from cubecards.project.project import Project
from cubecards.views.cards.pocket import pocket_card
from cubecards.views.study import cards_to_study, lessons_to_study

# One roll into a game nobody has a double, and everybody has a take.
MATCH = """\
7 point match

 Game 1
 Zoë : 0                         Bob : 0
  1) 31: 8/5 6/5                  Doubles => 2
  2)  Drops                       Wins 1 point

 Game 2
 Zoë : 0                         Bob : 1
  1)                             21: 13/11 6/5
  2)  Doubles => 2                Takes
  3) 31: 9/6 6/5

 Game 3
 Zoë : 0                         Bob : 3
  1) 52: 13/8 13/11               Doubles => 2
  2)  Takes                      64: ????
"""
COPIED = """\
XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:7:10

Analyzed in 4-ply
Player Winning Chances:   70.10% (G:20.00% B:1.00%)
Opponent Winning Chances: 29.90% (G:5.50% B:0.25%)

Cubeful Equities:
       No double:     +0.800 (-0.050)
       Double/Take:   +0.850
       Double/Pass:   +1.000 (+0.150)
"""
RACE = "XGID=------A-----------------a-:0:0:1:00:0:0:0:0:10"
"""27 rolls win: holding is worth 0.5, and a take 1."""


@pytest.fixture
def review(cubecards, folder):
    (folder / "club").mkdir()
    (folder / "club/night [1].mat").write_text(MATCH, encoding="cp1252", newline="\r\n")
    (folder / "xg.txt").write_text(COPIED)
    (folder / "race.txt").write_text(RACE)
    return lambda *arguments: cubecards("review", *arguments)


@pytest.fixture
def no_engine(monkeypatch, folder):
    """It is there but does not load, which is the harder case to notice."""
    (folder / "broken").mkdir()
    (folder / "broken/bgsage.py").write_text("raise ImportError")
    monkeypatch.syspath_prepend(folder / "broken")
    monkeypatch.delitem(sys.modules, "bgsage", raising=False)
    engine._searcher.cache_clear()


def positions(result):
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)["positions"]


@pytest.mark.engine
def test_errors_come_worst_first_and_a_broken_game_is_named(review):
    result = review("club/*[1].mat", "--json")
    found = positions(result)
    assert (found[0]["player"], found[0]["played"], found[0]["action"]) == ("Zoë", "pass", "no double")
    assert found[0]["id"] == "XGID=-b----E-C---eE---b-db---B-:0:0:1:00:0:0:0:7:10"
    assert found[0]["loss"] == pytest.approx(1 - found[0]["double_take"])
    assert [(each["player"], each["played"]) for each in found[1:]] == [("Bob", "double")] * 2
    assert found[0]["loss"] > 1 > found[1]["loss"] > found[2]["loss"] > 0.02
    assert "night [1].mat:12: Game 2 is left out. There is no checker to move from the 9-point." in result.stderr
    assert json.loads(result.stdout)["decisions"] == 4


@pytest.mark.engine
def test_one_player_in_any_case_with_the_right_choices_too(review):
    found = positions(review("club", "--player", "ZOË", "--min-loss", "0", "--json"))
    assert [(each["played"], each["loss"] > 0) for each in found] == [("pass", True), ("take", False)]
    text = review("club", "--player", "bob", "--worst", "1").stdout
    assert text.startswith("Bob made 2 cube errors of 0.02 or more")
    assert text.count("XGID=") == 1
    assert all(part in text for part in ("Wrong doubles", "4-away 7-away", '"Match to 7"', '"Using the score"'))


def test_an_unknown_player_gets_the_names_found(review):
    result = review("club", "--player", "Ann")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "The players are: Zoë, Bob." in result.stderr


@pytest.mark.engine
def test_the_answer_is_the_same_on_any_number_of_cores(review, folder):
    contact = COPIED.partition(":")[0]
    (folder / "list.txt").write_text("".join(f"{contact}:0:0:1:00:0:{n}:0:9:10\n" for n in range(5)))
    one, two = (review("club", "list.txt", "--json", "--jobs", jobs) for jobs in (1, 2))
    assert len(positions(one)) == 8
    assert one.stdout == two.stdout


def test_ctrl_c_while_the_workers_are_busy_raises_nothing_else(monkeypatch):
    raised, threads = [], threading.active_count()
    monkeypatch.setattr(threading, "excepthook", raised.append)

    def interrupt(done, _):
        if done == 1:
            threading.Timer(0.01, signal.pthread_kill, (threading.get_ident(), signal.SIGINT)).start()

    # It is a race, which a wrong shutdown loses every other time.
    for _ in range(3):
        with pytest.raises(KeyboardInterrupt):
            on_cores(time.sleep, [0.05] * 300, 2, interrupt)
    for _ in range(100):
        time.sleep(0.02 * (threading.active_count() > threads))
    assert not raised


@pytest.mark.engine
def test_a_game_past_the_engines_table_is_named_and_the_rest_reviewed(review, folder):
    (folder / "long.mat").write_text(MATCH.replace("7 point", "31 point"), encoding="utf-8")
    result = review("long.mat", "club", "--json")
    assert {each["file"] for each in positions(result)} == {"club/night [1].mat"}
    assert "long.mat:5: Game 1 is left out. The engine's table stops at 25-away" in result.stderr


def test_analysis_that_came_with_it_and_a_race_need_no_engine(review, no_engine):
    copied, race = positions(review("xg.txt", "race.txt", "--json", "--save", "Tuesday"))
    assert (copied["no_double"], copied["double_take"], copied["judged_by"]) == (0.8, 0.85, "eXtreme Gammon, 4-ply")
    assert (race["no_double"], race["double_take"], race["judged_by"]) == (0.5, 1, "exact")
    stored = [entry.findings for entry in Project().position_set("tuesday").entries]
    assert [each.scores.judged_by for each in stored] == ["our cube model", "exact"]
    assert stored[0].analysis.judged_by == "eXtreme Gammon, 4-ply"


def test_without_the_engine_a_match_and_a_bare_id_get_the_cure(review, folder, no_engine):
    (folder / "bare.txt").write_text(f"{RACE}\n{COPIED.splitlines()[0]}")
    match, bare = review("club"), review("bare.txt", "--json")
    assert (match.exit_code, match.stdout) == (1, "")
    assert match.stderr.endswith("Error: Reviewing a match needs the engine: pip install 'cubecards[engine]'\n")
    assert len(positions(bare)) == 1
    assert "bare.txt:2: This position is left out" in bare.stderr


def test_saving_again_adds_only_what_is_new_and_keeps_the_owners_lines(review, folder):
    review("xg.txt", "--save", "tuesday")
    file = folder / "content/positions/tuesday.toml"
    mine = file.read_text().replace("[[position]]", '# Ask Bob\n[[position]]\nnote = "Mine"')
    file.write_text(mine)
    assert "Added 1 position" in review("race.txt", "xg.txt", "race.txt", "--save", "tuesday").stdout
    assert file.read_text().startswith(mine)
    assert file.read_text().count("[[position]]") == 2


@pytest.mark.engine
def test_save_takes_the_usual_deck_and_says_so(review, monkeypatch):
    monkeypatch.setattr(keeping, "USUAL_DECK", 1)
    # The engine's own map takes seconds.
    monkeypatch.setattr(keeping, "score_map", lambda at, table: keeping.model_score_map(at, Outcomes(0.5), table))
    assert "--save takes the worst" in review("club", "--save", "autumn").stdout
    assert [entry.played for entry in Project().position_set("autumn").entries] == ["pass"]
    assert "It had 1 of those chosen already" in review("club", "--save", "autumn", "--worst", "9", "--jobs", 1).stdout


def test_ctrl_c_while_saving_writes_nothing(review, folder, monkeypatch):
    def interrupted(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(keeping, "score_map", interrupted)
    assert review("xg.txt", "race.txt", "--save", "autumn").exit_code == 1
    assert not (folder / "content").exists()


def test_standard_input(folder):
    result = CliRunner().invoke(main, ["review", "-", "--json"], input=RACE.encode("utf-16"))
    assert positions(result)[0]["id"] == RACE


@pytest.mark.parametrize(
    ("name", "data", "cure"),
    [
        ("a.xg", b"RGMH\x01\0\0\0", "export the match as text"),
        ("a.XGP", b"\0", "Ctrl+C"),
        ("a.bgf", b"\0", "BGBlitz"),
        ("renamed.mat", b"(;FF[4]GM[6]", "export match mat"),
        ("a.zip", b"PK\x03\x04", "Unpack it"),
        ("a.png", b"\x89PNG\r\n\x1a\n\0\0\0\r" + bytes(range(256)), "Export the match"),
        ("empty.txt", b"", "no match and no position ID"),
    ],
)
def test_other_files_get_the_way_to_export_a_match(review, folder, name, data, cure):
    (folder / name).write_bytes(data)
    alone, among = review(name), review(name, "race.txt")
    assert (alone.exit_code, alone.stdout, among.exit_code) == (1, "", 0)
    assert cure in alone.stderr
    assert cure in among.stderr


def test_missing_files_and_too_much_are_refused(review, folder):
    missing = review("nothing.mat", "*.sgf", "race.txt")
    assert (missing.exit_code, missing.stderr.count("Error")) == (1, 2)
    with (folder / "huge.mat").open("wb") as huge:
        huge.truncate(played_files.MOST_BYTES + 1)
    assert "limit of 64 MB" in review("huge.mat").stderr


def test_a_double_missed_on_turns_running_is_one_choice_the_worst():
    position = read_position(RACE)
    gains = {1: 0.03, 2: 0.2, 3: 0.05, 4: -0.1, 5: 0.04, 6: 0.3}
    turns = [CubeTurn(position, 0, move, move, doubled=move == 6) for move in gains]
    judged = {turn: Analysis(Outcomes(0.7), Decision(0.6, 0.6 + gains[turn.move], 1), "") for turn in turns}
    game = RecordedGame("a", 1, 1, ("Ann", "Bob"), (*turns[:2], CubeTurn(position, 1, 2, 2), *turns[2:]))
    found = [(each.turn.move, each.missed_on, round(each.loss, 9)) for each in choices(game, (0, 1), judged)]
    assert found == [(2, (1, 2, 3), 0.2), (5, (5,), 0.04), (6, (), 0)]


def test_the_cards_and_lessons_that_it_names_exist(folder):
    boards = (RACE.partition(":")[0], COPIED.partition(":")[0])
    terms = ("0:0:1:00:0:0:0:0", "0:0:1:00:0:0:0:5", "1:1:1:00:0:0:0:9", "0:0:1:00:3:3:0:5", "0:0:1:00:1:4:0:5")
    wrong = Analysis(Outcomes(0.5), Decision(0, -0.3, 1), "")
    turns = [CubeTurn(read_position(f"{board}:{each}:10"), 0, 1, 1) for board in boards for each in terms]
    mistakes, project = [Choice("a", 1, turn, "Ann", Played.DOUBLE, wrong) for turn in turns], Project()
    faces = {tally.key.title for tally in cards_to_study(project, mistakes) if tally.key.name == "pocket"}
    assert len(faces) == 5
    assert faces <= {face.title for face in pocket_card(project, None).sections}
    assert len(lessons_to_study(project, mistakes)) == 7
