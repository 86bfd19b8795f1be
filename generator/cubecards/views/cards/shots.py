"""The rolls that hit a blot."""

from dataclasses import replace
from typing import cast

from cubecards.maths.position import HOME
from cubecards.maths.settling.shots import rolls_reaching, shots
from cubecards.project.project import Project
from cubecards.views.cards.card import Card, Section, Table, example, panel
from cubecards.views.cards.estimates import last_shot_face
from cubecards.views.figures import band
from cubecards.views.grid import Cell, Heading, Note
from cubecards.views.shots import shots_grid

COUNTED = "Exact: counted from the rules"


def shots_card(project: Project, _: object) -> Card:
    return Card("Shots", COUNTED, (shots_face(), last_shot_face(project.settings.house_rules)))


def shots_face(title: str = "Shots", subtitle: str = "Rolls of 36 that hit") -> Section:
    site = shots_grid()
    distances = (cast(int, row.key) for row in site.rows)
    cells = tuple(
        (*(cell._replace(band=band(shots(pips), 0, 4)) for cell in row[:2]), Cell(_rolls(pips)))
        for row, pips in zip(site.cells, distances, strict=True)
    )
    grid = replace(
        site,
        row_label="",
        columns=(Heading("Rolls"), Heading("%"), Heading("Which")),
        cells=cells,
        legend=(Note("", "Take off any that are blocked: a double is one roll, and any other is two."),),
    )
    worked = example("8 pips away:", f"{shots(8)} rolls hit; {shots(8) - 2} if 2-2 and 4-4 are blocked.")
    return Section(title, subtitle, (panel("", Table(grid, corner="Pips", words_from=2)), worked), COUNTED)


def _rolls(distance: int) -> str:
    others = [roll for roll in rolls_reaching(distance) if distance not in (roll.high, roll.low)]
    return ", ".join([f"any {distance}"] * (distance <= HOME) + [f"{roll.high}-{roll.low}" for roll in others])
