"""What a game is worth, as the cells, columns and notes that every settlement table shares."""

from fractions import Fraction

from cubecards.language import N_, _
from cubecards.maths.cube import Owner
from cubecards.views.figures import band, number
from cubecards.views.grid import Cell, Heading

SIGNS = N_("Plus: your opponent pays you. Minus: you pay.")
# Translators: {row} and {column} are a table's headings, such as “60% wins” and “your cube”.
PER_POINT_SAYS = N_("With {row} and {column}: the game is worth about {cell} to you for each point on the cube.")
_HEADINGS = {
    Owner.ME: (N_("Yours"), N_("your cube")),
    Owner.CENTRE: (N_("Centred"), N_("a centred cube")),
    Owner.OPPONENT: (N_("Theirs"), N_("your opponent’s cube")),
}
OWNERS = tuple(_HEADINGS)


def owner_heading(owner: Owner) -> Heading:
    text, words = _HEADINGS[owner]
    return Heading(_(text), words=_(words), key=owner)


def value_cell(value: Fraction | float, cube: int = 1, places: int = 2, strong: bool = False) -> Cell:
    return Cell(number(value, places, signed=True), band(value / cube, 0, Fraction(1, 3)), strong=strong)
