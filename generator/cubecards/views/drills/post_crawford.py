"""The end of a match: who doubles, and when the leader has a free drop."""

from collections.abc import Iterator
from contextlib import suppress

from cubecards.language import _, pgettext
from cubecards.maths.cube import Action, Cube
from cubecards.maths.cube.count import REACH
from cubecards.maths.cube.model import decide
from cubecards.maths.cube.outcomes import Outcomes
from cubecards.maths.frequency import worth_asking
from cubecards.maths.met.table import EquityTable, NoFigure
from cubecards.maths.score import Score
from cubecards.views.actions import verdict_words
from cubecards.views.cube_window import advice
from cubecards.views.equities import source
from cubecards.views.figures import percent
from cubecards.views.questions import LENGTHS, Drill, Place, Question, score_key, score_words

_ACTIONS = (Action.NO_DOUBLE, Action.DOUBLE_TAKE, Action.DOUBLE_PASS)
_GAMMONS = 0.27
"""The share of each side's wins, as at the start of a game."""
_STANDINGS = {"behind": (0.45, 0.3), "ahead": (0.57, 1)}
"""The trailer's wins, and how often it is asked: only when ahead does the free drop change the answer."""
_NO_DOUBLE_WEIGHT = 0.3


def post_crawford_drill(table: EquityTable) -> Drill:
    return Drill(
        _("Post-Crawford play"),
        _("It is early in the game, the cube is centred, and you are on roll. Do you double, and do they take?"),
        _("Columns: what the trailer needs."),
        lambda: (question for needs in range(2, REACH + 1) for question in _against(table, needs)),
        choices={action: verdict_words(action) for action in _ACTIONS},
        headings={
            # Translators: the player who trails in the match is behind in this game too.
            "behind": _("Trailer behind"),
            # Translators: the player who trails in the match is ahead in this game.
            "ahead": _("Trailer ahead"),
            "leader": _("Leader"),
            "crawford": pgettext("narrow heading", "Crawford"),
        },
    )


def _against(table: EquityTable, needs: int) -> Iterator[Question]:
    trailing = Score(needs, 1, post_crawford=True)

    def question(score: Score, standing: str, row: str, action: Action, often: float, *steps: str) -> Question:
        return Question(
            f"{score_key(score)}-{standing}",
            _asked(score, standing),
            verdict_words(action),
            None,
            Place(row, str(needs)),
            steps,
            needs,
            often * worth_asking(trailing, LENGTHS),
            by_heart=action is not Action.NO_DOUBLE or needs == 3,
            action=action,
        )

    for standing, (wins, often) in _STANDINGS.items():
        action = Action.DOUBLE_PASS if needs % 2 == 0 and standing == "ahead" else Action.DOUBLE_TAKE
        steps = (*advice(trailing), *_figures(table, trailing, wins, action))
        yield question(trailing, standing, standing, action, often, *steps)
    for row, score in (("leader", trailing.flipped()), ("crawford", Score(needs, 1))):
        yield question(score, "ahead", row, Action.NO_DOUBLE, _NO_DOUBLE_WEIGHT, advice(score)[0])


def _asked(score: Score, standing: str) -> str:
    if standing == "behind":
        # Translators: behind in this game. {score} is as in “You need 4, your opponent 1, post-Crawford”.
        return _("{score}, and you are a little behind", score=score_words(score))
    # Translators: ahead in this game. {score} is as in “You need 4, your opponent 1, post-Crawford”.
    return _("{score}, and you are clearly ahead", score=score_words(score))


def _figures(table: EquityTable, score: Score, wins: float, action: Action) -> Iterator[str]:
    """None from a table that has none here, or is too coarse to bear out the rule."""
    with suppress(NoFigure):
        found = decide(Outcomes(wins, _GAMMONS * wins, _GAMMONS * (1 - wins)), Cube(), table=table, score=score)
        if found.answer is action and found.double_take is not None and found.double_pass is not None:
            yield _(
                "If you win {wins}% of games, the leader wins the match {take}% of the time by taking and "
                "{passed}% by passing. An estimate, by {source}.",
                wins=percent(wins, 0),
                take=percent(1 - found.double_take),
                passed=percent(1 - found.double_pass),
                source=source(table),
            )
