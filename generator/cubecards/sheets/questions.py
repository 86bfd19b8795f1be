"""Questions to practise on, for the worksheet and the Anki deck."""

from collections.abc import Iterator
from itertools import combinations_with_replacement
from typing import NamedTuple

from cubecards.maths.bearoff import winning_rolls
from cubecards.maths.cube import NO_HOUSE_RULES, Cube, Owner
from cubecards.maths.dice import ROLLS
from cubecards.maths.position import HOME
from cubecards.maths.score import Score
from cubecards.maths.settlement import BEAROFF, last_roll
from cubecards.maths.shots import shots
from cubecards.maths.table import EquityTable
from cubecards.sheets.cube_grids import take_point_figure
from cubecards.sheets.equities import source
from cubecards.sheets.figures import count, number, percent
from cubecards.sheets.last_roll import action_words

_LONGEST_EQUITY, _LONGEST_TAKE = 9, 7


class Question(NamedTuple):
    key: str
    """Stays the same when the answer changes, so that a new deck updates the old one."""
    asked: str
    answer: str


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
    by = f"by {source(table)}"
    every = (
        Topic("equity", "Match equity", f"Your chance of winning the match, {by}.", tuple(_equities(table))),
        Topic(
            "take-point",
            "Take points",
            f"Your practical take point for a double to 2, gammons aside, {by}.",
            tuple(_take_points(table)),
        ),
        Topic("rolls", "Counting rolls", f"How many rolls of {ROLLS} do it?", tuple(_rolls())),
        Topic(
            "settlement",
            "Settlements",
            "You have the last roll of a bear-off, with no house rules. What is fair, in points?",
            tuple(_settlements()),
        ),
    )
    return [topic for topic in every if topic.questions]


def _key(score: Score) -> str:
    return f"{score.mine}-{score.theirs}{'-post' if score.post_crawford else ''}"


def _equities(table: EquityTable) -> Iterator[Question]:
    for trailer in range(2, _LONGEST_EQUITY + 1):
        for score in (*(Score(leader, trailer) for leader in range(1, trailer)), Score(1, trailer, True)):
            if table.in_range(score):
                yield Question(_key(score), _needs(score), f"{percent(table.chance(score))}%")


def _take_points(table: EquityTable) -> Iterator[Question]:
    needs = range(2, _LONGEST_TAKE + 1)
    for score in (Score(mine, theirs) for mine in needs for theirs in needs):
        figure = take_point_figure(table, score)
        if not figure.remark:
            yield Question(_key(score), _needs(score), f"{figure.cell.text}%")


def _needs(score: Score) -> str:
    return f"You need {score.mine}, your opponent {score.theirs}" + (f", {score.phase}" if score.phase else "")


def _rolls() -> Iterator[Question]:
    points = range(1, HOME + 1)
    for point in points:
        yield Question(f"off-{point}", f"Bear off a checker from the {point}-point", str(winning_rolls((point,))))
    for low, high in combinations_with_replacement(points, 2):
        yield Question(f"off-{high}-{low}", f"Bear off two, from {high} and {low}", str(winning_rolls((high, low))))
    for distance in range(1, 2 * HOME + 1):
        yield Question(f"hit-{distance}", f"Hit a blot {count(distance, 'pip')} away", str(shots(distance)))


def _settlements() -> Iterator[Question]:
    cubes = {
        "cube centred": Cube(),
        "you own 2": Cube(2, Owner.ME),
        "you own 4": Cube(4, Owner.ME),
        "your opponent owns 2": Cube(2, Owner.OPPONENT),
    }
    for wins in (10, 14, 17, 19, 23, 25, 29, 34):
        for words, cube in cubes.items():
            decision = last_roll(BEAROFF, wins, cube, NO_HOUSE_RULES)
            action = f" ({action_words(decision)})" if cube.may_turn() else ""
            yield Question(
                f"{wins}-{cube.owner}-{cube.value}",
                f"{count(wins, 'winner')}, {words}",
                number(decision.value, signed=True) + action,
            )
