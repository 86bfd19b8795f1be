"""A chouette's accounts, in words."""

from fractions import Fraction

from cubecards.language import N_, _, ngettext
from cubecards.maths.settling.chouette import Account, Chouette, Holder, Player
from cubecards.maths.settling.payment import Throw, throw_for
from cubecards.views.figures import money, number
from cubecards.views.payment import throw_sentence
from cubecards.views.settling import Terms

# Translators: {payer}, {payee} and {name} are people. {amount} is money, or as in "2 points".
_BETWEEN_TWO = N_("{payer} pays {payee} {amount}.")
_FROM_THE_BOX = N_("The box pays {payee} {amount}.")
_TO_THE_BOX = N_("{payer} pays the box {amount}.")
# The amount stands apart from the name: "pays Player 1 1/2" would be misread.
_THROWS = {
    _BETWEEN_TWO: (
        N_("{payer} pays {if_met} to {payee} if {condition}, else {otherwise}."),
        N_("Nobody pays if {condition}, else {payer} pays {otherwise} to {payee}."),
    ),
    _FROM_THE_BOX: (
        N_("The box pays {if_met} to {payee} if {condition}, else {otherwise}."),
        N_("Nobody pays if {condition}, else the box pays {otherwise} to {payee}."),
    ),
    _TO_THE_BOX: (
        N_("{payer} pays the box {if_met} if {condition}, else {otherwise}."),
        N_("Nobody pays if {condition}, else {payer} pays the box {otherwise}."),
    ),
}


def who_pays(chouette: Chouette, terms: Terms) -> list[str]:
    """Each player's payment, the box's total, and then the shares of any partners."""
    payments, shares = chouette.payments(terms.stake or Fraction(1), terms.whole_points)
    net, box = sum(shares, Fraction(0)), _box_name(chouette)
    sharers = zip(chouette.box, shares, strict=True) if net and shares[1:] else ()
    return [
        *(_payment(each.player.name, box, paid, terms) for each, paid in zip(chouette.accounts, payments, strict=True)),
        _in_all(box, net, terms),
        *(_share(name, share, terms) for name, share in sharers),
    ]


def unturned(chouette: Chouette) -> list[str]:
    """The sums count each double that is right, though nobody has made it."""
    due = [each.player.name for each in chouette.accounts if each.settlement and each.settlement.decision.double_gains]
    names = ", ".join(due)
    if not due:
        return []
    if chouette.box_on_roll:
        return [_("These sums count a double that nobody has made yet: the box should double {names}.", names=names)]
    return [
        ngettext(
            "These sums count a double that nobody has made yet: {names} should double the box.",
            "These sums count doubles that nobody has made yet: {names} should double the box.",
            len(due),
            names=names,
        )
    ]


def throws(chouette: Chouette, terms: Terms) -> list[str]:
    """A throw for each account that needs one."""

    def sentence(account: Account, throw: Throw) -> str:
        payment, names = _parties(account.player.name, _box_name(chouette), account.points > 0)
        return throw_sentence(throw, _THROWS[payment], terms, **names)

    return [sentence(each, throw) for each in chouette.accounts if (throw := throw_for(each.points, terms.step))]


def holder_words(chouette: Chouette, player: Player) -> str:
    cube, box = player.cube, _box_name(chouette)
    match player.holder:
        case Holder.BOX if not box:
            # Translators: the value of a cube, and who owns it.
            return _("{cube} with the box", cube=cube)
        case Holder.BOX | Holder.PLAYER:
            # Translators: the value of a cube, and who owns it.
            return _("{cube} with {name}", cube=cube, name=box if player.holder is Holder.BOX else player.name)
        case Holder.CENTRE:
            return _("{cube} centred", cube=cube)
        case Holder.DROPPED:
            # Translators: the player passed a double when the cube was on {cube}.
            return _("dropped at {cube}", cube=cube)
        case Holder.CASHED:
            # Translators: the box passed the player's double when the cube was on {cube}.
            return _("cashed at {cube}", cube=cube)


def doubt_words(chouette: Chouette) -> list[str]:
    """Empty if no account is an estimate."""
    doubts = [found.doubt.value for found in chouette.settlements if found.doubt]
    points = number(max([0.01, *doubts]))
    return [_("These are estimates: an account may be out by about {points} points.", points=points)] if doubts else []


def _payment(player: str, box: str, received: Fraction, terms: Terms) -> str:
    if received:
        payment, names = _parties(player, box, received > 0)
        return _(payment, amount=_amount(received, terms), **names)
    if box:
        return _("{name} and {other} are even.", name=player, other=box)
    return _("{name} and the box are even.", name=player)


def _in_all(box: str, net: Fraction, terms: Terms) -> str:
    gaps = {"name": box, "amount": _amount(net, terms)}
    if net > 0:
        return _("In all, {name} wins {amount}.", **gaps) if box else _("In all, the box wins {amount}.", **gaps)
    if net < 0:
        return _("In all, {name} loses {amount}.", **gaps) if box else _("In all, the box loses {amount}.", **gaps)
    return _("In all, {name} is even.", name=box) if box else _("In all, the box is even.")


def _share(name: str, share: Fraction, terms: Terms) -> str:
    if not share:
        return _("{name} has no share to win or pay.", name=name)
    gaps = {"name": name, "amount": _amount(share, terms)}
    # Translators: "it" is what the box wins or loses in all.
    return _("{name} wins {amount} of it.", **gaps) if share > 0 else _("{name} pays {amount} of it.", **gaps)


def _amount(value: Fraction, terms: Terms) -> str:
    if terms.stake:
        return money(abs(value), terms.currency)
    if terms.whole_points:
        return ngettext("{n} point", "{n} points", int(abs(value)))
    return _("{points} points", points=number(abs(value)))


def _box_name(chouette: Chouette) -> str:
    """Empty where partners share it."""
    return "" if chouette.box[1:] else chouette.box[0]


def _parties(player: str, box: str, box_pays: bool) -> tuple[str, dict[str, str]]:
    """The message for a payment between them, and its names."""
    if box_pays:
        return _BETWEEN_TWO if box else _FROM_THE_BOX, {"payer": box, "payee": player}
    return _BETWEEN_TWO if box else _TO_THE_BOX, {"payer": player, "payee": box}
