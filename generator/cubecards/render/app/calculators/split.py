"""The prize split."""

from cubecards.language import N_
from cubecards.render.app.calculator import Calculator, score_fields
from cubecards.render.app.figures import table_figures

SPLIT = Calculator(
    "split",
    N_("Split the prizes"),
    N_("A fair division of two prizes at any match score, to the cent."),
    N_("A fair deal at any score."),
    score_fields,
    table_figures,
)
