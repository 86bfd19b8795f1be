"""The chouette's accounts."""

from cubecards.language import N_, _
from cubecards.project.project import Project
from cubecards.render.app.calculator import Calculator
from cubecards.render.app.calculators.settle import estimates_way, game_fields, last_roll_ways, last_shot_way
from cubecards.render.app.settling_figures import settling_figures
from cubecards.render.site.page import Context
from cubecards.views.last_roll import KindWords

_PLAYER_ROWS = 12


def _fields(project: Project) -> Context:
    race = KindWords("race", _("Race or bear-off"), _("Any position without contact. The cubes are those above."))
    agreed = KindWords(
        "agreed", _("A value that the table agrees"), _("Each account is this value times its own cube.")
    )
    last_rolls = [way._replace(title=_("Last roll: {kind}", kind=way.title)) for way in last_roll_ways()]
    ways = game_fields(project, estimates_way(), race, agreed, last_shot_way(), *last_rolls)
    return ways | {"most_players": _PLAYER_ROWS}


CHOUETTE = Calculator(
    "chouette",
    N_("Settle a chouette"),
    N_("Each player’s account with the box, for their own cube, from the position or an estimate."),
    N_("Each player’s account with the box."),
    _fields,
    settling_figures,
    on_front_page=False,
)
