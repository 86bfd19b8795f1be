"""A page for each table and formula, the comparison of them all, and their credits."""

from functools import partial

from cubecards.language import N_, _
from cubecards.maths.met.comparison import compare
from cubecards.maths.score import STANDARD_LENGTH
from cubecards.project.catalogue import COMPUTED
from cubecards.project.project import Project
from cubecards.project.settings import Settings
from cubecards.render.jobs import Files, Job
from cubecards.render.site.page import Context, page_job
from cubecards.views import formula_words, league
from cubecards.views.by_score import Layout
from cubecards.views.comparison import error_map, headline, summary_grid, trust
from cubecards.views.equities import equity_grid
from cubecards.views.skill import parameters
from cubecards.views.table_words import table_description, table_title

_DUEL_LENGTHS = (7, 15, STANDARD_LENGTH)


def table_jobs(project: Project) -> list[Job]:
    def listing(title: str, description: str, _built: Files) -> Context:
        reference, *others = project.tables()
        return {
            "title": _(title),
            "description": _(description),
            "section": "tables",
            "reference": reference,
            "others": others,
            "pack": project.has_bundled_pack,
            "estimates": bool(project.pack_name),
            "default": project.table_named(Settings().table),
        }

    index = partial(listing, N_("Tables and formulas"), N_("Every match equity table and formula, with its data."))
    sources = partial(listing, N_("Sources and credits"), N_("Whose ideas and figures these are, with their notices."))
    return [
        page_job(project, "tables/index.html", "tables.html", index),
        page_job(project, "sources/index.html", "sources.html", sources),
        page_job(project, "compare/index.html", "compare.html", partial(_comparison, project)),
        *(
            page_job(project, f"tables/{name}/index.html", "table.html", partial(_table, project, name))
            for name in project.table_names()
        ),
    ]


def _table(project: Project, name: str, _built: Files) -> Context:
    table, reference = project.table_named(name), project.table()
    formula = project.formula_behind(table)
    comparison = None if table is reference else compare(table, reference)
    return {
        "title": table_title(table),
        "description": table_description(table) or _("The {title} match equity table.", title=table_title(table)),
        "section": "tables",
        "table": table,
        "grid": equity_grid(table, table.length, Layout.POINTS_NEEDED),
        "rules": formula_words.rules(formula) if formula else (),
        "key": _(formula_words.KEY),
        "examples": [formula_words.worked_example(formula, each) for each in formula.examples] if formula else (),
        "parameters": parameters(project.settings.computed) if name == COMPUTED else (),
        "errors": comparison
        and {
            "headline": headline(comparison),
            "trust": trust(comparison),
            "summary": summary_grid(comparison),
            "map": error_map(comparison),
        },
    }


def _comparison(project: Project, _built: Files) -> Context:
    reference, *others = project.tables()
    compared = {table.name: compare(table, reference) for table in others}
    formulas = [each for each in compared.values() if each.table.kind == "formula"]
    tables = [each for each in compared.values() if each.table.kind != "formula"]
    rivals = [compared[name] for name in ("janowski", "underwood") if name in compared and not reference.unequal]
    lengths = sorted({min(length, reference.length) for length in _DUEL_LENGTHS})
    rules = list(filter(None, map(project.formula_behind, others)))
    by_rule = [compared[rule.name] for rule in rules]
    return {
        "title": _("How good is each formula?"),
        "description": _(
            "The worst and the mean error of each formula and table, against {reference}.",
            reference=table_title(reference),
        ),
        "section": "tables",
        "reference": reference,
        "formulas": league.league_grid(formulas, "formulas", _("Formulas, best first")),
        "by_length": league.by_length_grid(by_rule, rules),
        "best": [] if reference.unequal else league.best_by_length(by_rule),
        "duel": list(filter(None, (league.duel(rivals[0], rivals[1], n) for n in lengths))) if rivals[1:] else [],
        "tables": league.league_grid(tables, "tables", _("Tables, closest first")),
        "maps": [each.table for each in (*formulas, *tables)],
    }
