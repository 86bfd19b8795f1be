"""Paying in whole or half points, in words."""

from fractions import Fraction

from cubecards.maths.rounding import Number
from cubecards.maths.settling.payment import Condition, Dice, Throw, throw_for
from cubecards.views.figures import alternatives, exact, money
from cubecards.views.settling import Terms
from cubecards.words.settling import say


def throw_words(value: Number, terms: Terms) -> list[str]:
    throw = throw_for(value, terms.step)
    if throw is None:
        return []
    pays = say("they_pay" if value > 0 else "you_pay")
    fair = "exactly the fair value" if throw.average == abs(value) else "as near as 36 rolls allow"
    return [throw_heading(terms), throw_sentence(throw, pays, terms), f"That averages {exact(throw.average)}, {fair}."]


def throw_heading(terms: Terms) -> str:
    return say("throw_heading", points="whole" if terms.whole_points else "half")


def throw_sentence(throw: Throw, pays: str, terms: Terms) -> str:
    def amount(points: Fraction) -> str:
        whole, half = divmod(points, 1)
        figure = " ".join(str(part) for part in (whole, half) if part)
        cash = f" ({money(points * terms.stake, terms.currency)})" if terms.stake else ""
        return f"{figure}{cash}" if points else "nothing"

    blanks = {"pays": pays, "Pays": capital(pays), "if_met": amount(throw.if_met), "otherwise": amount(throw.otherwise)}
    return say("throw" if throw.if_met else "throw_unless", condition=condition_words(throw.condition), **blanks)


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def condition_words(condition: Condition) -> str:
    dice, totals, least = condition
    faces = alternatives([str(face) for face in range(min(least or 6, 6), 7)])
    sums = [" or ".join(map(str, totals)), least and f"{least} or more"]
    return {
        Dice.DOUBLE: "the roll is a double",
        Dice.ODD_TOTAL: "the total is odd",
        Dice.EITHER_DIE_FROM: f"either die shows a {faces}",
        Dice.BOTH_DICE_FROM: "the roll is 6-6" if least == 6 else f"both dice show a {faces}",
        Dice.TOTAL: f"the total is {', or '.join(str(part) for part in sums if part)}",
    }[dice]
