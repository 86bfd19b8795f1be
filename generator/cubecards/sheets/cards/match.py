"""The card for a match to N: your chance on the front, the cube on the back."""

from cubecards.maths.score import Score
from cubecards.maths.table import EquityTable
from cubecards.project.project import Project
from cubecards.sheets.cards.bearoffs import shots_panel
from cubecards.sheets.cards.card import Card, Panel, Part, Prose, Section, Version, note, only, panel
from cubecards.sheets.cards.formulas import reminder_panel
from cubecards.sheets.cards.score_tables import equity_blocks, gammon_price_panel, take_point_panel
from cubecards.sheets.equities import equity_figure
from cubecards.sheets.grid import EMPTY

CUBE_REACH = 7
"""Every card has the cube's figures from this many points away."""
_WIDE_REACH = 11
_LONGEST_WITH_DECIMALS = 15
_LONGEST_WITH_FORMULA = 5
_UNEQUAL = "Every figure is for the player in the table’s rows: do not read it from the other side."


def match_card(project: Project, length: int, table: EquityTable) -> Card:
    title = f"Match to {length}"
    kind = "formula" if table.kind == "formula" else "table"
    if length == 1:
        parts = (_one_point_front(title, table), only(Section(title, "Shots", (shots_panel(settling=False),))))
    else:
        parts = (_equities(title, length, table), _cube(project, title, length, table))
    credit = " ".join(f"{table.credit} {table.notice}".split())
    return Card(f"match-{length}", title, f"{table.title} {kind}", f"match/{length}/", parts, credit)


def _equities(title: str, length: int, table: EquityTable) -> Part:
    def version(places: int, away: bool, at_least: float) -> Version:
        blocks = (*equity_blocks(table, length, places, away), *_unequal(table))
        return Version((Section(title, "Your winning chance, %", (panel("", *blocks),)),), at_least)

    decimals = [version(1, True, 7.75)] if min(length, table.length) <= _LONGEST_WITH_DECIMALS else []
    return (*decimals, version(0, True, 0), version(0, False, 0))


def _cube(project: Project, title: str, length: int, table: EquityTable) -> Part:
    def tables(reach: int, cubes: tuple[int, ...], away: bool = True) -> tuple[tuple[Panel, ...], tuple[Panel, ...]]:
        live = [cube for cube in cubes if cube < reach]
        return (
            tuple(take_point_panel(table, length, reach, cube, away) for cube in live),
            tuple(gammon_price_panel(table, length, reach, cube, away) for cube in live),
        )

    def one_face(panels: tuple[tuple[Panel, ...], ...], at_least: float = 0) -> Version:
        return Version((Section(title, "The cube", sum(panels, ())),), at_least)

    def two_faces(panels: tuple[tuple[Panel, ...], ...], at_least: float = 0) -> Version:
        subtitles = ("Take points", "Gammon prices")
        return Version(tuple(Section(title, *pair) for pair in zip(subtitles, panels, strict=True)), at_least)

    reach, wide = min(length, CUBE_REACH), min(length, _WIDE_REACH)
    first, both = tables(reach, (1,)), tables(reach, (1, 2))
    versions = []
    if length <= _LONGEST_WITH_FORMULA and (reminder := reminder_panel(project, length)):
        versions += [one_face((*both, (reminder,)), 10), one_face((*first, (reminder,)), 7.5)]
    if wide > reach:
        versions.append(one_face(tables(wide, (1,)), 9))
    versions += [one_face(both, 9), one_face(first), two_faces(both, 7), two_faces(first)]
    return (*versions, one_face(tables(reach, (1,), away=False)))


def _one_point_front(title: str, table: EquityTable) -> Part:
    figure = equity_figure(table, Score(1, 1), 1 if table.unequal else 0)
    chance = note(figure.remark) if figure.cell.text == EMPTY else Prose(f"{figure.cell.text}%", style="display")
    advice = panel(
        "Double match point",
        Prose("One game decides the match, so there is nothing to double for.", "No cube."),
        Prose("A gammon wins no more and loses no more: its price is 0.", "No gammons."),
        Prose("Choose the move that wins most often, however badly it may lose.", "Play to win."),
    )
    return only(Section(title, "Your winning chance", (panel("", chance, *_unequal(table)), advice)))


def _unequal(table: EquityTable) -> tuple[Prose, ...]:
    return (note(_UNEQUAL, "Unequal players."),) if table.unequal else ()
