"""Questions to print on one side of a sheet, with their answers on the other."""

from markupsafe import Markup

from cubecards.ask.sets import solved_set
from cubecards.language import _
from cubecards.project.project import Project
from cubecards.render.board_svg import board_svg
from cubecards.render.jobs import Files, Job
from cubecards.render.site.page import Context, page_job
from cubecards.views.drills import drill_named
from cubecards.views.drills.decisions import paper_decisions
from cubecards.views.drills.paper_boards import paper_boards
from cubecards.views.figures import alternatives
from cubecards.views.questions import Drill, Question

_DRILLS = ("equity", "take-point", "redouble", "race", "rolls", "settlement")
_QUESTIONS_A_DRILL, _REACH = 5, 7


def worksheet_jobs(project: Project) -> list[Job]:
    def page(_built: Files) -> Context:
        table, rules = project.table(), project.settings.house_rules
        drills = [drill_named(name, table, rules) for name in _DRILLS]
        decisions = drill_named("decision", table, rules)
        pack = project.pack_name
        boards = paper_boards(solved_set(project, pack), table, rules) if pack else ()
        return {
            "title": _("Worksheet"),
            "description": _("Cube decisions, take points, races and settlements to print, with the answers overleaf."),
            "section": "learn",
            "decision_drill": decisions,
            "choices": alternatives([_("“{text}”", text=words) for words in decisions.choices.values()]),
            "decisions": list(paper_decisions(table, rules)),
            "boards": [(board, Markup(board_svg(board.position))) for board in boards],
            "topics": [(drill, questions) for drill in drills if (questions := _sample(drill))],
        }

    return [page_job(project, "worksheet/index.html", "worksheet.html", page)]


def _sample(drill: Drill) -> list[Question]:
    """Spread over the whole drill, and the same in every build."""
    questions = [question for question in drill.questions if question.by_heart and question.reach <= _REACH]
    spread = sorted(range(len(questions)), key=lambda index: (index + 1) * 618 % 1000)
    return [questions[index] for index in spread[:_QUESTIONS_A_DRILL]]
