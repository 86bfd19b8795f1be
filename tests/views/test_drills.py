from fractions import Fraction
from math import fsum

import pytest

from cubecards.maths.cube import NO_HOUSE_RULES
from cubecards.project.project import Project
from cubecards.views.drills import DRILLS, drill_named
from cubecards.views.drills.decisions import paper_decisions
from cubecards.views.drills.scores import formula_drill
from cubecards.views.questions import LENGTHS


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return Project(tmp_path_factory.mktemp("empty"))


def questions(project, name):
    return {question.key: question for question in drill_named(name, project.table(), NO_HOUSE_RULES).questions}


def right_answers(drill, asked, length):
    """For every reply that could be best, the weights of the questions that it gets right."""
    if not drill.scale:
        return [[question.weight for question in asked if question.action is choice] for choice in drill.choices]
    tolerance = round(1000 * Fraction(drill.tolerance(length)))
    values = [(round(1000 * question.value), question.weight) for question in asked]
    # Any other reply can be raised to one of these without losing a question.
    replies = {value + tolerance for value, _ in values}
    return [[weight for value, weight in values if -tolerance <= reply - value <= tolerance] for reply in replies]


def test_no_constant_answer_scores_over_55(project):
    """The decisions draw their positions in the browser, and are tried there."""
    tables = [project.table(), *map(project.table, ("jac100", "janowski"))]
    drills = [drill_named(name, table, NO_HOUSE_RULES) for name in DRILLS if name != "decision" for table in tables]
    for drill in (*{drill.instruction: drill for drill in drills}.values(), *map(formula_drill, project.formulas())):
        for length in LENGTHS:
            for only in ("", *drill.subjects):
                asked = [each for each in drill.questions if each.reach <= length and only in ("", *each.subjects)]
                whole = fsum(question.weight for question in asked)
                assert asked
                for right in right_answers(drill, asked, length):
                    assert fsum(right) <= 0.55 * whole, (drill.title, length, only)
                    assert len(right) <= 0.55 * len(asked), (drill.title, length, only)


def test_scores_unlike_money_are_asked_more_than_those_that_come_up_as_often(project):
    """A score comes up exactly as often as its mirror image."""
    takes, prices = questions(project, "take-point"), questions(project, "gammon-price")
    assert takes["2-5"].answer == "17.3%" and takes["5-2"].value == pytest.approx(21.6, abs=2)
    assert takes["2-5"].weight > 1.5 * takes["5-2"].weight
    assert prices["4-3-on-2"].weight > 2 * prices["3-4-on-2"].weight


def test_the_free_drop_goes_by_what_the_trailer_needs(project):
    asked = questions(project, "post-crawford")
    assert [asked[f"{needs}-1-post-ahead"].answer for needs in (2, 3, 4, 5)] == ["Double, pass", "Double, take"] * 2
    assert {asked[f"{needs}-1-post-behind"].answer for needs in (2, 3, 4, 5)} == {"Double, take"}
    assert asked["4-1-ahead"].answer == asked["1-4-post-ahead"].answer == "No double"
    # Passing leaves the trailer 3-away, with 32.264%.
    assert "67.7% by passing" in asked["4-1-post-ahead"].steps[-1]
    assert all("by passing" in each.steps[-1] for each in asked.values() if each.answer != "No double")


def test_races_and_last_shots_are_near_the_published_figures(project):
    shots, races = questions(project, "last-shot"), questions(project, "race")
    assert [shots[f"13-{off}"].value for off in (0, 5, 10)] == pytest.approx([-0.19, -0.28, -0.95], abs=0.1)
    # By the Isight formula, 80 - 100 / 3 + 2 x 12.
    assert races["100-112"].value == pytest.approx(70.7, abs=8) and races["100-96"].value == pytest.approx(50, abs=1)


def test_the_worksheet_has_ten_decisions_with_every_answer(project):
    decisions = list(paper_decisions(project.table(), NO_HOUSE_RULES))
    assert len(decisions) == 10 and len({decision.answer for decision in decisions}) == 4
    # 68 + 0.4 x 16 - 0.4 x 6.
    assert decisions[0].working.startswith("Count 72.0") and decisions[0].answer == "Double, take"
