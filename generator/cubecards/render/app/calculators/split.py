"""The prize split."""

from cubecards.render.app.calculator import Calculator, score_fields
from cubecards.render.app.figures import table_figures

SPLIT = Calculator(
    "split",
    "Split the prizes",
    "A fair division of two prizes at any match score, to the cent.",
    "A fair deal at any score.",
    score_fields,
    table_figures,
)
