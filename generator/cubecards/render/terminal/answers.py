"""Settlements and chouettes as objects for a script."""

from cubecards.formats.positions import write_xgid
from cubecards.maths.position import Position
from cubecards.maths.settling.chouette import Chouette
from cubecards.maths.settling.payment import throw_for
from cubecards.maths.settling.settlement import Settlement
from cubecards.views import settling
from cubecards.views.last_roll import ACTION_NAMES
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
    }
    if isinstance(game, Position):
        answer |= {
            "on_roll": game.seat,
            "pending": game.offer,
            "play": settling.play_words(settlement.plays[0]) if settlement.plays else None,
            "xgid": write_xgid(game),
        }
    if settlement.table:
        return answer | {"table": settlement.table.name}
    throw = throw_for(settlement.value, terms.step)
    sign = 1 if settlement.value > 0 else -1
    return answer | {
        "amount": terms.stake and settlement.value * terms.stake,
        "throw": throw
        and {
            "condition": condition_words(throw.condition),
            "rolls": throw.condition.rolls,
            "if_met": sign * throw.if_met,
            "otherwise": sign * throw.otherwise,
            "average": sign * throw.average,
        },
    }


def chouette_json(chouette: Chouette, terms: Terms) -> dict[str, object]:
    amounts = chouette.payments(terms.stake) if terms.stake else [None] * (len(chouette.accounts) + 1)
    players = [
        {
            "name": account.player.name,
            "points": account.points,
            "amount": amount,
            "cube": account.player.cube,
            "owner": account.player.holder,
            "action": ACTION_NAMES[account.settlement.action],
        }
        for account, amount in zip(chouette.accounts, amounts[:-1], strict=True)
    ]
    return {
        "on_roll": "box" if chouette.box_on_roll else "team",
        "box": {"name": chouette.box, "points": chouette.box_points, "amount": amounts[-1]},
        "players": players,
    }
