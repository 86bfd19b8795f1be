"""The bundled positions: true to their notes, and to GNU Backgammon."""

import json
import re
from collections import Counter
from statistics import fmean

import pytest

from cubecards.formats.positions import read_position, write_xgid
from cubecards.maths.cube import NO_HOUSE_RULES, Action, Decision, Owner
from cubecards.maths.families import Family, family_of
from cubecards.maths.score import Score
from cubecards.project.folders import bundled_root
from cubecards.project.practice import practice_positions
from cubecards.project.project import Project
from cubecards.views.drills.estimates import FAMILIES
from cubecards.views.position_answer import position_answer, score_map_grid
from editions import write
from machine import ROOT, gnubg

PACK = Project(bundled_root()).position_set("reference").entries
SAMPLES = ROOT.parent / "shared/samples"
POINTS = {"ace": 1, "deuce": 2, "bar": 7}


def judged(positions):
    """Wins, gammons, no double and double, take, at 2-ply."""
    asked = [line for position in positions for line in (f"set xgid {write_xgid(position)}", "hint")]
    text = gnubg("set threads 1", "set evaluation cubedecision evaluation plies 2", *asked)
    patterns = (r"\n +(\S+) \S+ \S+ - ", r"\n +\S+ (\S+) \S+ - ", r"\d\. No double +(\S+)", r"\d\. Double, take +(\S+)")
    answers = text.split("2-ply cubeless equity")[1:]
    assert len(answers) == len(positions)
    return [[float(re.search(pattern, answer)[1]) for pattern in patterns] for answer in answers]


def given_up(ours, held, taken):
    """By our choices for both players, if the other judge is right."""
    doubled = min(taken, 1)
    return max(held, doubled) - (doubled if ours.action.doubles else held) + (taken if ours.taken else 1) - doubled


def real(name):
    if not SAMPLES.is_dir():
        pytest.skip("The real samples are not here.")
    return [json.loads(line) for line in (SAMPLES / name).read_text("utf-8").splitlines()]


def test_nine_families_of_four_money_positions_with_every_action():
    assert [entry.family for entry in PACK] == [family for family in FAMILIES.values() for _ in range(4)]
    actions = Counter(entry.findings.analysis.decision.action for entry in PACK)
    assert set(actions) == {Action.NO_DOUBLE, Action.DOUBLE_TAKE, Action.DOUBLE_PASS, Action.TOO_GOOD}
    assert max(actions.values()) <= 0.4 * len(PACK)
    for entry in PACK:
        position = entry.position
        assert (position.score, position.rules, len(position.mine)) == (None, NO_HOUSE_RULES, 15)
        assert len(position.theirs) == 15 or entry.family == "Late hit"
        assert entry.title and len(entry.note) <= 130


def test_each_is_rolled_out_and_agrees_with_itself():
    for found in (entry.findings for entry in PACK):
        decision, worth = found.analysis.decision, found.worth
        assert "rollout" in found.analysis.judged_by and 0 < found.analysis.standard_error < 0.025
        assert len(found.scores.decisions) == 37 and found.scores.decisions[None].action is decision.action
        assert worth[Owner.OPPONENT] <= worth[Owner.CENTRE] <= worth[Owner.ME]
        assert worth[Owner.CENTRE] == pytest.approx(decision.value, abs=1e-4)


def test_gnu_backgammon_agrees_on_wins_and_on_the_action():
    for entry, (wins, _, held, taken) in zip(PACK, judged([entry.position for entry in PACK]), strict=True):
        ours = entry.findings.analysis
        assert abs(ours.chances.wins - wins) <= 0.02, entry.name
        assert given_up(ours.decision, held, taken) <= 0.03, entry.name
        assert given_up(Decision(held, taken, 1), ours.decision.no_double, ours.decision.double_take) <= 0.03, (
            entry.name
        )


@pytest.mark.parametrize("entry", PACK, ids=lambda entry: entry.name)
def test_every_figure_in_a_note_is_true(entry):
    other = PACK[int(re.search(r"Against no\. (\d+):", entry.note)[1]) - 1]
    mine, theirs, before = entry.position.mine, entry.position.theirs, other.position
    ours, others = entry.findings.analysis, other.findings.analysis
    assert other.family == entry.family and ours.decision.action is not others.decision.action
    assert mine == before.mine or theirs == before.theirs, "only one side changes"

    def change(name):
        return round(100 * (getattr(ours.chances, name) - getattr(others.chances, name)))

    claims = {
        r"no\. (\d+):": lambda _: True,
        r"wins ([-+±]\d+)": lambda n: n == change("wins"),
        r"gammons ([-+±]\d+)": lambda n: n == change("gammon_wins"),
        r"lead by (\d+) pips": lambda n: n == sum(theirs) - sum(mine),
        r"They hold .* trail by (\d+) pips": lambda n: n == sum(theirs) - sum(mine),
        r"They are (\d+) pips further on": lambda n: n == sum(before.theirs) - sum(theirs),
        r"(\d+) checkers on your side": lambda n: n == sum(point <= 12 for point in mine),
        r"have (\d+) off": lambda n: n == 15 - len(theirs),
        r"(?:hold|anchored on) your (\d|ace|deuce)[- ]point": lambda n: theirs.count(25 - n) > 1,
        r"Your (\d)-point is open": lambda n: n not in mine and before.mine.count(n) > 1,
        r"Their (\d)-point (?:is made|gives)": lambda n: theirs.count(n) > 1 and n not in before.theirs,
        r"only their (\d)-point": lambda n: {p for p in theirs if p <= 6 and theirs.count(p) > 1} == {n},
        r"(\d)-point(?= and their \d-point are gone| are gone)": lambda n: n not in theirs,
    }
    note = entry.note.replace("−", "-")
    for pattern, holds in claims.items():
        for figure in re.findall(pattern, note):
            assert holds(POINTS.get(figure) or int(figure.lstrip("±"))), pattern
        note = re.sub(pattern, "", note)
    assert not re.search(r"\d", note), "a figure that nothing checks"


def test_the_count_is_not_called_wrong_within_the_noise_of_a_rollout():
    def said(name):
        entry = next(entry for entry in PACK if entry.name == name)
        return position_answer(entry.position, entry.findings.analysis, None).count

    assert "too close to call" in said("late-hit") and "wrongly" in said("mutual-home")


def test_a_map_says_to_cash_where_playing_on_gains_next_to_nothing():
    def letters(number, own=None):
        grid = score_map_grid(PACK[number - 1].findings.scores, own)
        return Counter(cell.text for row in grid.cells for cell in row)

    # With 2% gammons, no. 11 gains at most 0.001 by playing on. No. 26, with 29%, gains over 0.02 at every score.
    assert letters(11) == {"P": 36} and letters(26) == {"G": 36}
    assert letters(11, own=Score(2, 2)) == {"P": 35, "G": 1}, "a card's own score agrees with its heading"


def test_the_lessons_position_is_as_gnu_backgammon_has_it(built_site):
    lesson = (bundled_root() / "content/pages/estimating.md").read_text("utf-8")
    [(wins, gammons, held, taken)] = judged([read_position(re.search(r'XGID=[^"]+', lesson)[0])])
    page = (built_site / "learn/estimating/index.html").read_text("utf-8")
    assert f"gives {wins:.0%} wins and {gammons:.0%} gammons, and the same answer: <strong>Double, take" in page
    assert held < taken < 1
    estimate = re.findall(r"<strong>(\d+)</strong>", page)
    assert [int(figure) for figure in estimate[:2]] == pytest.approx([100 * wins, 100 * gammons], abs=2)


@pytest.mark.parametrize("files", [{"cubecards.toml": "pack = false"}, {"content/positions/reference.toml": ""}])
def test_the_lesson_goes_with_the_bundled_pack(tmp_path, files):
    assert "estimating" in Project(tmp_path).catalogue.pages
    write(tmp_path, files)
    assert "estimating" not in Project(tmp_path).catalogue.pages


def test_the_families_are_those_of_real_matches():
    cubes = [read_position(each["id"]) for each in real("real-cubes.jsonl") if each["chances"][0] >= 0.5]
    counts = Counter(family_of(position) for position in cubes if position.contact)
    assert counts.pop(Family.OTHER) < 0.1 * counts.total()
    assert set(counts) == set(FAMILIES)


def test_the_positions_for_practice_are_new():
    def board(position):
        return position.mine, position.theirs

    boards = {board(each.position) for each in practice_positions()}
    assert len(boards) >= 200 and not boards & {board(entry.position) for entry in PACK}
    samples = real("real-cubes.jsonl") + real("real-passes.jsonl")
    assert not boards & {board(read_position(each["id"])) for each in samples}


def test_gnu_backgammon_agrees_with_those_for_practice():
    some = practice_positions()[::8]
    both = list(zip(some, judged([each.position for each in some]), strict=True))
    assert fmean(abs(each.analysis.chances.wins - wins) for each, (wins, *_) in both) < 0.01
    assert fmean(given_up(each.analysis.decision, held, taken) for each, (*_, held, taken) in both) < 0.01
