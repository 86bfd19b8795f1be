"""The rolls that hit a blot."""

from dataclasses import replace
from typing import cast

from cubecards.language import N_, _, pgettext
from cubecards.maths.position import HOME
from cubecards.maths.settling.shots import rolls_reaching, shots
from cubecards.project.project import Project
from cubecards.views.cards import titles
from cubecards.views.cards.card import Card, Section, Table, example, panel
from cubecards.views.cards.estimates import last_shot_face
from cubecards.views.figures import band
from cubecards.views.grid import Cell, Heading, Note
from cubecards.views.shots import shots_grid

# Translators: at the foot of a face: its figures are exact, and come from counting rolls.
COUNTED = N_("Exact: counted from the rules")


def shots_card(project: Project, _table: object) -> Card:
    return Card(titles.shots(), _(COUNTED), (shots_face(), last_shot_face(project.settings.house_rules)))


def shots_face(title: str = "", subtitle: str = "") -> Section:
    site = shots_grid()
    distances = (cast(int, row.key) for row in site.rows)
    cells = tuple(
        (*(cell._replace(band=band(shots(pips), 0, 4)) for cell in row[:2]), Cell(_rolls(pips)))
        for row, pips in zip(site.cells, distances, strict=True)
    )
    # Translators: two columns: how many rolls hit, and which they are.
    columns = (Heading(pgettext("card", "Rolls")), Heading("%"), Heading(pgettext("card", "Which")))
    # Translators: subtract the rolls that are blocked. "A double" here is a roll such as 3-3, and not the cube.
    blocked = Note("", _("Take off any that are blocked: a double is one roll, and any other is two."))
    grid = replace(site, row_label="", columns=columns, cells=cells, legend=(blocked,))
    # Translators: in a table's corner, over the distances to the checker that you shoot at.
    table = Table(grid, corner=pgettext("card", "Pips"), words_from=2)
    worked = _(
        # Translators: an example: the checker to hit is 8 pips away. The gaps are numbers of rolls.
        "<b>8 pips away:</b> {all} rolls hit; {fewer} if 2-2 and 4-4 are blocked.",
        all=shots(8),
        fewer=shots(8) - 2,
    )
    heads = title or titles.shots(), subtitle or _("Rolls of 36 that hit")
    return Section(*heads, (panel("", table), example(worked)), _(COUNTED))


def _rolls(distance: int) -> str:
    others = [f"{roll.high}-{roll.low}" for roll in rolls_reaching(distance) if distance not in (roll.high, roll.low)]
    # Translators: any roll with this number on either die. It starts a list, such as "any 4, 1-1, 2-2, 3-1".
    direct = [pgettext("card", "any {number}", number=distance)] if distance <= HOME else []
    return ", ".join(direct + others)
