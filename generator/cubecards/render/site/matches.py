"""A page for each match length, and the working for each score."""

from functools import partial

from cubecards.language import _
from cubecards.maths.cube.take_points import PRICED_CUBES
from cubecards.maths.met.table import EquityTable
from cubecards.maths.score import Score
from cubecards.project.project import Project
from cubecards.render.jobs import Files, Job
from cubecards.render.site.page import Context, page_job
from cubecards.views.by_score import Layout
from cubecards.views.count_words import too_good_in_a_match
from cubecards.views.cube_grids import MONEY, gammon_price_grid, take_point_grid, working_anchor
from cubecards.views.cube_window import advice, weights_grid, window_grid, window_sentences
from cubecards.views.cube_working import gammon_price_working, take_point_working
from cubecards.views.equities import equity_figure, equity_grid, source, with_players
from cubecards.views.formula_words import KEY, rules
from cubecards.views.score_names import score_name


def match_jobs(project: Project) -> list[Job]:
    lengths = project.settings.lengths
    return [
        *(page_job(project, f"match/{n}/index.html", "match.html", partial(_match, project, n)) for n in lengths),
        *(
            page_job(project, f"cube/{needs}/index.html", "cube.html", partial(_workings, project, needs))
            for needs in range(1, max(lengths) + 1)
        ),
    ]


def _match(project: Project, length: int, _built: Files) -> Context:
    table, layout = project.table(), Layout.SCORE_SHEET
    others = [other for other in map(project.table, project.settings.formulas) if other.name != table.name]
    return {
        "title": _("Match to {length}", length=length),
        "description": _(
            "Match equities, windows, take points and gammon prices at each score of a match to {length}.",
            length=length,
        ),
        "section": "matches",
        "length": length,
        "table": table,
        "equity": equity_grid(table, length, layout),
        "windows": [
            [grid(table, length, layout, cube) for grid in (window_grid, weights_grid)]
            for cube in (1, 2)
            if cube < length
        ],
        "too_good": too_good_in_a_match(),
        "take_points": [
            [take_point_grid(table, length, layout, cube, kind) for kind in MONEY] for cube in (1, 2) if cube < length
        ],
        "gammon_prices": [gammon_price_grid(table, length, layout, cube) for cube in PRICED_CUBES if cube < length],
        "others": [
            {
                "table": other,
                "grid": equity_grid(other, length, layout),
                "rules": rules(formula) if (formula := project.formula_behind(other)) else (),
            }
            for other in dict.fromkeys(others)
        ],
        "key": _(KEY),
    }


def _workings(project: Project, needs: int, _built: Files) -> Context:
    table, longest = project.table(), max(project.settings.lengths)
    scores = [
        Score(needs, theirs, post_crawford)
        for theirs in range(1, longest + 1)
        for post_crawford in (False, True)
        if not post_crawford or (needs == 1) != (theirs == 1)
    ]
    return {
        "title": _("The cube when you need {needs}", needs=needs),
        "description": _(
            "Take points and gammon prices at {needs}-away, worked through against every score.", needs=needs
        ),
        "section": "matches",
        "lead": with_players(
            table, _("When to double, and your take points worked through, by {source}.", source=source(table))
        ),
        "needs": needs,
        "all_needs": range(1, longest + 1),
        "matches": [length for length in project.settings.lengths if length >= needs],
        "scores": [_working(table, score) for score in scores],
    }


def _working(table: EquityTable, score: Score) -> Context:
    equity = equity_figure(table, score, 2)
    cubes = [cube for cube in PRICED_CUBES if cube == 1 or (cube < score.theirs and score.leader_needs > 1)]
    known = table.find(score) is not None
    return {
        "anchor": working_anchor(score),
        "score": score_name(score),
        "equity": equity.cell.text if known else "",
        "remark": equity.remark,
        "advice": [*advice(score), *window_sentences(table, score)],
        "workings": [*(take_point_working(table, score, cube) for cube in cubes), gammon_price_working(table, score)]
        if known
        else [],
    }
