"""Questions to practise on, for the drills, the worksheet and the Anki deck."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import combinations_with_replacement
from typing import NamedTuple

from cubecards.maths.bearoff import winning_rolls
from cubecards.maths.cube import Cube, Owner
from cubecards.maths.cube.take_points import take_point
from cubecards.maths.dice import ROLLS
from cubecards.maths.met.formula import Formula
from cubecards.maths.met.table import EquityTable, NoFigure
from cubecards.maths.position import HOME
from cubecards.maths.rounding import rounded
from cubecards.maths.score import Score
from cubecards.maths.settling.last_roll import BEAROFF
from cubecards.maths.settling.settlement import settle_last_roll
from cubecards.maths.settling.shots import rolls_reaching, shots
from cubecards.views.cube_working import take_point_working
from cubecards.views.equities import phase_words, source, with_players
from cubecards.views.figures import count, number, percent
from cubecards.views.formula_words import worked
from cubecards.views.last_roll import action_words
from cubecards.views.settling import choices

_LONGEST_EQUITY, _LONGEST_TAKE = 9, 7
_COMMON_WINNERS = (10, 14, 17, 19, 23, 25, 29, 34)


class Question(NamedTuple):
    key: str
    """Stays the same when the answer changes, so that a new deck updates the old one and progress is kept."""
    asked: str
    answer: str
    value: Fraction
    """The answer's figure, as it is shown."""
    place: tuple[str, str]
    """Its row and column on a map of the topic."""
    steps: tuple[str, ...] = ()
    score: Score | None = None


class Topic(NamedTuple):
    name: str
    title: str
    instruction: str
    questions: tuple[Question, ...]

    def sample(self, how_many: int) -> list[Question]:
        """Spread over the whole topic, and the same in every build."""
        spread = sorted(range(len(self.questions)), key=lambda index: (index + 1) * 618 % 1000)
        return [self.questions[index] for index in spread[:how_many]]


def topics(table: EquityTable) -> list[Topic]:
    """What is worth knowing by heart."""
    every = (
        equity_topic(table, _LONGEST_EQUITY),
        take_point_topic(table, _LONGEST_TAKE),
        rolls_topic(),
        settlement_topic(_COMMON_WINNERS),
    )
    return [topic for topic in every if topic.questions]


def equity_topic(table: EquityTable, longest: int) -> Topic:
    instruction = with_players(table, f"Your chance of winning the match, by {source(table)}.")
    return Topic("equity", "Match equity", instruction, tuple(_equities(table, longest)))


def formula_topic(formula: Formula, longest: int) -> Topic:
    topic = equity_topic(formula.table, longest)
    examples = [worked(formula, question.score) for question in topic.questions if question.score]
    questions = tuple(
        question._replace(steps=(example.letters, *example.steps))
        for question, example in zip(topic.questions, examples, strict=True)
    )
    return topic._replace(name=f"formula-{formula.name}", questions=questions)


def take_point_topic(table: EquityTable, longest: int) -> Topic:
    instruction = f"Your practical take point for a double to 2, gammons aside, by {source(table)}."
    return Topic("take-point", "Take points", with_players(table, instruction), tuple(_take_points(table, longest)))


def rolls_topic() -> Topic:
    return Topic("rolls", "Counting rolls", f"How many rolls of {ROLLS} do it?", tuple(_rolls()))


def settlement_topic(winners: Iterable[int]) -> Topic:
    instruction = "You have the last roll of a bear-off, with no house rules. What is fair, in points?"
    return Topic("settlement", "Settlements", instruction, tuple(_settlements(winners)))


def score_key(score: Score) -> str:
    return f"{score.mine}-{score.theirs}{'-post' if score.post_crawford else ''}"


def _at_score(score: Score, chance: Fraction, steps: tuple[str, ...] = ()) -> Question:
    asked = f"You need {score.mine}, your opponent {score.theirs}" + (f", {phase_words(score)}" if score.phase else "")
    place = ("1 post" if score.post_crawford else str(score.mine), str(score.theirs))
    return Question(score_key(score), asked, f"{percent(chance)}%", rounded(100 * chance, 1), place, steps, score)


def _equities(table: EquityTable, longest: int) -> Iterator[Question]:
    for trailer in range(2, longest + 1):
        for score in (Score(1, trailer, True), *(Score(leader, trailer) for leader in range(1, trailer))):
            if table.in_range(score):
                yield _at_score(score, table.chance(score))


def _take_points(table: EquityTable, longest: int) -> Iterator[Question]:
    needs = range(2, longest + 1)
    for score in (Score(mine, theirs) for mine in needs for theirs in needs):
        try:
            point = take_point(table, score, 1)
        except NoFigure:
            continue
        working = take_point_working(table, score)
        steps = tuple(f"{line.label} {line.figure}: {line.working}" for line in working.lines)
        yield _at_score(score, point.practical, (*steps, *working.notes))


def _rolls() -> Iterator[Question]:
    def counted(key: str, asked: str, rolls: int, place: tuple[str, int], *steps: str) -> Question:
        return Question(key, asked, str(rolls), Fraction(rolls), (place[0], str(place[1])), steps)

    points = range(1, HOME + 1)
    for point in points:
        asked = f"Bear off a checker from the {point}-point"
        yield counted(f"off-{point}", asked, winning_rolls((point,)), ("One off", point))
    for low, high in combinations_with_replacement(points, 2):
        asked = f"Bear off two, from {high} and {low}"
        yield counted(f"off-{high}-{low}", asked, winning_rolls((high, low)), (f"Two off, with {low}", high))
    for distance in range(1, 2 * HOME + 1):
        place = ("Shot", distance) if distance <= HOME else (f"Shot, {HOME} plus", distance - HOME)
        hits = " ".join(map(str, rolls_reaching(distance)))
        step = f"{hits}: a double counts once, any other roll twice."
        yield counted(f"hit-{distance}", f"Hit a blot {count(distance, 'pip')} away", shots(distance), place, step)


def _settlements(winners: Iterable[int]) -> Iterator[Question]:
    cubes = {
        ("cube centred", "Centred"): Cube(),
        ("you own 2", "Your 2"): Cube(2, Owner.ME),
        ("you own 4", "Your 4"): Cube(4, Owner.ME),
        ("your opponent owns 2", "Their 2"): Cube(2, Owner.OPPONENT),
    }
    for wins in winners:
        for (words, column), cube in cubes.items():
            settlement = settle_last_roll(BEAROFF, wins, cube)
            action = f" ({action_words(settlement.decision)})" if cube.may_turn() else ""
            yield Question(
                f"{wins}-{cube.owner}-{cube.value}",
                f"{count(wins, 'winner')}, {words}",
                number(settlement.value, signed=True) + action,
                rounded(settlement.value, 2),
                (str(wins), column),
                tuple(f"{name}: {sum and sum + ' = '}{figure}" for name, figure, sum in choices(settlement)),
            )
