"""The settlement tables, and a page for each scenario."""

from functools import partial

from markupsafe import Markup

from cubecards.formats.positions import read_position
from cubecards.language import _, content
from cubecards.maths.cube import CUBES
from cubecards.maths.settling.last_roll import KINDS, Kind
from cubecards.maths.settling.settlement import settle_scenario
from cubecards.project.project import Project
from cubecards.render.app.calculators import CALCULATORS
from cubecards.render.app.calculators.fracture import worksheet_query
from cubecards.render.board_svg import board_svg
from cubecards.render.jobs import Files, Job
from cubecards.render.site.bearoffs import PAGES
from cubecards.render.site.chart import chart_html
from cubecards.render.site.estimated import ESTIMATED, estimated_jobs
from cubecards.render.site.page import Context, page_job
from cubecards.views import last_roll, settling
from cubecards.views.charts import settlement_chart
from cubecards.views.fracture import shown_rules, working_grids
from cubecards.views.house_rules import house_rules_words
from cubecards.views.situation import situation


def settlement_jobs(project: Project) -> list[Job]:
    return [
        page_job(project, "settlements/index.html", "settlements.html", partial(_index, project)),
        *(
            page_job(project, last_roll.kind_page(kind), "settlement.html", partial(_kind, project, kind))
            for kind in KINDS.values()
        ),
        *estimated_jobs(project),
        *(
            page_job(project, f"scenarios/{name}/index.html", "scenario.html", partial(_scenario, project, name))
            for name in project.catalogue.scenarios
        ),
    ]


def _index(project: Project, _built: Files) -> Context:
    return {
        "title": _("Settle a game"),
        "description": _("What a backgammon game is worth: a last roll, a last shot, a race, or your own estimate."),
        "section": "settle",
        "calculators": [each for each in CALCULATORS if each.section == "settle"],
        "kinds": list(map(last_roll.worded, KINDS.values())),
        "formulas": last_roll.formulas_grid(),
        "house_rules": house_rules_words(project.settings.house_rules),
        "assumes": _(last_roll.KLEINMAN_ASSUMES),
        "estimated": ESTIMATED,
        "bearoffs": PAGES,
        "scenarios": project.scenarios(),
    }


def _kind(project: Project, kind: Kind, _built: Files) -> Context:
    rules, words = project.settings.house_rules, last_roll.worded(kind)
    turned = [] if kind.owner else [last_roll.turned_grid(kind, rules)]
    return {
        "title": _("Settlements: {kind}", kind=words.title),
        "description": _("{kind}: fair settlements for every count of winning rolls and every cube.", kind=words.title),
        "section": "settle",
        "kind": words,
        "formula": last_roll.formula_words(kind),
        "grids": [*turned, last_roll.held_grid(kind, rules)],
        "chart": chart_html(project, settlement_chart(kind, rules)),
    }


def _scenario(project: Project, name: str, _built: Files) -> Context:
    scenario, (rules, lifted) = project.scenario_named(name), shown_rules(project, name)
    settlement, terms = settle_scenario(scenario, rules), settling.Terms()
    return {
        "title": content(scenario.title),
        "description": content(scenario.summary)
        or _("A fracture point worked through: {title}.", title=content(scenario.title)),
        "section": "settle",
        "scenario": scenario,
        "board": Markup(board_svg(read_position(scenario.position))) if scenario.position else None,
        "headline": settling.headline(settlement, terms),
        "verdict": [settling.worth_words(settlement), settling.action_sentence(settlement)],
        "situation": [*situation(settlement)[1:], *lifted],
        "query": worksheet_query(scenario) if scenario.cube.value in CUBES and not lifted else "",
        "choices": settling.choices(settlement),
        "grids": working_grids(scenario, rules),
    }
