"""The pocket deck: nine cards that answer what a player meets in a club evening."""

from cubecards.language import _
from cubecards.maths.cube.count import REACH
from cubecards.maths.met.table import EquityTable
from cubecards.project.project import Project
from cubecards.views.cards.bearoffs import short_bearoffs_face, winning_rolls_face
from cubecards.views.cards.card import Card, Prose, Section, note, panel, unbroken
from cubecards.views.cards.crawford import crawford_face
from cubecards.views.cards.cube_advice import gammon_prices_face, money_face
from cubecards.views.cards.equities import equities_face
from cubecards.views.cards.estimates import any_game_face, last_shot_face, race_face
from cubecards.views.cards.formulas import longer_matches_face
from cubecards.views.cards.score_tables import credit, table_source
from cubecards.views.cards.settlements import how_to_settle_face, last_roll_face
from cubecards.views.cards.shots import shots_face
from cubecards.views.cards.windows import weights_face, window_face
from cubecards.views.equities import TOURNAMENT_RULE

_INDEX = {
    "Double? Take?": ("Double to 2", "Redouble to 4", "Money play", "Crawford", "Short bear-offs"),
    "Go for the gammon?": ("Gammon prices",),
    "What chance?": ("Match equity", "Race", "Shots", "Winning rolls"),
    "Who pays what?": ("How to settle",),
}


def pocket_card(project: Project, table: EquityTable | None, club: Section | None = None) -> Card:
    """The club's own face takes the place of the guide."""
    table, rules = table or project.table(), project.settings.house_rules
    cards = (
        (equities_face(table, REACH), longer_matches_face(project, table)),
        (window_face(table, 1), weights_face(table, 1)),
        (window_face(table, 2), weights_face(table, 2)),
        (money_face(rules), crawford_face(table)),
        (last_roll_face(rules), how_to_settle_face(rules)),
        (any_game_face(rules), race_face()),
        (last_shot_face(rules), shots_face()),
        (winning_rolls_face(), short_bearoffs_face(rules)),
        (gammon_prices_face(table), club or _guide()),
    )
    return Card("The pocket deck", table_source(table), tuple(face for card in cards for face in card), credit(table))


def _guide() -> Section:
    index = panel("Which card", *(Prose(" · ".join(map(unbroken, titles)), asked) for asked, titles in _INDEX.items()))
    reading = panel(
        "The words",
        note("points still to win. Ahead 4–2 in a match to 7, you need 3. A box marks a level score.", "Need:"),
        note("% of all games, counted in your wins or losses too.", "Gammons won, lost:"),
        note("each foot says which.", "Exact or estimated:"),
    )
    return Section(
        "This deck",
        "How to read it",
        (index, reading, panel("", Prose(_(TOURNAMENT_RULE), style="aside"))),
        "The pocket deck",
    )
