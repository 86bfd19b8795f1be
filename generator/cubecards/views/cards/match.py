"""The card for a match to N: your chance on the front, the cube on the back."""

from cubecards.language import _, pgettext
from cubecards.maths.met.table import EquityTable
from cubecards.maths.score import Score
from cubecards.project.project import Project
from cubecards.views.cards import titles
from cubecards.views.cards.card import Card, Panel, Prose, Section, led, note, panel
from cubecards.views.cards.crawford import after_crawford
from cubecards.views.cards.equities import match_front, unequal_note
from cubecards.views.cards.match_back import match_back
from cubecards.views.cards.score_tables import credit, table_source
from cubecards.views.cards.shots import shots_face
from cubecards.views.equities import equity_figure
from cubecards.views.figures import with_percent_sign


def match_card(project: Project, table: EquityTable | None, length: int) -> Card:
    title, table = titles.match(length), table or project.table()
    if length == 1:
        faces = (_one_point_front(title, table), shots_face(title, titles.shots()))
        return Card(title, table_source(table), faces, credit(table))
    late = Panel("", (after_crawford(table, length),), optional=True)
    faces = (match_front(title, table, length, late), match_back(title, table, length))
    return Card(
        title, table_source(table), faces, credit(table), match_back(title, table, length, 2) if length > 2 else None
    )


def _one_point_front(title: str, table: EquityTable) -> Section:
    figure = equity_figure(table, Score(1, 1), 1 if table.unequal else 0)
    chance = note(figure.remark) if figure.cell.empty else Prose(with_percent_sign(figure.cell.text), style="display")
    advice = panel(
        pgettext("card", "Double match point"),
        led(_("<b>No cube.</b> One game decides the match, so doubling changes nothing.")),
        led(_("<b>No gammons.</b> A gammon wins no more than a single game, and costs no more.")),
        led(_("<b>Play to win.</b> Choose the move that wins most often, however badly it may lose.")),
    )
    return Section(title, pgettext("card", "Your winning chance"), (panel("", chance, *unequal_note(table)), advice))
