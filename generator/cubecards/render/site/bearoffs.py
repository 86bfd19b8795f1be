"""The reference pages on bear-offs and shots."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from cubecards.language import N_, _
from cubecards.maths.cube import Owner
from cubecards.project.project import Project
from cubecards.render.jobs import Files, Job
from cubecards.render.site.page import Context, page_job
from cubecards.views import bearoffs
from cubecards.views.grid import Grid
from cubecards.views.last_roll import KLEINMAN_ASSUMES
from cubecards.views.shots import shots_grid


class BearoffPage(NamedTuple):
    name: str
    """Of the page, and of its card."""
    title: str
    summary: str
    grids: Callable[[], list[Grid]]
    assumes: str = ""
    """Where it shows Kleinman's back game."""


PAGES = (
    BearoffPage(
        "winning-rolls",
        N_("Winning rolls"),
        N_("How many rolls take off your last one or two checkers."),
        lambda: [bearoffs.winning_rolls_grid()],
    ),
    BearoffPage(
        "endings",
        N_("Two-checker endings"),
        N_("The cube action and the fair value, for up to two checkers a side."),
        lambda: [bearoffs.endings_grid(owner) for owner in (Owner.CENTRE, Owner.ME, Owner.OPPONENT)],
    ),
    BearoffPage(
        "n-roll",
        N_("N-roll positions"),
        N_("Every checker on the ace point, so that only doubles matter."),
        lambda: [
            bearoffs.n_roll_level_grid(),
            bearoffs.n_roll_wins_grid(),
            *(bearoffs.n_roll_grid(owner) for owner in (Owner.CENTRE, Owner.ME, Owner.OPPONENT)),
        ],
    ),
    BearoffPage(
        "shots",
        N_("Shots"),
        N_("How many rolls hit at each distance: the W of a back game."),
        lambda: [shots_grid()],
        KLEINMAN_ASSUMES,
    ),
)


def bearoff_jobs(project: Project) -> list[Job]:
    return [
        page_job(project, f"bearoffs/{page.name}/index.html", "bearoff.html", partial(_context, page)) for page in PAGES
    ]


def _context(page: BearoffPage, _built: Files) -> Context:
    return {
        "title": _(page.title),
        "description": _(page.summary),
        "section": "settle",
        "card": page.name,
        "assumes": page.assumes and _(page.assumes),
        "grids": page.grids(),
    }
