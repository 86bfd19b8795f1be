"""A settlement in words: who pays whom, the cube action, and the working."""

from fractions import Fraction
from typing import NamedTuple

from cubecards.maths.bearoff import Play
from cubecards.maths.cube import Action, Owner
from cubecards.maths.dice import ROLLS
from cubecards.maths.position import BAR, Offer, Position
from cubecards.maths.rounding import Number, rounded
from cubecards.maths.settling.payment import HALF_POINT
from cubecards.maths.settling.settlement import LastRoll, Settlement
from cubecards.views.figures import count, exact, money, number, percent, short
from cubecards.words import take_points
from cubecards.words.settling import say

_READABLE_DENOMINATOR = ROLLS**3
_MOST_PLAYS = 5
_ANSWERS = {Action.DOUBLE_TAKE: "take", Action.DOUBLE_PASS: "pass", Action.DOUBLE_BEAVER: "beaver"}


class Terms(NamedTuple):
    """How the players pay."""

    stake: Fraction | None = None
    currency: str = ""
    whole_points: bool = False

    @property
    def step(self) -> Fraction:
        """Between the two amounts of a throw."""
        return Fraction(1) if self.whole_points else HALF_POINT


def headline(settlement: Settlement, terms: Terms) -> str:
    value = settlement.value
    if settlement.table:
        return say("match_chance", chance=percent(value, 1 if settlement.doubt else 2))
    owed = _owed(settlement) * (terms.stake or 1)
    if not rounded(owed, 2):
        return say("all_but_even" if value else "even")
    amount = money(owed, terms.currency) if terms.stake else _points(owed)
    return say("paid" if value > 0 else "paying", amount=amount)


def worth_words(settlement: Settlement, terms: Terms) -> str:
    """The value in full, where the headline does not already give it."""
    value = _owed(settlement)
    if settlement.table or not value or (not terms.stake and (settlement.doubt or value == rounded(value, 2))):
        return ""
    figure = f"about {_points(value)}" if settlement.doubt else _points(value, 4)
    if isinstance(value, Fraction) and 1 < value.denominator <= _READABLE_DENOMINATOR:
        figure = f"{exact(value)} = {figure}"
    rate = ""
    if terms.stake:
        whole_cents = terms.stake == rounded(terms.stake, 2)
        rate = f", at {money(terms.stake, terms.currency) if whole_cents else short(terms.stake, 15)} a point"
    return f"The game is worth {figure} to {'you' if settlement.value > 0 else 'your opponent'}{rate}."


def action_sentence(settlement: Settlement) -> str:
    decision, double = settlement.decision, _double(settlement)
    if settlement.plays and not settlement.plays[0].moves:
        return "You cannot move. The dice are rolled, so it is too late to double."
    if settlement.plays:
        best = [play_words(play) for play in settlement.plays if play.value == settlement.value]
        equal = f"; {count(len(best) - 1, 'other play')} would do as well" if best[1:] else ""
        return say("play", play=best[0] + equal)
    if settlement.offer in (Offer.BEAVER, Offer.RACCOON):
        who = "You" if settlement.offer is Offer.BEAVER else "Your opponent"
        key = "answer_either" if settlement.accepted == settlement.refused else "answer"
        answer = "take" if settlement.value == settlement.accepted else "pass"
        return say(key, who=who, answer=answer, offer=settlement.offer)
    if decision.doubled is None:
        return _why_no_double(settlement)
    either = decision.take_and_pass_tie and decision.answer is Action.DOUBLE_TAKE
    answer = "either" if either else _ANSWERS[decision.answer]
    if settlement.offer:
        wrong = f" The {double['double']} was a mistake." if decision.no_double > decision.doubled else ""
        if decision.answer is Action.DOUBLE_BEAVER and _beaver_passed(settlement):
            answer += ", and you should pass that"
        return f"Your opponent {'may take or pass: the two are equal' if either else f'should {answer}'}.{wrong}"
    if decision.action is Action.TOO_GOOD:
        return say("too_good", **double)
    if decision.action is Action.NO_DOUBLE:
        return say("hold_or_turn" if decision.no_double == decision.doubled else "hold", **double)
    return say(f"then_{answer}", **double)


def choices(settlement: Settlement) -> list[tuple[str, str, str]]:
    """Each thing that can happen now: its name, its value for you, and any working."""

    def figure(value: Number) -> str:
        if settlement.table:
            return f"{percent(value, 2 if settlement.doubt else 3)}%"
        places = 3 if settlement.doubt else 4
        return number(value, places if isinstance(settlement.game, Position) else 2, signed=True)

    if settlement.plays:
        return [(play_words(play), figure(play.value), "") for play in settlement.plays[:_MOST_PLAYS] if play.moves]
    cube, decision, double = settlement.cube.value, settlement.decision, _double(settlement)
    if settlement.offer and settlement.accepted is not None:
        name, offered = settlement.offer.title(), cube * settlement.offer.multiple
        return [
            (f"{name}, take", figure(settlement.accepted), f"your opponent owns {offered}"),
            (f"{name}, pass", figure(settlement.refused), ""),
        ]
    held = say("row_stands" if decision.doubled is None else "row_hold", **double)
    taken = _formula(settlement, 2 * cube, True)
    beavered = "you pass the beaver" if _beaver_passed(settlement) else _formula(settlement, 4 * cube, True)
    if decision.beavered is None:
        beavered = ", ".join(filter(None, [say("no_beavers"), beavered]))
    rows = [
        (held, decision.no_double, _formula(settlement, cube, False)),
        (say("row_take", **double), decision.double_take, taken),
        (say("row_beaver", **double), settlement.beavered, beavered),
        (say("row_pass", **double), decision.double_pass, ""),
    ]
    return [(name, figure(value), working) for name, value, working in rows if value is not None]


def play_words(play: Play) -> str:
    ends = [end for _, end in play.moves]
    return " ".join(
        f"{'bar' if start == BAR else start}/{end or 'off'}{'*' * (end in play.hits and end not in ends[:number])}"
        for number, (start, end) in enumerate(play.moves)
    )


def _beaver_passed(settlement: Settlement) -> bool:
    return settlement.beavered == -2 * settlement.cube.value


def _owed(settlement: Settlement) -> Number:
    return max(settlement.value, -settlement.value)


def _points(value: Number, places: int = 2) -> str:
    figure = short(value, places) if value == rounded(value, places) else number(value, places)
    return f"{figure} point{'' if figure == '1' else 's'}"


def _double(settlement: Settlement) -> dict[str, str]:
    word = say("double" if settlement.cube.owner is Owner.CENTRE else "redouble")
    return {"Double": word, "double": word.lower()}


def _why_no_double(settlement: Settlement) -> str:
    game, score = settlement.game, settlement.score
    if score and score.crawford:
        return take_points.say("crawford")
    if settlement.cube.owner is Owner.OPPONENT:
        return say("not_yours")
    if score:
        return say("dead")
    if isinstance(game, LastRoll) and game.kind.owner is Owner.ME:
        return say("cashed")
    return say("at_limit")


def _formula(settlement: Settlement, cube: int, turned: bool) -> str:
    game = settlement.game
    if not isinstance(game, LastRoll):
        return ""
    counted = turned or settlement.cube.gammons_count(settlement.rules)
    win, loss = (f"{times} × " if counted and times > 1 else "" for times in (game.kind.win, game.kind.loss))
    return f"{cube} × ({win}{game.wins} − {loss}{ROLLS - game.wins}) ÷ {ROLLS}"
