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
from cubecards.reasons import Reason
from cubecards.views.actions import reply_words, verdict_words
from cubecards.views.count_words import read_at_words, share, too_good_working
from cubecards.views.cube_window import advice, no_cube_words, texts, window_working
from cubecards.views.cube_working import Sum, Working, taking_working
from cubecards.views.equities import out_of_range, source
from cubecards.views.figures import number, percent
from cubecards.views.reasons import why
from cubecards.views.score_names import score_name

CLOSE = 0.04
"""About what one point of wins is worth in a take."""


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
        chances = _(
            "You win the match {take}% of the time if you take, and {passed}% if you pass.", take=taken, passed=passed
        )
        return Ruling(_take_or_pass(bool(found.takes)), (chances,), verdict=True)
    if found.no_verdict:
        return Ruling(
            _("No verdict"),
            # Translators: {reason} is a whole sentence.
            (_("{reason} A verdict on these estimates needs a fuller table.", reason=why(found.no_verdict)),),
            verdict=True,
        )
    return Ruling(taking_working(asked).answer, advice(asked.score, asked.cube))


def _take_or_pass(takes: bool) -> str:
    return reply_words(Action.DOUBLE_TAKE if takes else Action.DOUBLE_PASS)


def _in_sentences(sentences: tuple[str, ...]) -> Ruling:
    return Ruling(sentences[0], sentences[1:])


def _doublers_verdict(situation: Situation, outcomes: Outcomes, decision: Decision) -> Ruling:
    card = count_rule(situation)
    action = decision.action
    remarks = [_("Play on for the gammon: that is worth more than a pass.")] if action is Action.TOO_GOOD else []
    if action is Action.NO_DOUBLE and decision.answer is Action.DOUBLE_BEAVER:
        remarks.append(_("A double would be beavered."))
    close_double = decision.doubler_margin < CLOSE and _in_doubt(card, outcomes, decision)
    if decision.taker_margin < CLOSE:
        remarks.append(
            _("The double and the take are both close.") if close_double else _("It is close between take and pass.")
        )
    elif close_double:
        remarks.append(
            _("It is close whether to double.") if decision.taken else _("It is close between cashing and playing on.")
        )
    best = decision.best_choice
    lines = tuple(_equity(verdict_words(each), value, each is best) for each, value in decision.choices.items())
    mine, theirs = number(decision.doubler_margin, 3), number(decision.taker_margin, 3)
    costs = (
        _("Not doubling costs you {cost}.", cost=mine)
        if action.doubles
        else _("Doubling costs you {cost}.", cost=mine),
        _("If you double, a pass costs your opponent {cost}.", cost=theirs)
        if decision.taken
        else _("If you double, a take costs your opponent {cost}.", cost=theirs),
    )
    equities = Working(
        _("Equities"), _("For you, where a pass is {passed}.", passed=number(1, 3, signed=True)), lines, costs
    )
    return Ruling(verdict_words(action), tuple(remarks), True, equities, count_working(situation, outcomes, action))


def _takers_verdict(situation: Situation, outcomes: Outcomes, decision: Decision) -> Ruling:
    """The situation and the estimates are the doubler's; the words are for the player who is doubled."""
    answer = decision.answer
    lines = tuple(_equity(reply_words(each), -value, each is answer) for each, value in decision.answers.items())
    mine, theirs = number(decision.taker_margin, 3), number(decision.doubler_margin, 3)
    costs = (
        _("Passing costs you {cost}.", cost=mine) if decision.taken else _("Taking costs you {cost}.", cost=mine),
        _("The double is right: holding would cost your opponent {cost}.", cost=theirs)
        if decision.action.doubles
        else _("The double is wrong, and costs your opponent {cost}.", cost=theirs),
    )
    equities = Working(_("Equities"), _("For you, where a pass is {passed}.", passed=number(-1, 3)), lines, costs)
    remarks = (_("It is close between take and pass."),) if decision.taker_margin < CLOSE else ()
    return Ruling(reply_words(answer), remarks, True, equities, _takers_count(situation, outcomes, decision))


def _takers_count(situation: Situation, outcomes: Outcomes, decision: Decision) -> Working | None:
    if not (counted := by_the_count(situation, outcomes)):
        return None
    card, takes = counted.window, counted.takes
    return Working(
        _("In your head"),
        _(
            "{action}: your opponent's count is {count}, and you pass above {cash}.",
            action=_take_or_pass(takes),
            count=_count(card, outcomes),
            **texts(card),
        ),
        _count_lines(card, outcomes, (_("Their wins"), _("Their gammons"), _("Your gammons"))),
        (
            *read_at_words(card),
            *(
                []
                if takes == decision.taken
                else [_("Here the count is out. It is only a short cut: trust the equities.")]
            ),
        ),
    )


def count_working(situation: Situation, outcomes: Outcomes, right: Action | None = None) -> Working:
    """The rule for the head, on a card's figures. It owns up if it misses the `right` action."""
    card, outcomes = count_rule(situation), in_decimals(outcomes)
    action = card.action(outcomes)
    notes = [*read_at_words(card), *too_good_working(card, outcomes)]
    if right not in (None, action):
        notes.append(_("Here the count is out. It is only a short cut: trust the equities."))
    labels = _("Wins"), _("Gammons won"), _("Gammons lost")
    answer = _(
        # Translators: {action} is a verdict, such as “Double, take”.
        "{action}: the count is {count}, and the window runs from {double} to {cash}.",
        action=verdict_words(action),
        count=_count(card, outcomes),
        **texts(card),
    )
    return Working(_("In your head"), answer, _count_lines(card, outcomes, labels), tuple(notes))


def situation_words(situation: Situation, doubled: bool = False) -> list[str]:
    """What was asked, from my side: I may double, or I have been `doubled`."""
    table, score, cube = situation.table, situation.score, situation.cube
    if table is None or score is None:
        if doubled:
            return [_("For money, doubled to {cube}.", cube=2 * cube)]
        return [
            _("For money, with your cube on {cube}.", cube=cube) if cube > 1 else _("For money, with the cube centred.")
        ]
    at = {"score": score_name(score), "source": source(table)}
    if doubled:
        where = _("At {score}, doubled to {cube}, by {source}.", cube=2 * cube, **at)
    elif cube > 1:
        where = _("At {score}, with your cube on {cube}, by {source}.", cube=cube, **at)
    else:
        where = _("At {score}, with the cube centred, by {source}.", **at)
    happens = score.crawford or can_be_offered(score if doubled else score.flipped(), cube)
    doubts = (
        "" if happens else _(Reason.NO_REDOUBLE.value, cube=cube),
        out_of_range(table, score),
        _("The players are unequal: you are the player in the table’s rows.") if table.unequal else "",
    )
    return [where, *filter(None, doubts)]


def estimate_words(outcomes: Outcomes) -> list[str]:
    shares = {name: share(getattr(outcomes, name), 2) for name in (*vars(outcomes), "losses")}
    backgammons = _(
        "Backgammons: you win {wins}% and lose {losses}%.",
        wins=shares["backgammon_wins"],
        losses=shares["backgammon_losses"],
    )
    return [
        _("You win {wins}% (gammons {gammon_wins}%) and lose {losses}% (gammons {gammon_losses}%).", **shares),
        *([backgammons] if outcomes.backgammon_wins + outcomes.backgammon_losses else []),
    ]


def _in_doubt(card: CountRule, outcomes: Outcomes, decision: Decision) -> bool:
    """A double that risks nothing, or cashes a game with no gammon in it, may gain little but is never in doubt."""
    if not decision.taken:
        return card.sees_gammons(outcomes)
    return bool(card.double) or decision.action is not Action.DOUBLE_TAKE


def _equity(label: str, value: Number, best: bool) -> Sum:
    return Sum(label, _("best play") if best else "", number(value, 3, signed=True))


def _count_lines(card: CountRule, outcomes: Outcomes, labels: tuple[str, str, str]) -> tuple[Sum, ...]:
    def weighed(label: str, weight: Number, chance: Number, sign: int) -> Sum:
        added = number(sign * 100 * weight * chance, 1, signed=True)
        return Sum(label, f"{number(weight, 1)} × {share(chance, 2)}", added)

    return (
        Sum(labels[0], "", percent(outcomes.wins)),
        weighed(labels[1], card.my_gammon, outcomes.gammon_wins, 1),
        weighed(labels[2], card.their_gammon, outcomes.gammon_losses, -1),
        Sum(_("Count"), "", _count(card, outcomes)),
    )


def _count(card: CountRule, outcomes: Outcomes) -> str:
    return number(100 * card.count(outcomes), 1)
