"""The card for a match to N: your chance on the front, the cube on the back."""

from cubecards.maths.met.table import EquityTable
from cubecards.maths.score import Score
from cubecards.project.project import Project
from cubecards.views.cards.bearoffs import shots_part
from cubecards.views.cards.card import Block, Card, Panel, Part, Prose, Section, Version, note, only, panel
from cubecards.views.cards.formulas import reminder_panel
from cubecards.views.cards.score_tables import equity_blocks, gammon_price_panel, take_point_panel
from cubecards.views.equities import equity_figure

CUBE_REACH = 7
"""Every card has the cube's figures from this many points away."""
_WIDE_REACH = 11
_LONGEST_WITH_DECIMALS = 15
_LONGEST_WITH_FORMULA = 5


def match_card(project: Project, table: EquityTable | None, length: int) -> Card:
    title, table = f"Match to {length}", table or project.table()
    kind = "formula" if table.kind == "formula" else "table"
    if length == 1:
        parts = (_one_point_front(title, table), shots_part(title, "Shots", settling=False))
    else:
        parts = (_equities(title, length, table), _cube(project, title, length, table))
    credit = " ".join(f"{table.credit} {table.notice}".split())
    source = f"{table.title} {kind}{', unequal players' * table.unequal}"
    return Card(title, source, parts, credit)


def _equities(title: str, length: int, table: EquityTable) -> Part:
    def version(blocks: tuple[Block, ...], at_least: float = 0, *more: Panel) -> Version:
        panels = (panel("", *blocks, *_unequal(table)), *more)
        return Version((Section(title, "Your winning chance, %", panels),), at_least)

    whole = (version(equity_blocks(table, length, 0)), version(equity_blocks(table, length, 0, away=False)))
    if min(length, table.length) > _LONGEST_WITH_DECIMALS:
        return whole
    decimals = equity_blocks(table, length, 1)
    return (version(decimals, 7.75, *_reading(length, table)), version(decimals, 7.75), *whole)


def _reading(length: int, table: EquityTable) -> list[Panel]:
    """One cell in words, to show which way the table is read."""
    mine, theirs = max(1, length // 2), length // 5
    score = Score.from_points(mine, theirs, length)
    cell = equity_figure(table, score).cell
    if not table.in_range(score):
        return []
    lead = f"Ahead {mine}–{theirs}{' in the Crawford game' if score.crawford else ''},"
    return [panel("", Prose(f"you win the match {cell.text}% of the time.", lead, "aside"))]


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
    priced = (first[0], both[1])
    if length <= _LONGEST_WITH_FORMULA and (reminder := reminder_panel(project, length)):
        versions.append(one_face((*priced, (reminder,)), 7.5))
    if wide > reach:
        versions.append(one_face(tables(wide, (1,)), 8))
    versions += [one_face(both, 9), one_face(priced, 7), one_face(first, 7), two_faces(both, 7), two_faces(first)]
    return (*versions, one_face(tables(reach, (1,), away=False)))


def _one_point_front(title: str, table: EquityTable) -> Part:
    figure = equity_figure(table, Score(1, 1), 1 if table.unequal else 0)
    chance = note(figure.remark) if figure.cell.empty else Prose(f"{figure.cell.text}%", style="display")
    advice = panel(
        "Double match point",
        Prose("One game decides the match, so doubling changes nothing.", "No cube."),
        Prose("A gammon wins no more than a single game, and costs no more.", "No gammons."),
        Prose("Choose the move that wins most often, however badly it may lose.", "Play to win."),
    )
    return only(Section(title, "Your winning chance", (panel("", chance, *_unequal(table)), advice)))


def _unequal(table: EquityTable) -> tuple[Prose, ...]:
    if not table.unequal:
        return ()
    level = [chance for needs in range(1, table.length + 1) if (chance := table.find(Score(needs, needs))) is not None]
    edge = 2 * sum(level) - len(level)
    whose = "the stronger player" if edge > 0 else "the weaker player" if edge < 0 else "the player in the table’s rows"
    return (note(f"You are {whose}: the figures do not hold from the other side.", "Unequal players."),)
