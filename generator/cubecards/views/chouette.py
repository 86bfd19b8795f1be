"""A chouette's accounts, in words."""

from fractions import Fraction

from cubecards.language import N_, _
from cubecards.maths.analysis import Method
from cubecards.maths.cube.outcomes import Outcomes
from cubecards.maths.dice import ROLLS
from cubecards.maths.position import Position
from cubecards.maths.settling.chouette import Account, Chouette
from cubecards.maths.settling.fracture import Scenario
from cubecards.maths.settling.last_shot import LastShot
from cubecards.maths.settling.payment import throw_for
from cubecards.maths.settling.settlement import Agreed, LastRoll, Pips, Settlement
from cubecards.views.actions import action_words
from cubecards.views.figures import count, money, number, percent, short
from cubecards.views.house_rules import money_rules_words
from cubecards.views.last_roll import worded
from cubecards.views.payment import throw_heading, throw_sentence
from cubecards.views.settling import Terms
from cubecards.views.situation import assumptions
from cubecards.words import race
from cubecards.words.chouette import say

_THROWS = (
    N_("{payer} pays {payee} {if_met} if {condition}, else {otherwise}."),
    N_("Nobody pays if {condition}, else {payer} pays {payee} {otherwise}."),
)


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def who_pays(chouette: Chouette, terms: Terms) -> list[str]:
    def amount(value: Fraction) -> str:
        if terms.stake:
            return money(abs(value), terms.currency)
        return count(int(abs(value)), "point") if terms.whole_points else f"{number(abs(value))} points"

    def result(value: Fraction) -> str:
        return "wins" if value > 0 else "loses" if value else "even"

    payments, shares = chouette.payments(terms.stake or Fraction(1), terms.whole_points)
    sentences = []
    for account, paid in zip(chouette.accounts, payments, strict=True):
        payer, payee = _payer_and_payee(chouette, account, paid > 0)
        sentences.append(capital(say("pays" if paid else "even", payer=payer, payee=payee, amount=amount(paid))))
    net = sum(shares, Fraction(0))
    sentences.append(say(f"box_{result(net)}", box=_box(chouette), amount=amount(net)))
    if net and shares[1:]:
        for name, share in zip(chouette.box, shares, strict=True):
            sentences.append(say(f"share_{result(share)}", name=name, amount=amount(share)))
    return sentences


def unturned(chouette: Chouette) -> list[str]:
    """The sums count each double that is right, though nobody has made it."""
    due = [each for each in chouette.accounts if each.settlement and each.settlement.decision.double_gains]
    names = ", ".join(account.player.name for account in due)
    if chouette.box_on_roll:
        said = _("These sums count a double that nobody has made yet: the box should double {names}.", names=names)
    else:
        said = _("These sums count a double that nobody has made yet: {names} should double the box.", names=names)
    return [said] if due else []


def account_rows(chouette: Chouette, terms: Terms) -> list[list[str]]:
    """With the headings first, and the box and the sum last."""

    def row(account: Account) -> list[str]:
        player, settlement = account.player, account.settlement
        cube = say(f"cube_{player.holder}", cube=player.cube, name=player.name, box=_box(chouette))
        played = settlement and not isinstance(settlement.game, Agreed)
        return [player.name, cube, action_words(settlement.decision) if settlement and played else ""]

    rows = [
        ["", "Cube", f"{'Box' if chouette.box_on_roll else 'Team'} on roll"],
        *map(row, chouette.accounts),
        *([name, "", ""] for name in (*chouette.box, "Sum")),
    ]
    columns = [("Points", Fraction(1), 0 if terms.whole_points else 2)]
    if terms.stake:
        columns.append(("Amount", terms.stake, 2))
    for heading, stake, places in columns:
        players, box = chouette.payments(stake, terms.whole_points)
        figures = [number(value, places, signed=True) for value in (*players, *box, sum(players + box, Fraction(0)))]
        rows = [[*row, figure] for row, figure in zip(rows, [heading, *figures], strict=True)]
    return rows


def throws(chouette: Chouette, terms: Terms) -> list[str]:
    """A throw for each account that needs one."""
    lines = [
        capital(throw_sentence(throw, _THROWS, terms, payer=payer, payee=payee))
        for account in chouette.accounts
        if (throw := throw_for(account.points, terms.step))
        for payer, payee in [_payer_and_payee(chouette, account, account.points > 0)]
    ]
    if lines and terms.whole_points:
        return [f"{say('rounded')} To be fair on average instead, throw two dice for each.", *lines]
    return [throw_heading(terms), *lines] if lines else []


def game_words(chouette: Chouette) -> list[str]:
    """What was settled, so that a slip in the question shows."""
    if not chouette.settlements:
        return []
    first = chouette.settlements[0]
    lines = [_game(first, "The box" if chouette.box_on_roll else "The team"), *assumptions(first)]
    if first.doubt:
        worst = max(found.doubt.value for found in chouette.settlements if found.doubt)
        lines.append(say("estimates", points=number(max(worst, 0.01))))
    elif first.method is Method.EXACT and isinstance(first.game, Position):
        lines.append(race.say("exact"))
    if isinstance(first.game, Position):
        lines.append(say("own_games"))
    return lines if isinstance(first.game, Agreed) else [*lines, money_rules_words(first.rules)]


def _game(settlement: Settlement, roller: str) -> str:
    wins = percent(settlement.win_chance or 0)
    match settlement.game:
        case LastRoll(kind, rolls):
            return (
                f"{roller} is on roll, with {count(rolls, 'winning roll')} of {ROLLS} ({worded(kind).title.lower()})."
            )
        case LastShot(hitters, off):
            return f"{roller} has the last shot: {hitters} of {ROLLS} hit, against {count(off, 'checker')} off."
        case Position(mine, theirs, dice=dice):
            turn = f"has rolled {dice.high}-{dice.low}" if dice else "is on roll"
            return f"{roller} {turn}, with {count(sum(mine), 'pip')} against {sum(theirs)}, and wins {wins}% of games."
        case Pips(mine, theirs):
            return f"{roller} is on roll, with {count(mine, 'pip')} against {theirs}, and wins about {wins}% of games."
        case Outcomes(gammon_wins=won, gammon_losses=lost):
            gammons = f", {percent(won)}% with a gammon, and is gammoned in {percent(lost)}%" if won or lost else ""
            return f"Understood as a chance: {roller.lower()} is on roll, and wins {wins}% of games{gammons}."
        case Scenario(title=title):
            return f"{roller} is on roll in “{title}”. The accounts are as good as its estimates."
        case Agreed(value):
            return f"{roller} is agreed to be worth {short(value, 4)} for each point on the cube, which is not turned."


def _box(chouette: Chouette) -> str:
    return say("the_box") if chouette.box[1:] else chouette.box[0]


def _payer_and_payee(chouette: Chouette, account: Account, box_pays: bool) -> tuple[str, str]:
    return (_box(chouette), account.player.name) if box_pays else (account.player.name, _box(chouette))
