"""The pocket deck: nine cards that answer what a player meets in a club evening."""

from cubecards.language import _, pgettext
from cubecards.maths.cube.count import REACH
from cubecards.maths.met.table import EquityTable
from cubecards.project.project import Project
from cubecards.views.cards import titles
from cubecards.views.cards.bearoffs import short_bearoffs_face, winning_rolls_face
from cubecards.views.cards.card import Card, Prose, Section, led, panel, unbroken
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
    return Card(_title(), table_source(table), tuple(face for card in cards for face in card), credit(table))


def _title() -> str:
    # Translators: the name of these nine cards.
    return pgettext("card title", "The pocket deck")


def _guide() -> Section:
    cube = (*map(titles.double_from, (1, 2)), titles.money_play(), titles.crawford(), titles.short_bearoffs())
    chances = (titles.match_equity(), titles.race(), titles.shots(), titles.winning_rolls())
    answers = (
        # Translators: one of four questions. Each is followed by the titles of the faces that answer it.
        (pgettext("card", "Double? Take?"), cube),
        # Translators: should you take a risk with your move, to win a gammon?
        (pgettext("card", "Go for the gammon?"), (titles.gammon_prices(),)),
        (pgettext("card", "What chance?"), chances),
        (pgettext("card", "Who pays what?"), (titles.how_to_settle(),)),
    )
    index = panel(_("Which card"), *(Prose(" · ".join(map(unbroken, faces)), asked) for asked, faces in answers))
    words = (
        # Translators: it explains "need" on the other faces. In the tables, a cell for an equal score has a frame.
        _("<b>Need:</b> points still to win. Ahead 4–2 in a match to 7, you need 3. A box marks a level score."),
        # Translators: gammons are given in percent of all games, and are also among the wins or the losses.
        _("<b>Gammons won, lost:</b> % of all games, counted in your wins or losses too."),
        # Translators: the foot is the small line at the bottom of a face.
        _("<b>Exact or estimated:</b> each foot says which."),
    )
    # Translators: a heading, over what some words on the cards mean.
    reading = panel(_("The words"), *(led(each, "note") for each in words))
    panels = (index, reading, panel("", Prose(_(TOURNAMENT_RULE), style="aside")))
    # Translators: the title of the last face, and the words beside it. "It" is the deck.
    return Section(pgettext("card title", "This deck"), pgettext("card", "How to read it"), panels, _title())
