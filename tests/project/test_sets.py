"""A set's file: read, added to, and left as its owner wrote it."""

import codecs
from dataclasses import replace
from pathlib import Path

import pytest

from cubecards.errors import CubecardsError
from cubecards.formats.positions import read_position
from cubecards.maths.analysis import Analysis, ScoreMap
from cubecards.maths.cube import Action, Decision, Owner
from cubecards.maths.cube.outcomes import Outcomes
from cubecards.maths.played import Played, loss
from cubecards.maths.score import Score
from cubecards.project.project import Project
from cubecards.project.sets import Entry, Findings, position_key
from cubecards.project.sets.writing import add_to_set, store_findings
from editions import write

FILE = "content/positions/autumn.toml"
OPENING = "XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:0:10"
AT_A_SCORE = "XGID=-b----E-C---eE---c-e----B-:0:0:1:00:2:0:0:7:10"
RACE = "XGID=--A--A-------------a------:0:0:1:00:0:0:0:0:10"
TYPED = f'''# For Tuesday.
title = "Autumn"  # a working title

[[position]]
id = "{OPENING}"
note = """Count first.
[[position]]
# of points made: four"""

# Ask about this one.
[[position]]
title = "Last roll"
id = "{RACE}"
'''
FOUND = Findings(
    Analysis(Outcomes(0.7, 0.2, 0.05, 0.01, 0.002), Decision(0.71, 0.85, 1.0, 1.7), 'A "judge"', 0.004),
    "table 0",
    ScoreMap({None: Decision(0.5, 0.4, 1.0), Score(2, 3): Decision(0.9), Score(3, 2): Decision(1.1, 2.0, 1.0)}, "us"),
    {Owner.ME: 0.8, Owner.CENTRE: 0.7, Owner.OPPONENT: 0.4},
)


def entry(position_id, **fields):
    return Entry(read_position(position_id), **fields)


def entries(folder):
    return Project(folder).position_set("autumn").entries


def test_what_is_saved_is_read_back(folder):
    saved = entry(OPENING, title='A "quote" \\ é', note="<b>", family="Early", played=Played.PASS, findings=FOUND)
    assert add_to_set(Project(folder), "Autumn", [saved]) == (FILE, 1, 0, 1)
    assert entries(folder) == (saved,)


def test_rounding_never_changes_a_stored_action(folder):
    close = Decision(1.00000001, 1.5, 1.0)
    found = replace(FOUND, analysis=replace(FOUND.analysis, decision=close), scores=ScoreMap({None: close}, "us"))
    add_to_set(Project(folder), "autumn", [entry(OPENING, findings=found)])
    (stored,) = (each.findings for each in entries(folder))
    assert stored.analysis.decision.action is stored.scores.decisions[None].action is Action.TOO_GOOD


def test_one_decision_has_one_key():
    same = [
        AT_A_SCORE,
        "XGID=-b----E-C---eE---c-e----B-:0:0:-1:D:0:2:0:7:10",
        "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:4:2:0:9:10",
    ]
    assert len({position_key(read_position(each)) for each in same}) == 1
    assert position_key(read_position(OPENING)) != position_key(read_position(AT_A_SCORE))


def test_an_addition_keeps_every_byte_and_repeats_nothing(folder):
    before = codecs.BOM_UTF8 + TYPED.replace("\n", "\r\n").encode()
    write(folder, {FILE: ""})
    (folder / FILE).write_bytes(before)
    new = [entry(RACE), entry(AT_A_SCORE, findings=FOUND), entry(AT_A_SCORE)]
    assert add_to_set(Project(folder), "autumn", new) == (FILE, 1, 2, 3)
    after = (folder / FILE).read_bytes()
    assert after.startswith(before) and after.count(b"\n") == after.count(b"\r\n")
    assert add_to_set(Project(folder), "autumn", new).added == 0
    assert (folder / FILE).read_bytes() == after


def test_analysis_goes_under_its_position_and_replaces_only_itself(folder):
    write(folder, {FILE: TYPED})
    first, second = entries(folder)
    store_findings(Project(folder), "autumn", {first.key: replace(FOUND, table="old"), second.key: FOUND})
    file = folder / FILE
    file.write_text(file.read_text("utf-8").replace('table = "old"', 'table = "old" # Is it?'), "utf-8")
    store_findings(Project(folder), "autumn", {first.key: FOUND})
    assert entries(folder) == (replace(first, findings=FOUND), replace(second, findings=FOUND))
    text = file.read_text("utf-8")
    assert "# Ask about this one.\n[[position]]" in text and "# Is it?" in text
    lines = iter(text.splitlines())
    assert all(line in lines for line in TYPED.splitlines())


@pytest.mark.parametrize("trouble", [KeyboardInterrupt(), OSError(28, "No space left on device")])
def test_a_failed_save_leaves_the_file_alone(folder, monkeypatch, trouble):
    def fail(*_):
        raise trouble

    write(folder, {FILE: TYPED})
    monkeypatch.setattr(Path, "replace", fail)
    with pytest.raises((KeyboardInterrupt, CubecardsError)):
        add_to_set(Project(folder), "autumn", [entry(AT_A_SCORE)])
    assert [file.read_text("utf-8") for file in (folder / FILE).parent.iterdir()] == [TYPED]


def test_a_set_never_grows_past_what_can_be_read(folder, monkeypatch):
    write(folder, {FILE: TYPED})
    monkeypatch.setattr("cubecards.project.sets.writing.MAX_BYTES", len(TYPED) + 10)
    with pytest.raises(CubecardsError, match=r"autumn.toml: Nothing was stored, .* limit .* Split it"):
        add_to_set(Project(folder), "autumn", [entry(AT_A_SCORE)])
    assert (folder / FILE).read_text("utf-8") == TYPED


def test_analysis_of_another_position_is_not_read(folder):
    add_to_set(Project(folder), "autumn", [entry(OPENING, findings=FOUND)])
    file = folder / FILE
    file.write_text(file.read_text("utf-8").replace(OPENING, AT_A_SCORE, 1), "utf-8")
    assert [(each.findings, each.stale) for each in entries(folder)] == [(None, True)]


def test_a_note_typed_under_the_analysis_is_not_lost(folder):
    write(folder, {FILE: f'[[position]]\nid = "{RACE}"\n[position.analysis]\nid = "{OPENING}"\nnote = "Mine"\n'})
    with pytest.raises(CubecardsError, match=r"autumn.toml:5: 'note' is inside the analysis. Move it above"):
        store_findings(Project(folder), "autumn", {entry(RACE).key: FOUND})


def test_every_fault_has_its_line(folder):
    lines = ["[[position]]", 'id = "XGID=-b"', "[[position]]", 'titel = "x"', f'id = "{RACE}"', 'played = "tak"']
    write(folder, {FILE: "\n".join([*lines, "[[position]]", f'id = "{RACE}"', "[[position]]"])})
    faults = {fault.line: fault.message for fault in Project(folder).faults()}
    wanted = {2: "needs 10", 4: "'title'?", 6: "'take'?", 8: "on line 5 too", 9: "'id' is missing"}
    assert faults.keys() == wanted.keys() and all(wanted[line] in faults[line] for line in wanted)


def test_a_set_past_the_limit_is_refused(folder):
    write(folder, {FILE: f'[[position]]\nid = "{RACE}"\n' * 1001})
    with pytest.raises(CubecardsError, match=r"autumn.toml:2001: A set holds at most 1,000"):
        entries(folder)


def test_a_position_goes_by_its_title_or_number(folder):
    write(folder, {FILE: TYPED})
    found = Project(folder).position_set("autumn")
    assert [found.number_of(name) for name in ("1", "last roll", "Last-Roll")] == [1, 2, 2]
    with pytest.raises(CubecardsError, match="Did you mean 'last-roll'"):
        found.number_of("last rol")


@pytest.mark.parametrize(
    ("setting", "pack", "names"),
    [
        ("", "reference", ["reference", "autumn"]),
        ("pack = false", None, ["autumn"]),
        ('pack = "Autumn"', "autumn", ["autumn"]),
    ],
)
def test_a_club_chooses_its_pack(tmp_path, monkeypatch, setting, pack, names):
    monkeypatch.setattr("cubecards.project.folders.bundled_root", lambda: tmp_path / "bundled")
    write(tmp_path / "bundled", {"content/positions/reference.toml": TYPED})
    write(tmp_path / "club", {FILE: TYPED, "cubecards.toml": setting})
    project = Project(tmp_path / "club")
    assert (project.pack_name, project.set_names()) == (pack, names)


def test_each_choice_costs_what_it_gives_up():
    take, cash = Decision(0.6, 0.8, 1.0), Decision(1.1, 1.4, 1.0)
    assert [loss(take, played) for played in Played] == pytest.approx([0.2, 0, 0, 0.2])
    assert [loss(cash, played) for played in Played] == pytest.approx([0, 0.1, 0.4, 0])
