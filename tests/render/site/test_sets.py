"""What a build makes from a set, and `analyse`, which stores what it lacks."""

import json
import re
import shutil
import sqlite3
import sys
from io import BytesIO
from zipfile import ZipFile

import pytest

from cubecards import engine
from cubecards.ask.sets import solved_set
from cubecards.build import build
from cubecards.build.notices import content_warnings
from cubecards.errors import CubecardsError
from cubecards.maths.cube import Action
from cubecards.maths.score import Score
from cubecards.project.project import Project
from cubecards.render.app.set_drill import set_drill
from cubecards.render.data import data_jobs
from cubecards.render.site.position_sets import set_jobs
from editions import edit, write
from machine import ROOT

FILE = "content/positions/club-night.toml"
BLITZ = "XGID=aB-Ba-C-A---eE---c-e----B-:0:0:1:00:3:5:0:7:10"
OPENING = "XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:0:10"
# 5 and 2 against one checker that cannot miss: 19 rolls win, and the rest lose.
LAST_ROLL = "XGID=--A--A------------------a-:0:0:1:00:0:0:0:0:10"


@pytest.fixture
def club(folder, monkeypatch):
    """The starter's set and no other, on a machine with no engine."""
    write(folder, {"cubecards.toml": "pack = false", FILE: ""})
    shutil.copy(ROOT / "templates/starter" / FILE, folder / FILE)
    monkeypatch.setitem(sys.modules, "bgsage", None)
    engine._searcher.cache_clear()
    return folder


def made(folder):
    return {path: data for job in set_jobs(Project(folder)) for path, data in job.run({}).items()}


def put_first(folder, position_id, more=""):
    text = (folder / FILE).read_text("utf-8")
    new = f'\n[[position]]\nid = "{position_id}"\n{more}\n[[position]]\n'
    write(folder, {FILE: text.replace("\n[[position]]\n", new, 1)})


def notes(package):
    database = sqlite3.connect(":memory:")
    database.deserialize(ZipFile(BytesIO(package)).read("collection.anki2"))
    found = {guid: fields.split("\x1f") for guid, fields in database.execute("select guid, flds from notes")}
    database.close()
    return found


def test_a_front_gives_nothing_away_and_an_owners_words_stay_text(club):
    put_first(club, LAST_ROLL, 'title = "<script>x</script>"\nplayed = "no double"')
    files = made(club)
    page = files["positions/club-night/index.html"].decode()
    assert "&lt;script&gt;x" in page and "<script>x" not in page and "not doubling cost 0.056" in page
    assert ".pdf" not in page and "<details open" not in page
    shown = re.sub(r"(?s)<details>.*?</details>", "", page)
    cards = notes(files["anki/positions-club-night.apkg"]).values()
    for front in (shown, *(front for front, _ in cards)):
        assert "<svg" in front and not re.search("Double, |No double|Holding game|script&gt;", front)
    assert any("Holding game" in back for _, back in cards)


def test_the_data_has_the_figures_of_a_race_that_was_typed_in(club):
    put_first(club, LAST_ROLL)
    first = json.loads(made(club)["data/positions-club-night.json"])["positions"][0]
    assert (first["id"], first["action"], first["judged_by"]) == (LAST_ROLL, "double, take", "exact")
    figures = (first["chances"]["wins"], first["no_double"], first["double_take"])
    assert figures == pytest.approx((19 / 36, 2 / 36, 4 / 36))


def test_a_position_keeps_its_identity_when_the_set_grows(club):
    def identities():
        cards = notes(made(club)["anki/positions-club-night.apkg"])
        questions = set_drill(Project(club), "club-night").questions
        return {(guid, front) for guid, (front, _) in cards.items()} | {(q.key, q.more["board"]) for q in questions}

    before = identities()
    put_first(club, LAST_ROLL)
    assert len(before) == 6 and before < identities()


def test_with_no_engine_each_position_that_needs_it_is_named(club, cubecards):
    text = (club / FILE).read_text("utf-8").replace(BLITZ, BLITZ.replace(":3:5:", ":3:4:"), 1)
    write(club, {FILE: f'{text}\n[[position]]\nid = "{OPENING}"\n'})
    with pytest.raises(CubecardsError) as raised:
        made(club)
    stale, bare = raised.value.faults
    assert "Position 3 (A blitz at the score) has the analysis of another ID" in stale.message
    assert OPENING in bare.message and "cubecards analyse club-night" in bare.message
    assert (bare.file, bare.line) == (FILE, text.count("\n") + 3)
    before = (club / FILE).read_bytes()
    assert cubecards("analyse").exit_code == 1 and (club / FILE).read_bytes() == before


def test_analyse_stores_what_is_lacking_once(club, cubecards):
    before = (club / FILE).read_text("utf-8")
    write(club, {FILE: f'{before}\n[[position]]\nid = "{LAST_ROLL}"\n'})
    assert "Stored the analysis of 1 position" in cubecards("analyse", "Club-Night").stdout
    assert (club / FILE).read_text("utf-8").startswith(before)
    found = Project(club).position_set("club-night").entries[-1].findings
    assert found.analysis.chances.wins == pytest.approx(19 / 36, abs=1e-6) and len(found.scores.decisions) == 37
    assert "lacks nothing" in cubecards("analyse").stdout
    assert "Did you mean 'club-night'?" in cubecards("analyse", "club-nite").stderr


def test_another_table_is_applied_to_the_stored_chances(club):
    stored = solved_set(Project(club), "club-night").positions
    write(club, {"cubecards.toml": 'table = "woolsey"'})
    _, money, match = solved_set(Project(club), "club-night").positions
    assert money.analysis == stored[1].analysis and money.scores.judged_by == "our cube model"
    assert match.analysis.judged_by == "our cube model, on chances by bgsage, 3-ply"
    assert match.analysis.chances == stored[2].analysis.chances
    assert match.analysis.decision.action is Action.DOUBLE_PASS


def test_the_map_never_contradicts_the_answer(club):
    edit(club / FILE, "no_double = 0.560372", "no_double = 0.5")
    assert solved_set(Project(club), "club-night").positions[1].scores.decisions[None].action is Action.DOUBLE_TAKE


def test_a_cube_that_is_dead_at_every_score_gets_no_map(club):
    put_first(club, LAST_ROLL.replace(":0:0:1:", ":3:1:1:"))
    _, back = next(iter(notes(made(club)["anki/positions-club-night.apkg"]).values()))
    assert "Money: Double, take" in back and "Opponent needs" not in back


def test_a_position_with_no_cube_decision_gets_a_warning(club, cubecards):
    put_first(club, LAST_ROLL.replace(":0:0:1:", ":1:-1:1:"))
    cubecards("analyse", "club-night")
    [warning] = content_warnings(Project(club))
    assert warning.startswith(f"{FILE}:") and "In position 1 the player on roll cannot double" in warning


@pytest.mark.engine
def test_a_rollout_replaces_only_the_engines_own_quick_look(folder, cubecards, monkeypatch):
    monkeypatch.setattr("cubecards.ask.positions.DEEP", engine.Rollout(trials=36, turns=2))
    text = (ROOT / "templates/starter" / FILE).read_text("utf-8")
    write(folder, {FILE: text.replace('\njudged_by = "bgsage, 3-ply"', '\njudged_by = "XG Roller+"', 1)})
    before = Project(folder).position_set("club-night").entries
    assert "1 position in" in cubecards("analyse", "club-night", "--deep").stdout
    *kept, blitz = Project(folder).position_set("club-night").entries
    assert kept == list(before[:2]) and blitz.findings.scores == before[2].findings.scores
    assert blitz.findings.analysis.standard_error > 0


def test_a_short_table_leaves_gaps_and_stops_nothing(club):
    table = ",1,2,3\n1,50,70,75\n2,30,50,60\n3,25,40,50\n"
    write(club, {"cubecards.toml": 'table = "ours"\npack = false', "content/tables/ours.csv": table})
    *_, match = solved_set(Project(club), "club-night").positions
    assert match.analysis.judged_by == "bgsage, 3-ply, with the table kazaross-xg2"
    assert None in match.scores.decisions and Score(7, 7) not in match.scores.decisions
    assert made(club)


def test_a_rebuild_and_diff_notice_a_changed_set(club, cubecards):
    def plan(project):
        return [*set_jobs(project), *(job for job in data_jobs(project) if job.name == "edition")]

    build(Project(club, with_cards=False), club / "old", plan=plan)
    shutil.copytree(club / "old", club / "new")
    edit(club / FILE, "no_double = 0.560372", "no_double = 0.5")
    put_first(club, LAST_ROLL)
    built = build(Project(club, with_cards=False), club / "new", plan=plan)
    assert len(built.written) == 3 and "cubecards analyse club-night" in built.warnings[0]
    said = cubecards("diff", "old", "new").stdout
    assert "1 position added and 1 position with another answer." in said
    assert re.search(r"3\. Holding game +no double +double, take", said)
