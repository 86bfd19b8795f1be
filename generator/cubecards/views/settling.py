"""A settlement in words: who pays whom, the cube action, and the working."""

from fractions import Fraction
from typing import NamedTuple

from cubecards.maths.bearoff import Play
from cubecards.maths.cube import Action, Owner
from cubecards.maths.dice import ROLLS
from cubecards.maths.position import CHECKERS, Offer, Position
from cubecards.maths.rounding import rounded
from cubecards.maths.settling.last_roll import gammons_count
from cubecards.maths.settling.payment import HALF_POINT, throw_for
from cubecards.maths.settling.settlement import LastRoll, Settlement, Value
from cubecards.views.board import cube_words, turn_words
from cubecards.views.figures import count, exact, money, number, percent, short
from cubecards.views.last_roll import house_rules_words

_READABLE_DENOMINATOR = ROLLS**3
_MOST_PLAYS = 5


class Terms(NamedTuple):
    """How the players pay."""

    stake: Fraction | None = None
    currency: str = ""
    step: Fraction = HALF_POINT


def headline(settlement: Settlement, terms: Terms) -> str:
    value = settlement.value
    if settlement.table:
        return f"Your chance of winning the match is {percent(value, 2)}%."
    owed = _owed(settlement) * (terms.stake or 1)
    if not rounded(owed, 2):
        return f"Nobody pays: the game is {'all but ' if value else ''}even."
    amount = money(owed, terms.currency) if terms.stake else _points(owed)
    return f"{_pays(value)} {amount}".removesuffix(".") + "."


def worth_words(settlement: Settlement, terms: Terms) -> str:
    """The value in full, where the headline does not already give it."""
    value = _owed(settlement)
    if settlement.table or not value or (not terms.stake and value == rounded(value, 2)):
        return ""
    figure = _points(value, 4)
    if isinstance(value, Fraction) and 1 < value.denominator <= _READABLE_DENOMINATOR:
        figure = f"{exact(value)} = {figure}"
    rate = ""
    if terms.stake:
        whole_cents = terms.stake == rounded(terms.stake, 2)
        rate = f", at {money(terms.stake, terms.currency) if whole_cents else short(terms.stake, 15)} a point"
    return f"The game is worth {figure} to {'you' if settlement.value > 0 else 'your opponent'}{rate}."


def action_sentence(settlement: Settlement) -> str:
    decision, double = settlement.decision, _double(settlement)
    if settlement.plays:
        best = [play_words(play) for play in settlement.plays if play.value == settlement.value]
        equal = f"; {count(len(best) - 1, 'other play')} would do as well" if best[1:] else ""
        return f"Play {best[0]}{equal}. The dice are rolled, so it is too late to double."
    if settlement.offer in (Offer.BEAVER, Offer.RACCOON):
        who = "You" if settlement.offer is Offer.BEAVER else "Your opponent"
        if settlement.accepted == settlement.refused:
            return f"{who} may take or pass the {settlement.offer}: the two are equal."
        return f"{who} should {'take' if settlement.value == settlement.accepted else 'pass'} the {settlement.offer}."
    if decision.doubled is None:
        return _why_no_double(settlement)
    answer = f"should {decision.answer.removeprefix('double, ')}"
    if decision.take_and_pass_tie and decision.answer is Action.DOUBLE_TAKE:
        answer = "may take or pass: the two are equal"
    if settlement.offer:
        wrong = f" The {double.lower()} was a mistake." if decision.no_double > decision.doubled else ""
        return f"Your opponent {answer}.{wrong}"
    if decision.action is Action.TOO_GOOD:
        return f"Too good to {double.lower()}: play on for the gammon."
    if decision.action is Action.NO_DOUBLE:
        equal = "; turning it is worth the same" if decision.no_double == decision.doubled else ""
        return f"No {double.lower()}: leave the cube where it is{equal}."
    return f"{double}, and your opponent {answer}."


def situation(settlement: Settlement) -> list[str]:
    """What was settled, so that a slip in the question shows."""
    game, cube = settlement.game, f"{cube_words(settlement.cube)}."
    if isinstance(game, LastRoll):
        lines = [
            f"You are on roll, with {count(game.wins, 'winning roll')} of {ROLLS}. {cube}",
            f"{game.kind.title}: {game.kind.at_stake}.",
        ]
    elif isinstance(game, Position):
        seat = f" (the {game.seat} player in the ID)" if game.seat else ""
        turn = turn_words(game) if game.dice or game.offer else ""
        cube = f"As it stood before the double: {cube.lower()}" if game.offer else cube
        lines = [f"You are the player on roll{seat}. {turn and turn + '.'}".rstrip(), cube]
        if game.score and settlement.table:
            lines.append(f"The score is {game.score}, yours first, on {settlement.table.title}.")
            if settlement.table.unequal:
                lines.append("The players are unequal: the player on roll is the one in the table's rows.")
        if settlement.win_chance is not None:
            lines.append(f"Played to the end, you win {percent(settlement.win_chance, 2)}% of games.")
        if CHECKERS in (len(game.mine), len(game.theirs)):
            when = "" if gammons_count(game.cube, game.rules) else " once the cube is turned"
            lines.append(f"A side that bears nothing off is gammoned, and that is counted{when}.")
    else:
        lines = [game.title, f"You are on roll. {cube} The value is as good as the scenario’s estimates."]
        lines += [
            f"Check “{branch.name}”: the value has you take the redouble, but on those estimates you should pass."
            for branch in game.wrong_takes(settlement.rules)
        ]
    return [*lines, *filter(None, [house_rules_words(settlement.rules)])]


def choices(settlement: Settlement) -> list[tuple[str, str, str]]:
    """Each thing that can happen now: its name, its value for you, and any working."""

    def figure(value: Value) -> str:
        if settlement.table:
            return f"{percent(value, 3)}%"
        return number(value, 4 if isinstance(settlement.game, Position) else 2, signed=True)

    if settlement.plays:
        return [(play_words(play), figure(play.value), "") for play in settlement.plays[:_MOST_PLAYS]]
    cube, decision, double = settlement.cube.value, settlement.decision, _double(settlement)
    if settlement.offer in (Offer.BEAVER, Offer.RACCOON):
        name, offered = settlement.offer.title(), cube * settlement.offer.multiple
        return [
            (f"{name}, take", figure(settlement.accepted), f"your opponent owns {offered}"),
            (f"{name}, pass", figure(settlement.refused), ""),
        ]
    held = "As it stands" if decision.doubled is None else f"No {double.lower()}"
    taken = _formula(settlement, 2 * cube, True)
    not_played = "" if decision.beavered is not None else "if beavers were allowed"
    rows = [
        (held, decision.no_double, _formula(settlement, cube, False)),
        (f"{double}, take", decision.double_take, taken),
        (f"{double}, beaver", settlement.beavered, _formula(settlement, 4 * cube, True) or not_played),
        (f"{double}, pass", decision.double_pass, ""),
    ]
    return [(name, figure(value), working) for name, value, working in rows if value is not None]


def throw_words(settlement: Settlement, terms: Terms) -> list[str]:
    throw = None if settlement.table else throw_for(settlement.value, terms.step)
    if throw is None:
        return []

    def amount(points: Fraction) -> str:
        whole, half = divmod(points, 1)
        figure = " ".join(str(part) for part in (whole, half) if part)
        cash = f" ({money(points * terms.stake, terms.currency)})" if terms.stake else ""
        return f"{figure}{cash}" if points else "nothing"

    pays = _pays(settlement.value)
    fair = "exactly the fair value" if throw.average == _owed(settlement) else "as near as 36 rolls allow"
    return [
        f"To settle in {'whole' if terms.step == 1 else 'half'} points, throw two dice.",
        f"{pays} {amount(throw.if_met)} if {throw.condition}, else {amount(throw.otherwise)}."
        if throw.if_met
        else f"Nobody pays if {throw.condition}, else {pays.lower()} {amount(throw.otherwise)}.",
        f"That averages {exact(throw.average)}, {fair}.",
    ]


def play_words(play: Play) -> str:
    return " ".join(f"{start}/{end or 'off'}" for start, end in play.moves)


def _owed(settlement: Settlement) -> Value:
    return max(settlement.value, -settlement.value)


def _pays(value: Value) -> str:
    return "Your opponent pays you" if value > 0 else "You pay your opponent"


def _points(value: Value, places: int = 2) -> str:
    figure = short(value, places) if value == rounded(value, places) else number(value, places)
    return f"{figure} point{'' if figure == '1' else 's'}"


def _double(settlement: Settlement) -> str:
    return "Double" if settlement.cube.owner is Owner.CENTRE else "Redouble"


def _why_no_double(settlement: Settlement) -> str:
    game = settlement.game
    score = game.score if isinstance(game, Position) else None
    if score and score.crawford:
        return "There is no cube in the Crawford game."
    if settlement.cube.owner is Owner.OPPONENT:
        return "You cannot double: your opponent owns the cube."
    if score:
        return "The cube is dead for you: winning this game already wins the match."
    if isinstance(game, LastRoll) and game.kind.owner:
        return "There is no double before this roll: the cash after a hit is already counted."
    return "You cannot double: the cube is at its limit."


def _formula(settlement: Settlement, cube: int, turned: bool) -> str:
    game = settlement.game
    if not isinstance(game, LastRoll):
        return ""
    counted = turned or gammons_count(settlement.cube, settlement.rules)
    win, loss = (f"{times} × " if counted and times > 1 else "" for times in (game.kind.win, game.kind.loss))
    return f"{cube} × ({win}{game.wins} − {loss}{ROLLS - game.wins}) ÷ {ROLLS}"
