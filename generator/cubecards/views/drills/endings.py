"""How a game ends, whatever the score: races, rolls, last rolls and last shots."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations_with_replacement

from cubecards.language import _, ngettext, pgettext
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
from cubecards.views.figures import number, percent, with_percent_sign
from cubecards.views.last_shot import COMMON_HITTERS
from cubecards.views.questions import Drill, Place, Question, Scale, percentage
from cubecards.views.settling import choices

_RACE_LENGTHS, _RACE_LEADS = range(40, 121, 20), range(-8, 17, 4)
_COMMON_WINNERS = (10, 14, 17, 19, 23, 25, 29, 34)
_HITTERS_BY_HEART = 13
_CUBES = (Cube(), Cube(2, Owner.ME), Cube(4, Owner.ME), Cube(2, Owner.OPPONENT))
_POINTS = range(1, HOME + 1)


def race_drill() -> Drill:
    return Drill(
        _("Race chances"),
        _("You are on roll in a race, and the pips are adjusted for waste. What is your chance of winning?"),
        _("Rows: your lead. Columns: your adjusted pips."),
        _races,
        percentage("3"),
    )


def rolls_drill() -> Drill:
    return Drill(
        _("Counting rolls"),
        _("How many rolls of 36 do it?"),
        _("Columns: the higher checker’s point, or the distance."),
        _rolls,
        Scale(("0",), 0, ROLLS, "17"),
        subjects={"bearoff": _("Bearing off"), "shots": _("Shots")},
        headings={
            # Translators: a narrow heading, for bearing off one checker.
            "one": _("One off"),
            # Translators: a narrow heading, for bearing off two checkers, of which the lower is on that point.
            **{f"two-{point}": _("Two off, with {point}", point=point) for point in _POINTS},
            "near": _("Shot"),
            # Translators: a narrow heading. The distance is 6 more than the column's figure.
            "far": _("Shot, 6 plus"),
        },
    )


def settlement_drill() -> Drill:
    return Drill(
        _("Settlements"),
        _("You have the last roll of a bear-off, with no house rules. What is fair, in points?"),
        _("Rows: your winning rolls. Columns: the cube."),
        _settlements,
        Scale(("0.1",), -8, 8, "1.5"),
        headings={_cube_key(cube): _cube_heading(cube) for cube in _CUBES},
    )


def last_shot_drill() -> Drill:
    return Drill(
        _("The last shot"),
        _("You have a closed board, one shot and the cube. What is fair for each point on the cube? Minus if you pay."),
        _("Rows: your opponent’s checkers off. Columns: your rolls that hit."),
        _last_shots,
        Scale(("0.1",), -3, 3, "-0.5"),
    )


def _races() -> Iterator[Question]:
    for lead in _RACE_LEADS:
        for mine in _RACE_LENGTHS:
            chance, shown = pip_chance(mine, mine + lead), number(lead, 0, signed=True)
            less, more = lead - _RACE_LEADS.step, lead + _RACE_LEADS.step
            others = _(
                "With other leads at this length: {lower}% at {less}, {higher}% at {more}. These are estimates.",
                lower=percent(pip_chance(mine, mine + less), 0),
                less=number(less, 0, signed=True),
                higher=percent(pip_chance(mine, mine + more), 0),
                more=number(more, 0, signed=True),
            )
            yield Question(
                f"{mine}-{mine + lead}",
                _("Adjusted pips: you {mine}, opponent {theirs}", mine=mine, theirs=mine + lead),
                with_percent_sign(percent(chance, 0)),
                rounded(100 * chance, 0),
                Place(shown, str(mine)),
                (_("Your lead is {lead}, and being on roll is worth about 4 pips more.", lead=shown), others),
            )


def _rolls() -> Iterator[Question]:
    def counted(key: str, asked: str, rolls: int, row: str, column: int, *hits: str) -> Question:
        subject = "shots" if hits else "bearoff"
        return Question(key, asked, str(rolls), Fraction(rolls), Place(row, str(column)), hits, subjects=(subject,))

    for point in _POINTS:
        asked = _("Bear off a checker from the {point}-point", point=point)
        yield counted(f"off-{point}", asked, winning_rolls((point,)), "one", point)
    for low, high in combinations_with_replacement(_POINTS, 2):
        asked = _("Bear off two, from {high} and {low}", high=high, low=low)
        yield counted(f"off-{high}-{low}", asked, winning_rolls((high, low)), f"two-{low}", high)
    for distance in range(1, 2 * HOME + 1):
        place = ("near", distance) if distance <= HOME else ("far", distance - HOME)
        asked = ngettext("Hit a blot {n} pip away", "Hit a blot {n} pips away", distance)
        rolls = " ".join(map(str, rolls_reaching(distance)))
        # Translators: {rolls} lists the rolls that hit. A double here is two dice alike.
        hits = _("{rolls}: a double counts once, any other roll twice.", rolls=rolls)
        yield counted(f"hit-{distance}", asked, shots(distance), *place, hits)


def _settlements() -> Iterator[Question]:
    """Over the counts that one or two checkers can give."""
    for wins in sorted(set(map(winning_rolls, every_side(2)))):
        for cube in _CUBES:
            settlement = settle_last_roll(BEAROFF, wins, cube)
            action = f" ({action_words(settlement.decision)})" if cube.may_turn() else ""
            yield Question(
                f"{wins}-{_cube_key(cube)}",
                _last_roll_words(wins, cube),
                number(settlement.value, signed=True) + action,
                rounded(settlement.value, 2),
                Place(str(wins), _cube_key(cube)),
                tuple(f"{name}: {sum and sum + ' = '}{figure}" for name, figure, sum in choices(settlement)),
                by_heart=wins in _COMMON_WINNERS,
            )


def _cube_key(cube: Cube) -> str:
    return f"{cube.owner}-{cube.value}"


def _cube_heading(cube: Cube) -> str:
    if cube.owner is Owner.ME:
        return pgettext("narrow heading", "Your {cube}", cube=cube.value)
    if cube.owner is Owner.OPPONENT:
        return pgettext("narrow heading", "Their {cube}", cube=cube.value)
    return pgettext("narrow heading", "Centred")


def _last_roll_words(wins: int, cube: Cube) -> str:
    if cube.owner is Owner.ME:
        # Translators: a winner is a roll that wins.
        return ngettext("{n} winner, you own {cube}", "{n} winners, you own {cube}", wins, cube=cube.value)
    if cube.owner is Owner.OPPONENT:
        return ngettext(
            "{n} winner, your opponent owns {cube}", "{n} winners, your opponent owns {cube}", wins, cube=cube.value
        )
    return ngettext("{n} winner, cube centred", "{n} winners, cube centred", wins)


def _last_shots() -> Iterator[Question]:
    for off in CHECKERS_OFF:
        hit, miss = map(number, hit_and_miss(off, 1, Owner.ME))
        for hitters in COMMON_HITTERS:
            decision = LastShot(hitters, off).decision(Cube(1, Owner.ME))
            steps = (
                _("With {off} off, a hit is worth about {hit} and a miss {miss}.", off=off, hit=hit, miss=miss),
                f"({hitters} × {hit} + {ROLLS - hitters} × {miss}) ÷ {ROLLS} = {number(decision.no_double)}",
                *[_("Redoubling before the shot is worth more.")] * decision.double_gains,
            )
            yield Question(
                f"{hitters}-{off}",
                ngettext(
                    "{hitters} rolls hit, and your opponent has {n} checker off",
                    "{hitters} rolls hit, and your opponent has {n} checkers off",
                    off,
                    hitters=hitters,
                ),
                number(decision.value, signed=True),
                rounded(decision.value, 2),
                Place(str(off), str(hitters)),
                steps,
                by_heart=hitters == _HITTERS_BY_HEART,
            )
