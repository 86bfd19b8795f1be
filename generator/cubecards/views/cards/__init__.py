"""Which cards there are, and what each says."""

from cubecards.maths.met.table import EquityTable
from cubecards.project.project import Project
from cubecards.project.settings import CARD_GROUPS, Settings
from cubecards.views.cards import bearoffs
from cubecards.views.cards.card import Card
from cubecards.views.cards.formulas import formulas_card
from cubecards.views.cards.match import match_card
from cubecards.views.cards.settlements import settlements_card


def card_names(settings: Settings, groups: tuple[str, ...] = CARD_GROUPS) -> list[str]:
    """The cards in these groups, in order, each once."""
    matches = [f"match-{length}" for length in settings.lengths]
    return list(dict.fromkeys(name for group in groups for name in (matches if group == "matches" else [group])))


def card_named(project: Project, name: str, table: EquityTable | None = None) -> Card:
    """A card asks the project only for what it may print, so that an edit rebuilds few cards."""
    if name.startswith("match-"):
        return match_card(project, int(name.removeprefix("match-")), table or project.table())
    if name == "formulas":
        return formulas_card(project, table or project.table())
    return {
        "settlements": settlements_card,
        "winning-rolls": bearoffs.winning_rolls_card,
        "endings": bearoffs.endings_card,
        "n-roll": bearoffs.n_roll_card,
        "shots": bearoffs.shots_card,
    }[name](project.settings.house_rules)
