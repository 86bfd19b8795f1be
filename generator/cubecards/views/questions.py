"""What a drill is made of. The screen, the worksheet and the Anki deck all ask the same questions."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from cubecards.language import N_, _, ngettext
from cubecards.maths.cube import Action
from cubecards.maths.cube.situation import Situation
from cubecards.maths.frequency import best_guess
from cubecards.maths.score import Score
from cubecards.views.formula_words import Rule
from cubecards.views.score_names import phase_name

LENGTHS = (5, 7, 9, 11, 15)
"""A player chooses the longest match to be asked about."""
LONGEST = max(LENGTHS)
_BEST_GUESS = 0.55
"""No constant reply may score more."""
BY_SCORE = N_("Rows: what you need. Columns: what your opponent needs.")
_POST = "1-post"


class Place(NamedTuple):
    """On the map of a player's progress. Rows and columns come in the order in which questions first name them.

    Each is a figure, or a name for which the drill's `headings` have words.
    """

    row: str
    column: str
    part: str = ""
    """Its table, where the map has several."""


class Draw(NamedTuple):
    """The page makes up a new position each time that the question is asked."""

    situation: Situation
    gammons: tuple[int, int]
    """The least and the most of the doubler's wins that are gammons, in percent."""


class Question(NamedTuple):
    key: str
    """Stays the same when the answer changes, so that a new deck updates the old one and progress is kept."""
    asked: str
    answer: str
    value: Fraction | None
    """The answer's figure, as it is shown. None where the answer is tapped."""
    place: Place
    steps: tuple[str, ...] = ()
    reach: int = 0
    """The shortest match in which it comes up."""
    weight: float = 1
    """How often it is asked, beside the others of its drill."""
    subjects: tuple[str, ...] = ()
    by_heart: bool = True
    """Whether it is worth a card in Anki."""
    action: Action | None = None
    """The choice to tap, where the build knows it."""
    draw: Draw | None = None
    more: Mapping[str, object] | None = None
    """For the script that poses this kind of drill."""


class Scale(NamedTuple):
    """How a typed answer is read. One outside `least` to `most` is queried, not marked. The page formats these."""

    tolerances: tuple[str, ...]
    """How near it must be, widest first."""
    least: int
    most: int
    example: str
    percent: bool = False


def percentage(*wider: str) -> Scale:
    return Scale((*wider, "1", "0.5", "0.3", "0.1"), 0, 100, "65", percent=True)


@dataclass(frozen=True)
class Drill:
    title: str
    instruction: str
    axes: str
    ask: Callable[[], Iterable[Question]]
    scale: Scale | None = None
    choices: Mapping[Action, str] = field(default_factory=dict)
    """The answers to tap, where there is no scale."""
    subjects: Mapping[str, str] = field(default_factory=dict)
    """The parts that can be drilled alone: their words, by name."""
    headings: Mapping[str, str] = field(default_factory=dict)
    """The words for the names in its questions' places."""
    rules: tuple[Rule, ...] = ()
    """A formula to keep in sight."""
    fact: str = ""
    """What Anki asks, where the page asks about a position that it draws."""
    kind: str = ""
    """Names the script that poses its questions, in scripts/drills.js, if they are not plain."""

    @cached_property
    def questions(self) -> tuple[Question, ...]:
        return tuple(self.ask())

    def tolerance(self, length: int) -> str:
        """The widest at which guessing does not pay, whether questions come by their weights or once each."""
        assert self.scale
        *wider, narrowest = self.scale.tolerances
        asked = [(float(each.value or 0), each.weight) for each in self.questions if each.reach <= length]
        once_each = [(value, 1.0) for value, _ in asked]
        for tolerance in wider if asked else ():
            if all(best_guess(answers, float(tolerance)) <= _BEST_GUESS for answers in (asked, once_each)):
                return tolerance
        return narrowest


def score_key(score: Score) -> str:
    return f"{score.mine}-{score.theirs}{'-post' if score.post_crawford else ''}"


def score_words(score: Score) -> str:
    words = ngettext(
        "You need {n}, your opponent {theirs}", "You need {n}, your opponent {theirs}", score.mine, theirs=score.theirs
    )
    return f"{words}, {phase_name(score)}" if score.phase else words


def score_place(score: Score, part: str = "") -> Place:
    mine, theirs = (_POST if score.post_crawford and needs == 1 else str(needs) for needs in (score.mine, score.theirs))
    return Place(mine, theirs, part)


def score_headings() -> dict[str, str]:
    # Translators: a narrow heading, for 1-away after the Crawford game.
    return {_POST: _("1 post")}
