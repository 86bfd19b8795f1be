"""A division of two prizes, in words."""

from cubecards.maths.settling.prizes import Split
from cubecards.views.figures import money, percent
from cubecards.words.split import say


def split_answer(split: Split, currency: str) -> list[str]:
    mine, theirs, certain, shared = (
        money(amount, currency) for amount in (split.mine, split.theirs, split.second, split.first - split.second)
    )
    chance = percent(split.equity.chance, 2)
    return [say("shares", mine=mine, theirs=theirs), say("why", certain=certain, shared=shared, chance=chance)]
