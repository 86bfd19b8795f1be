"""How a game ends, whatever the score: races, rolls, last rolls and last shots."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations_with_replacement

from cubecards.maths.bearoff import every_side, winning_rolls
from cubecards.maths.bearoff.race import pip_chance
from cubecards.maths.cube import Cube, Owner
from cubecards.maths.dice import ROLLS
from cubecards.maths.position import HOME
from cubecards.maths.rounding import rounded
from cubecards.maths.settling.last_roll import BEAROFF
from cubecards.maths.settling.last_shot import CHECKERS_OFF, LastShot, hit_and_miss
from cubecards.maths.settling.settlement import settle_last_roll
from cubecards.maths.settling.shots import rolls_reaching, shots
from cubecards.views.actions import action_words
from cubecards.views.figures import count, number, percent
from cubecards.views.last_shot import COMMON_HITTERS
from cubecards.views.questions import Drill, Place, Question, Scale, percentage
from cubecards.views.settling import choices

_RACE_LENGTHS, _RACE_LEADS = range(40, 121, 20), range(-8, 17, 4)
_COMMON_WINNERS = (10, 14, 17, 19, 23, 25, 29, 34)
_HITTERS_BY_HEART = 13


def race_drill() -> Drill:
    instruction = "You are on roll in a race, and the pips are adjusted for waste. What is your chance of winning?"
    return Drill("Race chances", instruction, "Rows: your lead. Columns: your adjusted pips.", _races, percentage("3"))


def rolls_drill() -> Drill:
    return Drill(
        "Counting rolls",
        f"How many rolls of {ROLLS} do it?",
        "Columns: the higher checker’s point, or the distance.",
        _rolls,
        Scale("rolls", ("0",), 0, ROLLS, "17"),
        subjects={"bearoff": "Bearing off", "shots": "Shots"},
    )


def settlement_drill() -> Drill:
    return Drill(
        "Settlements",
        "You have the last roll of a bear-off, with no house rules. What is fair, in points?",
        "Rows: your winning rolls. Columns: the cube.",
        _settlements,
        Scale("", ("0.1",), -8, 8, "1.5"),
    )


def last_shot_drill() -> Drill:
    return Drill(
        "The last shot",
        "You have a closed board, one shot and the cube. What is fair for each point on the cube? Minus if you pay.",
        "Rows: your opponent’s checkers off. Columns: your rolls that hit.",
        _last_shots,
        Scale("", ("0.1",), -3, 3, "−0.5"),
    )


def _races() -> Iterator[Question]:
    for lead in _RACE_LEADS:
        for mine in _RACE_LENGTHS:
            chance = pip_chance(mine, mine + lead)
            others = ", ".join(
                f"{percent(pip_chance(mine, mine + other), 0)}% at {number(other, 0, signed=True)}"
                for other in (lead - _RACE_LEADS.step, lead + _RACE_LEADS.step)
            )
            yield Question(
                f"{mine}-{mine + lead}",
                f"Adjusted pips: yours {mine}, your opponent’s {mine + lead}",
                f"{percent(chance, 0)}%",
                rounded(100 * chance, 0),
                Place(number(lead, 0, signed=True), str(mine)),
                (
                    f"Your lead is {number(lead, 0, signed=True)}, and being on roll is worth about 4 pips more.",
                    f"With other leads at this length: {others}. These are estimates.",
                ),
            )


def _rolls() -> Iterator[Question]:
    def counted(key: str, asked: str, rolls: int, row: str, column: int, *hits: str) -> Question:
        subject = "shots" if hits else "bearoff"
        return Question(key, asked, str(rolls), Fraction(rolls), Place(row, str(column)), hits, subjects=(subject,))

    points = range(1, HOME + 1)
    for point in points:
        asked = f"Bear off a checker from the {point}-point"
        yield counted(f"off-{point}", asked, winning_rolls((point,)), "One off", point)
    for low, high in combinations_with_replacement(points, 2):
        asked = f"Bear off two, from {high} and {low}"
        yield counted(f"off-{high}-{low}", asked, winning_rolls((high, low)), f"Two off, with {low}", high)
    for distance in range(1, 2 * HOME + 1):
        place = ("Shot", distance) if distance <= HOME else (f"Shot, {HOME} plus", distance - HOME)
        hits = f"{' '.join(map(str, rolls_reaching(distance)))}: a double counts once, any other roll twice."
        yield counted(f"hit-{distance}", f"Hit a blot {count(distance, 'pip')} away", shots(distance), *place, hits)


def _settlements() -> Iterator[Question]:
    """Over the counts that one or two checkers can give."""
    cubes = {
        ("cube centred", "Centred"): Cube(),
        ("you own 2", "Your 2"): Cube(2, Owner.ME),
        ("you own 4", "Your 4"): Cube(4, Owner.ME),
        ("your opponent owns 2", "Their 2"): Cube(2, Owner.OPPONENT),
    }
    for wins in sorted(set(map(winning_rolls, every_side(2)))):
        for (words, column), cube in cubes.items():
            settlement = settle_last_roll(BEAROFF, wins, cube)
            action = f" ({action_words(settlement.decision)})" if cube.may_turn() else ""
            yield Question(
                f"{wins}-{cube.owner}-{cube.value}",
                f"{count(wins, 'winner')}, {words}",
                number(settlement.value, signed=True) + action,
                rounded(settlement.value, 2),
                Place(str(wins), column),
                tuple(f"{name}: {sum and sum + ' = '}{figure}" for name, figure, sum in choices(settlement)),
                by_heart=wins in _COMMON_WINNERS,
            )


def _last_shots() -> Iterator[Question]:
    for off in CHECKERS_OFF:
        hit, miss = map(number, hit_and_miss(off, 1, Owner.ME))
        for hitters in COMMON_HITTERS:
            decision = LastShot(hitters, off).decision(Cube(1, Owner.ME))
            steps = (
                f"With {off} off, a hit is worth about {hit} and a miss {miss}.",
                f"({hitters} × {hit} + {ROLLS - hitters} × {miss}) ÷ {ROLLS} = {number(decision.no_double)}",
                *["Redoubling before the shot is worth more."] * decision.double_gains,
            )
            yield Question(
                f"{hitters}-{off}",
                f"{hitters} rolls hit, and your opponent has {count(off, 'checker')} off",
                number(decision.value, signed=True),
                rounded(decision.value, 2),
                Place(str(off), str(hitters)),
                steps,
                by_heart=hitters == _HITTERS_BY_HEART,
            )
