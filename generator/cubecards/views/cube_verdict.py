"""A cube decision on a player's estimates, in words, from the side of either player."""

from dataclasses import dataclass, replace

from cubecards.ask.cube_action import DoubleAnswer, TakeAnswer
from cubecards.language import _
from cubecards.maths.cube import Action, Decision
from cubecards.maths.cube.count import CountRule, by_the_count, count_rule, in_decimals
from cubecards.maths.cube.outcomes import Outcomes
from cubecards.maths.cube.situation import Situation
from cubecards.maths.cube.take_points import can_be_offered
from cubecards.maths.rounding import Number
from cubecards.views.count_words import read_at_words, share, too_good_working
from cubecards.views.cube_window import advice, no_cube_words, texts, window_working
from cubecards.views.cube_working import Sum, Working, taking_working
from cubecards.views.equities import source
from cubecards.views.figures import number, percent
from cubecards.words.cube import say
from cubecards.words.take_points import say as say_of_takes

CLOSE = 0.04
"""About what one point of wins is worth in a take."""

_ANSWERS = {Action.DOUBLE_TAKE: "take", Action.DOUBLE_BEAVER: "beaver", Action.DOUBLE_PASS: "drop"}


@dataclass(frozen=True)
class Ruling:
    """All that is said of one question, in the terminal and by the calculator."""

    headline: str
    remarks: tuple[str, ...] = ()
    verdict: bool = False
    """The headline is an action on the player's estimates, and no sentence."""
    equities: Working | None = None
    count: Working | None = None
    window: Working | None = None

    @property
    def workings(self) -> tuple[Working, ...]:
        return tuple(filter(None, (self.equities, self.count, self.window)))


def verdict_words(action: Action) -> str:
    return say(action.name.lower())


def double_ruling(found: DoubleAnswer) -> Ruling:
    asked = found.asked
    if found.no_cube:
        return _in_sentences(no_cube_words(asked, found.no_cube))
    window = window_working(asked)
    if found.outcomes and found.decision:
        return replace(_doublers_verdict(asked, found.outcomes, found.decision), window=window)
    told = advice(asked.score, asked.cube)
    first = told if told and asked.score and asked.score.post_crawford else (window.answer, *told)
    return replace(_in_sentences(first), window=window)


def take_ruling(found: TakeAnswer) -> Ruling:
    asked = found.asked
    if found.no_cube:
        return _in_sentences(no_cube_words(asked, found.no_cube, doubled=found.outcomes is not None))
    if found.outcomes and found.decision:
        return _takers_verdict(asked.flipped(), found.outcomes.flipped(), found.decision)
    if found.match_chances:
        taken, passed = map(percent, found.match_chances)
        chances = say("match_chances", take=taken, drop=passed)
        return Ruling(say("take" if found.takes else "drop"), (chances,), verdict=True)
    if found.no_verdict:
        return Ruling(say("cannot_say"), (say("no_verdict", reason=found.no_verdict),), verdict=True)
    return Ruling(taking_working(asked).answer, advice(asked.score, asked.cube))


def _in_sentences(sentences: tuple[str, ...]) -> Ruling:
    return Ruling(sentences[0], sentences[1:])


def _doublers_verdict(situation: Situation, outcomes: Outcomes, decision: Decision) -> Ruling:
    card = count_rule(situation)
    action = decision.action
    remarks = [say("play_on")] if action is Action.TOO_GOOD else []
    if action is Action.NO_DOUBLE and decision.answer is Action.DOUBLE_BEAVER:
        remarks.append(say("they_would_beaver"))
    close_double = decision.doubler_margin < CLOSE and _in_doubt(card, outcomes, decision)
    if decision.taker_margin < CLOSE:
        remarks.append(say("close_both" if close_double else "close_take"))
    elif close_double:
        remarks.append(say("close_double") if decision.taken else _("It is close between cashing and playing on."))
    best = decision.best_choice
    lines = tuple(_equity(verdict_words(each), value, each is best) for each, value in decision.choices.items())
    costs = (
        say("cost_of_holding" if action.doubles else "cost_of_doubling", cost=number(decision.doubler_margin, 3)),
        say("cost_of_their_pass" if decision.taken else "cost_of_their_take", cost=number(decision.taker_margin, 3)),
    )
    equities = Working(say("equities"), say("scale", passed=number(1, 3, signed=True)), lines, costs)
    return Ruling(verdict_words(action), tuple(remarks), True, equities, count_working(situation, outcomes, action))


def _takers_verdict(situation: Situation, outcomes: Outcomes, decision: Decision) -> Ruling:
    """The situation and the estimates are the doubler's; the words are for the player who is doubled."""
    answer = decision.answer
    lines = tuple(_equity(say(_ANSWERS[each]), -value, each is answer) for each, value in decision.answers.items())
    theirs = "cost_of_their_holding" if decision.action.doubles else "cost_of_their_doubling"
    costs = (
        say("cost_of_passing" if decision.taken else "cost_of_taking", cost=number(decision.taker_margin, 3)),
        say(theirs, cost=number(decision.doubler_margin, 3)),
    )
    equities = Working(say("equities"), say("scale", passed=number(-1, 3)), lines, costs)
    remarks = (say("close_take"),) if decision.taker_margin < CLOSE else ()
    return Ruling(say(_ANSWERS[answer]), remarks, True, equities, _takers_count(situation, outcomes, decision))


def _takers_count(situation: Situation, outcomes: Outcomes, decision: Decision) -> Working | None:
    if not (counted := by_the_count(situation, outcomes)):
        return None
    card, takes = counted.window, counted.takes
    return Working(
        say("head"),
        say("head_of_taker", action=say("take" if takes else "drop"), count=_count(card, outcomes), **texts(card)),
        _count_lines(card, outcomes, ("their_wins", "their_weight", "my_weight")),
        (*read_at_words(card), *([] if takes == decision.taken else [say("head_differs")])),
    )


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
