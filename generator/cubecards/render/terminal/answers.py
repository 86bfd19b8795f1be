"""Settlements and chouettes as objects for a script."""

from fractions import Fraction

from cubecards.formats.positions import write_xgid
from cubecards.maths.analysis import Method
from cubecards.maths.bearoff.counts import isight
from cubecards.maths.position import Position
from cubecards.maths.rounding import Number, total
from cubecards.maths.settling.chouette import Chouette
from cubecards.maths.settling.last_shot import LastShot
from cubecards.maths.settling.payment import throw_for
from cubecards.maths.settling.settlement import Game, LastRoll, Pips, Settlement
from cubecards.views import settling
from cubecards.views.actions import ACTION_NAMES
from cubecards.views.figures import listed
from cubecards.views.payment import condition_words
from cubecards.views.settling import Terms


def settlement_json(settlement: Settlement, terms: Terms) -> dict[str, object]:
    decision, game = settlement.decision, settlement.game
    answer: dict[str, object] = {
        "match_equity" if settlement.table else "points": settlement.value,
        "exact": None if settlement.exact is None else str(settlement.exact),
        "no_double": decision.no_double,
        "double_take": decision.double_take,
        "double_pass": decision.double_pass,
        "beavered": settlement.beavered,
        "action": ACTION_NAMES[settlement.action],
        "take_and_pass_tie": decision.take_and_pass_tie,
        "win_chance": settlement.win_chance,
        "cube": settlement.cube.value,
        "owner": settlement.cube.owner,
        "method": settlement.method,
        "likely_error": settlement.doubt and settlement.doubt.value,
        **_understood(game),
    }
    if settlement.outcomes:
        answer |= {name: chance for name, chance in vars(settlement.outcomes).items() if name != "wins"}
    if isinstance(game, Position):
        answer["judged_by"] = settlement.judged_by
        answer["play"] = settling.play_notation(settlement.plays[0]) if settlement.plays else None
    if settlement.table:
        return answer | {"table": settlement.table.name}
    return answer | {"amount": terms.stake and settlement.value * terms.stake, "throw": _throw(settlement.value, terms)}


def chouette_json(chouette: Chouette, terms: Terms) -> dict[str, object]:
    """Points are unrounded, unless they are to be whole."""
    fair = [account.points for account in chouette.accounts]
    shares = [chouette.box_points / len(chouette.box)] * len(chouette.box)
    points = chouette.payments(whole_points=True) if terms.whole_points else (fair, shares)
    amounts = chouette.payments(terms.stake, terms.whole_points) if terms.stake else None
    players = [
        {
            "name": account.player.name,
            "points": points[0][place],
            "fair": account.points,
            "amount": amounts and amounts.players[place],
            "cube": account.player.cube,
            "owner": account.player.holder,
            "action": account.settlement and ACTION_NAMES[account.settlement.action],
            "throw": _throw(account.points, terms),
            "likely_error": account.settlement and account.settlement.doubt and account.settlement.doubt.value,
        }
        for place, account in enumerate(chouette.accounts)
    ]
    first = next(iter(chouette.settlements), None)
    return {
        "on_roll": "box" if chouette.box_on_roll else "team",
        "box": {"name": listed(chouette.box), "points": -total(points[0]), "amount": amounts and sum(amounts.box)},
        "shares": [
            {"name": name, "points": points[1][place], "amount": amounts and amounts.box[place]}
            for place, name in enumerate(chouette.box)
        ],
        "players": players,
        "method": first.method if first else Method.EXACT,
        "judged_by": first and first.judged_by,
        "win_chance": first and first.win_chance,
    }


def _understood(game: Game) -> dict[str, object]:
    match game:
        case Position():
            counts = isight(game.mine, game.theirs)
            chance = min(max(counts.chance / 100, Fraction(0)), Fraction(1))
            return {
                "on_roll": game.seat,
                "pending": game.offer,
                "xgid": write_xgid(game),
                "pips": [sum(game.mine), sum(game.theirs)],
                "isight": None if game.contact else {"counts": counts, "chance": chance},
            }
        case Pips():
            return {"pips": game}
        case LastRoll(wins=rolls) | LastShot(hitters=rolls):
            return {"rolls": rolls}
    return {}


def _throw(value: Number, terms: Terms) -> dict[str, object] | None:
    throw, sign = throw_for(value, terms.step), 1 if value > 0 else -1
    if throw is None:
        return None
    return {
        "condition": condition_words(throw.condition),
        "rolls": throw.condition.rolls,
        "if_met": sign * throw.if_met,
        "otherwise": sign * throw.otherwise,
        "average": sign * throw.average,
    }
