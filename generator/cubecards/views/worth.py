"""What a game is worth, as the cells, columns and notes that every settlement table shares."""

from fractions import Fraction

from cubecards.maths.cube import Owner
from cubecards.views.figures import band, number
from cubecards.views.grid import Cell, Heading

SIGNS = "Plus: your opponent pays you. Minus: you pay."
PER_POINT_SAYS = "With {row} and {column}: the game is worth about {cell} to you for each point on the cube."
OWNERS = {
    Owner.ME: Heading("Yours", words="your cube", key=Owner.ME),
    Owner.CENTRE: Heading("Centred", words="a centred cube", key=Owner.CENTRE),
    Owner.OPPONENT: Heading("Theirs", words="your opponent’s cube", key=Owner.OPPONENT),
}


def value_cell(value: Fraction | float, cube: int = 1, places: int = 2, strong: bool = False) -> Cell:
    return Cell(number(value, places, signed=True), band(value / cube, 0, Fraction(1, 3)), strong=strong)
