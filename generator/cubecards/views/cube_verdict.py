"""A cube decision on a player's estimates, in words, from the side of either player."""

from dataclasses import dataclass

from cubecards.language import _
from cubecards.maths.cube import Action, Decision
from cubecards.maths.cube.count import CountRule, by_the_count, count_rule, in_decimals
from cubecards.maths.cube.outcomes import Outcomes
from cubecards.maths.cube.situation import Situation
from cubecards.maths.cube.take_points import can_be_offered
from cubecards.maths.met.table import NoFigure
from cubecards.maths.rounding import Number
from cubecards.views.actions import ACTION_NAMES
from cubecards.views.count_words import read_at_words, share, too_good_working
from cubecards.views.cube_window import texts
from cubecards.views.cube_working import Sum, Working
from cubecards.views.equities import source
from cubecards.views.figures import number, percent
from cubecards.words.cube import say
from cubecards.words.take_points import say as say_of_takes

CLOSE = 0.04
"""About what one point of wins is worth in a take."""

_ANSWERS = {Action.DOUBLE_TAKE: "take", Action.DOUBLE_BEAVER: "beaver", Action.DOUBLE_PASS: "drop"}


@dataclass(frozen=True)
class Ruling:
    headline: str
    remarks: tuple[str, ...]
    workings: tuple[Working, ...]
    """The equities and the rule for the head, where the table gives them."""


def verdict_words(action: Action) -> str:
    return say(action.name.lower())


def count_action(situation: Situation, outcomes: Outcomes) -> str | None:
    """The cards' answer, as JSON and the API name it. None where the cards have no figure."""
    counted = by_the_count(situation, outcomes)
    if counted:
        return ACTION_NAMES[counted.action]
    return None if situation.may_double else ACTION_NAMES[Action.CANNOT_DOUBLE]


def doubler_ruling(situation: Situation, outcomes: Outcomes) -> Ruling:
    """Raises NoFigure, with the reason, where I cannot double."""
    card, decision = count_rule(situation), situation.decision(outcomes)
    action = decision.action
    remarks = [say("play_on")] if action is Action.TOO_GOOD else []
    if action is Action.NO_DOUBLE and decision.answer is Action.DOUBLE_BEAVER:
        remarks.append(say("they_would_beaver"))
    close_double = decision.doubler_margin < CLOSE and _in_doubt(card, outcomes, decision)
    if decision.taker_margin < CLOSE:
        remarks.append(say("close_both" if close_double else "close_take"))
    elif close_double:
        remarks.append(say("close_double") if decision.taken else _("It is close between cashing and playing on."))
    best = Action.NO_DOUBLE if action is Action.TOO_GOOD else action
    values = {Action.NO_DOUBLE: decision.no_double, **_answers(decision)}
    lines = tuple(_equity(verdict_words(choice), value, choice is best) for choice, value in values.items())
    costs = (
        say("cost_of_holding" if action.doubles else "cost_of_doubling", cost=number(decision.doubler_margin, 3)),
        say("cost_of_their_pass" if decision.taken else "cost_of_their_take", cost=number(decision.taker_margin, 3)),
    )
    equities = Working(say("equities"), say("scale", passed=number(1, 3, signed=True)), lines, costs)
    return Ruling(verdict_words(action), tuple(remarks), (equities, count_working(situation, outcomes, action)))


def taker_ruling(situation: Situation, outcomes: Outcomes) -> Ruling:
    """The situation and the estimates are the doubler's; the words are for the player who is doubled."""
    card, decision = count_rule(situation), situation.decision(outcomes)
    answer = decision.answer
    lines = tuple(_equity(say(_ANSWERS[each]), -value, each is answer) for each, value in _answers(decision).items())
    theirs = "cost_of_their_holding" if decision.action.doubles else "cost_of_their_doubling"
    costs = (
        say("cost_of_passing" if decision.taken else "cost_of_taking", cost=number(decision.taker_margin, 3)),
        say(theirs, cost=number(decision.doubler_margin, 3)),
    )
    takes = card.count(in_decimals(outcomes)) <= card.cash
    head = Working(
        say("head"),
        say("head_of_taker", action=say("take" if takes else "drop"), count=_count(card, outcomes), **texts(card)),
        _count_lines(card, outcomes, ("their_wins", "their_weight", "my_weight")),
        (*read_at_words(card), *([] if takes == decision.taken else [say("head_differs")])),
    )
    return Ruling(
        say(_ANSWERS[answer]),
        (say("close_take"),) if decision.taker_margin < CLOSE else (),
        (Working(say("equities"), say("scale", passed=number(-1, 3)), lines, costs), head),
    )


def bare_taker_ruling(situation: Situation, outcomes: Outcomes) -> Ruling:
    """As `taker_ruling`, for a formula with too few scores to scale the equities or to judge the double."""
    try:
        taken, passed = situation.take_and_pass(outcomes)
    except NoFigure as reason:
        return Ruling(say("cannot_say"), (say("no_verdict", reason=reason),), ())
    chances = say("match_chances", take=percent(1 - taken), drop=percent(1 - passed))
    return Ruling(say("take" if taken <= passed else "drop"), (chances,), ())


def count_working(situation: Situation, outcomes: Outcomes, right: Action | None = None) -> Working:
    """The rule for the head, on a card's figures. It owns up if it misses the `right` action."""
    card, outcomes = count_rule(situation), in_decimals(outcomes)
    action = card.action(outcomes)
    notes = [*read_at_words(card), *too_good_working(card, outcomes)]
    if right not in (None, action):
        notes.append(say("head_differs"))
    answer = say("head_answer", action=verdict_words(action), count=_count(card, outcomes), **texts(card))
    return Working(say("head"), answer, _count_lines(card, outcomes), tuple(notes))


def situation_words(situation: Situation, doubled: bool = False) -> list[str]:
    """What was asked, from my side: I may double, or I have been `doubled`."""
    table, score, value = situation.table, situation.score, situation.cube
    cube = say("doubled_to", cube=2 * value) if doubled else say("owned" if value > 1 else "centred", cube=value)
    if table is None or score is None:
        return [say("for_money", cube=cube)]
    taker = score if doubled else score.flipped()
    return [
        say("at_score", score=score, cube=cube, source=source(table)),
        *([] if score.crawford or can_be_offered(taker, value) else [say_of_takes("no_redouble", cube=value)]),
    ]


def estimate_words(outcomes: Outcomes) -> list[str]:
    shares = {name: share(getattr(outcomes, name), 2) for name in (*vars(outcomes), "losses")}
    backgammons = say("backgammons", wins=shares["backgammon_wins"], losses=shares["backgammon_losses"])
    return [
        say("estimates", **shares),
        *([backgammons] if outcomes.backgammon_wins + outcomes.backgammon_losses else []),
    ]


def _in_doubt(card: CountRule, outcomes: Outcomes, decision: Decision) -> bool:
    """A double that risks nothing, or cashes a game with no gammon in it, may gain little but is never in doubt."""
    if not decision.taken:
        return card.sees_gammons(outcomes)
    return bool(card.double) or decision.action is not Action.DOUBLE_TAKE


def _answers(decision: Decision) -> dict[Action, Number]:
    """A beaver is shown only where it is right."""
    beavered = decision.beavered if decision.answer is Action.DOUBLE_BEAVER else None
    values = zip(_ANSWERS, (decision.double_take, beavered, decision.double_pass), strict=True)
    return {answer: value for answer, value in values if value is not None}


def _equity(label: str, value: Number, best: bool) -> Sum:
    return Sum(label, say("best") if best else "", number(value, 3, signed=True))


def _count_lines(
    card: CountRule, outcomes: Outcomes, labels: tuple[str, str, str] = ("wins", "gammon_wins", "gammon_losses")
) -> tuple[Sum, ...]:
    def weighed(label: str, weight: Number, chance: Number, sign: int) -> Sum:
        added = number(sign * 100 * weight * chance, 1, signed=True)
        return Sum(say(label), f"{number(weight, 1)} × {share(chance, 2)}", added)

    return (
        Sum(say(labels[0]), "", percent(outcomes.wins)),
        weighed(labels[1], card.my_gammon, outcomes.gammon_wins, 1),
        weighed(labels[2], card.their_gammon, outcomes.gammon_losses, -1),
        Sum(say("count"), "", _count(card, outcomes)),
    )


def _count(card: CountRule, outcomes: Outcomes) -> str:
    return number(100 * card.count(outcomes), 1)
