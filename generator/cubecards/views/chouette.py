"""A chouette's accounts, in words."""

from fractions import Fraction

from cubecards.maths.settling.chouette import Chouette, Holder, Player
from cubecards.views.figures import money, number
from cubecards.views.last_roll import action_words
from cubecards.views.settling import Terms


def who_pays(chouette: Chouette, terms: Terms) -> list[str]:
    def amount(value: Fraction) -> str:
        return money(value, terms.currency) if terms.stake else f"{number(value)} points"

    box = chouette.box
    *payments, net = chouette.payments(terms.stake or Fraction(1))
    sentences = []
    for account, paid in zip(chouette.accounts, payments, strict=True):
        payer, payee = (box, account.player.name) if paid > 0 else (account.player.name, box)
        sentences.append(f"{payer} pays {payee} {amount(abs(paid))}" if paid else f"{payer} and {payee} are even")
    sentences.append(
        f"In all, {box} {'wins' if net > 0 else 'loses'} {amount(abs(net))}" if net else f"In all, {box} is even"
    )
    return [sentence.removesuffix(".") + "." for sentence in sentences]


def account_rows(chouette: Chouette, terms: Terms) -> list[list[str]]:
    """With the headings first, and the box and the sum last."""
    box = chouette.box
    rows = [
        ["", "Cube", f"{'Box' if chouette.box_on_roll else 'Team'} on roll"],
        *([a.player.name, _cube_words(a.player, box), action_words(a.settlement.decision)] for a in chouette.accounts),
        [box, "", ""],
        ["Sum", "", ""],
    ]
    columns = {"Points": Fraction(1), **({"Amount": terms.stake} if terms.stake else {})}
    for heading, stake in columns.items():
        values = chouette.payments(stake)
        figures = [number(value, signed=True) for value in (*values, sum(values, Fraction(0)))]
        rows = [[*row, figure] for row, figure in zip(rows, [heading, *figures], strict=True)]
    return rows


def _cube_words(player: Player, box: str) -> str:
    holders = {Holder.PLAYER: f"with {player.name}", Holder.BOX: f"with {box}", Holder.CENTRE: "centred"}
    return f"{player.cube} {holders[player.holder]}"
