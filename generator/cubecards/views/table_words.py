"""What a table or a formula says of itself, in the edition's language. The table keeps the English, for data files."""

from cubecards.language import _, content, current_language
from cubecards.maths.met.formula import Formula
from cubecards.maths.met.message import Message
from cubecards.maths.met.table import EquityTable
from cubecards.maths.score import Score


def table_title(table: EquityTable | Formula) -> str:
    return translated(table.title)


def table_credit(table: EquityTable) -> str:
    return translated(table.credit)


def table_description(table: EquityTable) -> str:
    return translated(table.description)


def table_remark(table: EquityTable, score: Score) -> str:
    """Why a figure is missing or out of range, if the table says."""
    return translated(table.remarks.get(score, ""))


def translated(text: str) -> str:
    if not isinstance(text, Message):
        return content(text)
    return _(text.english, **{name: _gap(gap) for name, gap in text.gaps.items()})


def _gap(gap: object) -> object:
    if isinstance(gap, tuple):
        return ", ".join(map(translated, gap))
    if isinstance(gap, float):
        return f"{gap:g}".replace(".", current_language().decimal_sign)
    return translated(gap) if isinstance(gap, str) else gap
