"""Paying in whole or half points, in words."""

from fractions import Fraction

from cubecards.language import N_, _, pgettext
from cubecards.maths.rounding import Number
from cubecards.maths.settling.payment import Condition, Dice, Throw, throw_for
from cubecards.views.figures import alternatives, exact, money
from cubecards.views.settling import Terms

Wordings = tuple[str, str]
"""Who pays whom: if the throw's condition calls for a payment, and if it lets the payer off."""

_TO_YOU = (
    # Translators: {if_met} and {otherwise} are points, as in 1 1/2 (€7.50). {condition} is as "the total is odd".
    N_("Your opponent pays you {if_met} if {condition}, else {otherwise}."),
    N_("Nobody pays if {condition}, else your opponent pays you {otherwise}."),
)
_FROM_YOU = (
    N_("You pay your opponent {if_met} if {condition}, else {otherwise}."),
    N_("Nobody pays if {condition}, else you pay your opponent {otherwise}."),
)


def throw_words(value: Number, terms: Terms) -> list[str]:
    """Empty where a plain payment is as near. Only the terminal shows the last line."""
    throw = throw_for(value, terms.step)
    if throw is None:
        return []
    sentence = throw_sentence(throw, _TO_YOU if value > 0 else _FROM_YOU, terms)
    fair = "exactly the fair value" if throw.average == abs(value) else "as near as 36 rolls allow"
    return [throw_heading(terms), sentence, f"That averages {exact(throw.average)}, {fair}."]


def throw_heading(terms: Terms) -> str:
    if terms.whole_points:
        return _("To settle in whole points, throw two dice.")
    return _("To settle in half points, throw two dice.")


def throw_sentence(throw: Throw, wordings: Wordings, terms: Terms, /, **names: str) -> str:
    def amount(points: Fraction) -> str:
        if not points:
            # Translators: an amount, as in "You pay your opponent 1/2 if the total is odd, else nothing."
            return pgettext("amount", "nothing")
        figure = " ".join(str(part) for part in divmod(points, 1) if part)
        return f"{figure} ({money(points * terms.stake, terms.currency)})" if terms.stake else figure

    gaps = {"if_met": amount(throw.if_met), "otherwise": amount(throw.otherwise)}
    return _(wordings[not throw.if_met], condition=condition_words(throw.condition), **gaps, **names)


def condition_words(condition: Condition) -> str:
    dice, totals, least = condition
    faces = alternatives([str(face) for face in range(min(least or 6, 6), 7)])
    match dice:
        case Dice.DOUBLE:
            # Translators: it follows "if", and is about two dice.
            return _("the roll is a double")
        case Dice.ODD_TOTAL:
            # Translators: it follows "if", and is about two dice.
            return _("the total is odd")
        case Dice.EITHER_DIE_FROM:
            # Translators: it follows "if". One die is enough. {faces} is as in "5 or 6".
            return _("either die shows a {faces}", faces=faces)
        case Dice.BOTH_DICE_FROM:
            # Translators: it follows "if", and is about two dice.
            return _("the roll is 6-6") if least == 6 else _("both dice show a {faces}", faces=faces)
    sums = alternatives([str(total) for total in totals]) if totals else ""
    if not least:
        # Translators: it follows "if". {totals} is as in "7 or 11".
        return _("the total is {totals}", totals=sums)
    if totals:
        # Translators: it follows "if", as in "if the total is 3, or 9 or more".
        return _("the total is {totals}, or {least} or more", totals=sums, least=least)
    # Translators: it follows "if", and is about two dice.
    return _("the total is {least} or more", least=least)
