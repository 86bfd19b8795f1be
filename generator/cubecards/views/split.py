"""A division of two prizes, in words."""

from cubecards.language import _
from cubecards.maths.settling.prizes import Split
from cubecards.views.figures import money, percent


def split_answer(split: Split, currency: str) -> list[str]:
    mine, theirs, certain, shared = (
        money(amount, currency) for amount in (split.mine, split.theirs, split.second, split.first - split.second)
    )
    return [
        _("You take {mine} and your opponent {theirs}.", mine=mine, theirs=theirs),
        _(
            "Each has {certain} for certain. Of the other {shared}, you get {chance}%: "
            "your chance of winning the match.",
            certain=certain,
            shared=shared,
            chance=percent(split.equity.chance, 2),
        ),
    ]
