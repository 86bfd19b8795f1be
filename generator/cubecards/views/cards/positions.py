"""What a set's flash cards and its quiz say, and in which order."""

from dataclasses import dataclass, replace
from hashlib import sha256

from cubecards.ask.sets import SolvedSet
from cubecards.maths.met.table import EquityTable
from cubecards.maths.position import Position
from cubecards.views.cards.card import DEEPEST_BAND, Table, plain_grid
from cubecards.views.grid import Cell, Grid, Heading
from cubecards.views.position_answer import PositionAnswer, chances_headings, solved_answer


@dataclass(frozen=True)
class Problem:
    number: int
    """Its place in the set, which is for the back alone."""
    position: Position
    answer: PositionAnswer


def problems(solved: SolvedSet, table: EquityTable) -> list[Problem]:
    """Shuffled, since a set is worst first or in families. The positions alone decide the order."""
    shuffled = sorted(solved.positions, key=lambda each: sha256(each.entry.key.encode()).digest())
    return [Problem(each.number, each.position, solved_answer(each, table)) for each in shuffled]


def chances_tables(answer: PositionAnswer) -> list[Table]:
    """With backgammons, and then without, for a narrow card."""
    rows = [Heading(side.who) for side in answer.chances]
    cells = ([Cell(side.wins), Cell(side.gammons), Cell(side.backgammons)] for side in answer.chances)
    grid = plain_grid(rows, map(Heading, chances_headings()), cells)
    return [Table(each, corner="%") for each in (grid, grid.part(range(2), range(2)))]


def score_map_table(grid: Grid) -> Table:
    """The position's own score is boxed. The legend is set apart."""

    def printed(cell: Cell) -> Cell:
        return cell._replace(level=cell.strong, band=DEEPEST_BAND if cell.band < 0 else cell.band)

    cells = tuple(tuple(map(printed, row)) for row in grid.cells)
    return Table(replace(grid, cells=cells, legend=()), centred=True)
