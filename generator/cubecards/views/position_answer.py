"""A position's question and its answer, in the words that cards, quizzes, pages, drills and Anki all place."""

from dataclasses import dataclass, replace
from math import fsum
from typing import NamedTuple

from cubecards.ask.sets import Solved
from cubecards.language import N_, _, pgettext
from cubecards.maths.analysis import EXACT_SOLVER, Analysis, Method, ScoreMap
from cubecards.maths.cube import Action, Decision, Owner
from cubecards.maths.cube.count import Counted, by_the_count
from cubecards.maths.cube.outcomes import Outcomes
from cubecards.maths.cube.situation import Situation
from cubecards.maths.met.table import EquityTable
from cubecards.maths.played import Played, loss
from cubecards.maths.position import Position
from cubecards.maths.score import Score
from cubecards.views.actions import verdict_words
from cubecards.views.cube_window import texts
from cubecards.views.figures import number, percent
from cubecards.views.grid import EMPTY, OPEN_GAPS, Cell, Grid, Heading, Note
from cubecards.views.judges import judge_name

REPLIES = {
    Action.NO_DOUBLE: (Played.NO_DOUBLE, Played.TAKE),
    Action.DOUBLE_TAKE: (Played.DOUBLE, Played.TAKE),
    Action.DOUBLE_PASS: (Played.DOUBLE, Played.PASS),
    Action.TOO_GOOD: (Played.NO_DOUBLE, Played.PASS),
}
"""What a reader may answer, and what each has the two players do."""
_BANDS = {Action.DOUBLE_TAKE: 2, Action.DOUBLE_BEAVER: 2, Action.DOUBLE_PASS: 4, Action.TOO_GOOD: -4}
_PLAYED = {
    Played.NO_DOUBLE: N_("In the game, not doubling cost {loss}."),
    Played.DOUBLE: N_("In the game, the double cost {loss}."),
    Played.TAKE: N_("In the game, the take cost {loss}."),
    Played.PASS: N_("In the game, the pass cost {loss}."),
}


class Stated(NamedTuple):
    label: str
    figure: str
    best: bool = False


class ShownChances(NamedTuple):
    """One side's, in percent, without the sign."""

    who: str
    wins: str
    gammons: str
    backgammons: str


class Reply(NamedTuple):
    action: Action
    label: str
    cost: str
    """The doubler's error and the taker's together."""
    right: bool
    lost: float
    """The cost, unrounded."""


@dataclass(frozen=True)
class PositionAnswer:
    """In the order in which it is told. What is not known is empty."""

    action: str
    equities: tuple[Stated, ...]
    """For the player on roll, where a pass is 1."""
    chances: tuple[ShownChances, ShownChances]
    count: str
    """The count against the window, and what the cards would do if that is something else."""
    score_map: Grid | None
    """Its caption gives the action for money, and its legend the letters. The position's own score is strong."""
    worth: tuple[Stated, ...]
    """By the cube's owner. `worth_heading` says what the figures are."""
    judge: str
    """Whether the figures are exact, and whose they are."""
    replies: tuple[Reply, ...]
    exact: bool
    sources: tuple[str, ...]
    """`judge`, and then ever shorter ways to say it."""
    title: str = ""
    note: str = ""
    played: str = ""
    """What the mistake that was made in the game cost."""


def question(position: Position) -> str:
    return _("Redouble? Take?") if position.cube.owner is Owner.ME else _("Double? Take?")


def reply_labels() -> dict[Action, str]:
    return {
        Action.NO_DOUBLE: _("No double"),
        Action.DOUBLE_TAKE: _("Double, take"),
        Action.DOUBLE_PASS: _("Double, pass"),
        Action.TOO_GOOD: _("Too good"),
    }


def chances_headings() -> tuple[str, str, str]:
    return _("Wins"), _("Gammons"), _("Backgammons")


def worth_heading() -> str:
    return _("Worth for money, per cube point")


def solved_answer(solved: Solved, table: EquityTable | None) -> PositionAnswer:
    entry = solved.entry
    answer = position_answer(solved.position, solved.analysis, table, solved.scores, solved.worth)
    played = _(_PLAYED[entry.played], loss=number(solved.loss, 3)) if entry.played and solved.loss else ""
    return replace(answer, title=entry.shown_title, note=entry.shown_note, played=played)


def position_answer(
    position: Position,
    analysis: Analysis,
    table: EquityTable | None,
    scores: ScoreMap | None = None,
    worth: dict[Owner, float] | None = None,
) -> PositionAnswer:
    """`table` is the one that the cards' count goes by."""
    exact, sources = analysis.method is Method.EXACT, _sources(analysis, scores)
    owners = {
        # Translators: the three stand on one line of a flash card, each before a figure.
        Owner.CENTRE: pgettext("cube on a flash card", "Centred"),
        Owner.ME: pgettext("cube on a flash card", "Yours"),
        Owner.OPPONENT: pgettext("cube on a flash card", "Theirs"),
    }
    return PositionAnswer(
        verdict_words(analysis.decision.action),
        _equities(analysis.decision),
        (_chances(_("You"), analysis.chances), _chances(_("Opponent"), analysis.chances.flipped())),
        _count(position, analysis, table),
        score_map_grid(scores, position.score) if scores else None,
        tuple(Stated(label, number(worth[owner], 2, signed=True)) for owner, label in owners.items()) if worth else (),
        sources[0],
        replies(analysis.decision),
        exact,
        sources,
    )


def replies(decision: Decision) -> tuple[Reply, ...]:
    right = Action.DOUBLE_TAKE if decision.action is Action.DOUBLE_BEAVER else decision.action
    costs = {action: loss(decision, mine) + loss(decision, theirs) for action, (mine, theirs) in REPLIES.items()}
    costs[right] = 0.0
    return tuple(
        Reply(action, label, number(costs[action], 3), action is right, costs[action])
        for action, label in reply_labels().items()
    )


def score_map_grid(scores: ScoreMap, own: Score | None = None) -> Grid:
    letters = _letters()
    actions = scores.actions(own)
    # A cube of 8 or more is dead at every score of the map, which would be all dashes.
    alive = any(score and action is not Action.CANNOT_DOUBLE for score, action in actions.items())
    needs = sorted({away for score in actions if score and alive for away in (score.mine, score.theirs)})

    def cell(score: Score) -> Cell:
        action = actions.get(score, Action.CANNOT_DOUBLE)
        return Cell(letters[action][0], _BANDS.get(action, 0), strong=score == own)

    headings = tuple(Heading(str(away), key=away) for away in needs)
    cells = tuple(tuple(cell(Score(mine, theirs)) for theirs in needs) for mine in needs)
    shown = {actions.get(Score(mine, theirs), Action.CANNOT_DOUBLE) for mine in needs for theirs in needs}
    money = actions.get(None)
    return Grid(
        "score-map",
        _("At other scores"),
        _("Money: {action}", action=verdict_words(money)) if money else "",
        # Translators: the two share one short line on a flash card.
        pgettext("score map", "You need"),
        pgettext("score map", "Opponent needs"),
        headings,
        headings,
        cells,
        tuple(Note(letter, words, action) for action, (letter, words) in letters.items() if action in shown),
        _("You need {row}, opponent {column}: {cell}.", **OPEN_GAPS),
    )


def _letters() -> dict[Action, tuple[str, str]]:
    return {
        Action.NO_DOUBLE: (pgettext("letter for no double", "N"), _("no double")),
        Action.DOUBLE_TAKE: (pgettext("letter for double, take", "T"), _("double, take")),
        Action.DOUBLE_BEAVER: (pgettext("letter for double, beaver", "B"), _("double, beaver")),
        Action.DOUBLE_PASS: (pgettext("letter for double, pass", "P"), _("double, pass")),
        Action.TOO_GOOD: (pgettext("letter for too good", "G"), _("too good")),
        Action.CANNOT_DOUBLE: (EMPTY, _("no cube")),
    }


def _equities(decision: Decision) -> tuple[Stated, ...]:
    """A beaver stands in for the take where it is right."""
    beaver = decision.answer is Action.DOUBLE_BEAVER
    taken = (Action.DOUBLE_BEAVER, decision.beavered) if beaver else (Action.DOUBLE_TAKE, decision.double_take)
    best = decision.action if decision.action.doubles else Action.NO_DOUBLE
    return tuple(
        Stated(verdict_words(action), number(value, 3, signed=True), action is best)
        for action, value in ((Action.NO_DOUBLE, decision.no_double), taken, (Action.DOUBLE_PASS, decision.double_pass))
        if value is not None
    )


def _chances(who: str, chances: Outcomes) -> ShownChances:
    # A sliver of a gammon reads better as 0.0 than as <0.1.
    return ShownChances(
        who, percent(chances.wins), *(number(100 * c, 1) for c in (chances.gammon_wins, chances.backgammon_wins))
    )


def _count(position: Position, analysis: Analysis, table: EquityTable | None) -> str:
    if analysis.decision.action is Action.CANNOT_DOUBLE or (position.score and not table):
        return ""
    situation = Situation(table if position.score else None, position.score, position.cube.value, position.rules)
    if not (counted := by_the_count(situation, analysis.chances)):
        return ""
    # A rollout cannot call the count wrong by less than its own noise.
    cost = fsum(loss(analysis.decision, played) for played in REPLIES[counted.action])
    return count_words(counted, analysis.decision.action, close=cost < 2 * (analysis.standard_error or 0))


def count_words(counted: Counted, right: Action, close: bool = False) -> str:
    card = texts(counted.window)
    gaps = {"count": number(100 * counted.count, 1), "double": card["double"], "cash": card["cash"]}
    if counted.action is right:
        words = _("Count {count}, window {double}–{cash}.", **gaps)
    elif close:
        words = _("Count {count}, window {double}–{cash}: too close to call.", **gaps)
    else:
        wrong = _letters()[counted.action][1]
        words = _("Count {count}, window {double}–{cash}: it wrongly says {action}.", action=wrong, **gaps)
    if not (read := counted.window.read_at):
        return words
    return " ".join((words, _("Read at {mine}-away {theirs}-away.", mine=read.mine, theirs=read.theirs)))


def _sources(analysis: Analysis, scores: ScoreMap | None) -> tuple[str, ...]:
    judge = judge_name(analysis.judged_by)
    if analysis.judged_by == EXACT_SOLVER:
        first = _("Exact.")
    elif analysis.standard_error:
        first = _("Estimated by {judge}, ±{error}.", judge=judge, error=number(analysis.standard_error, 3))
    else:
        first = _("Estimated by {judge}.", judge=judge)
    brief = first if analysis.judged_by == EXACT_SOLVER else _("Estimated.")
    if scores is None or scores.judged_by == analysis.judged_by:
        return first, brief
    others = _("Other scores by {judge}.", judge=judge_name(scores.judged_by))
    return f"{first} {others}", f"{brief} {others}", _("Estimated.")
