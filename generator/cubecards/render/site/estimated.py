"""The tables for games that no formula settles exactly: the last shot, a race, and a winning chance."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from cubecards.language import N_, _
from cubecards.maths.cube import HouseRules, Owner
from cubecards.project.project import Project
from cubecards.render.jobs import Files, Job
from cubecards.render.site.page import Context, page_job
from cubecards.views import race
from cubecards.views.by_chance import by_chance_grid
from cubecards.views.grid import Grid
from cubecards.views.last_shot import hit_and_miss_grid, last_shot_grid


class Estimated(NamedTuple):
    """Its page is settlements/NAME/, from templates/site/estimated/NAME.html."""

    name: str
    title: str
    summary: str
    grids: Callable[[HouseRules], list[Grid]]


ESTIMATED = (
    Estimated(
        "lastshot",
        N_("The last shot"),
        N_("One shot from a back game, by the checkers that your opponent has off."),
        lambda rules: [*(last_shot_grid(owner, rules) for owner in Owner), hit_and_miss_grid(rules=rules)],
    ),
    Estimated(
        "race",
        N_("The race table"),
        N_("Your chance of winning a race, by its length and your lead."),
        lambda _rules: [race.race_grid()],
    ),
    Estimated(
        "estimates",
        N_("Settling by winning chance"),
        N_("What any game is worth, once you have agreed how often you win it."),
        lambda rules: [by_chance_grid(rules)],
    ),
)


def estimated_jobs(project: Project) -> list[Job]:
    def context(page: Estimated, _built: Files) -> Context:
        return {
            "title": _(page.title),
            "description": _(page.summary),
            "section": "settle",
            "grids": page.grids(project.settings.house_rules),
            "isight": {"additions": list(map(_, race.ISIGHT_ADDITIONS)), "rule": race.isight_rule()},
        }

    return [
        page_job(project, f"settlements/{page.name}/index.html", f"estimated/{page.name}.html", partial(context, page))
        for page in ESTIMATED
    ]
