"""The count: the one rule for the head, which cards, lessons, drills and answers all give. I am the player on roll."""

from dataclasses import dataclass
from fractions import Fraction

from cubecards.maths.cube.decision import Action
from cubecards.maths.cube.outcomes import Outcomes
from cubecards.maths.cube.situation import Situation
from cubecards.maths.cube.window import window
from cubecards.maths.met.table import NoFigure
from cubecards.maths.rounding import Number, rounded, rounded_units
from cubecards.maths.score import Score

REACH = 11
"""The pocket deck goes this many points away, and so do the Anki deck and the drills that lean on it."""
FLOORS = {1: 5, 2: 3}
"""By the cubes that have a card: the least to which a need is scaled down. Short needs each have their own window."""
LONGEST_LEAD = 12
"""Past this, a scaled score is only a rough guide."""

PLAY_ON, PLAY_ON_TO_WIN = Fraction(6, 10), Fraction(9, 10)
"""What a gammon weighs in the test for too good: as a rule, and where it wins the match with nothing to spare."""
LEAST_GAMMONS = Fraction(2, 100)
"""With fewer there is nothing to play on for."""


@dataclass(frozen=True)
class CountRule:
    """A window as it is printed: whole percents, and the weights in tenths."""

    double: Fraction
    cash: Fraction
    my_gammon: Fraction
    their_gammon: Fraction
    play_on: Fraction
    """0 where I am never too good."""
    read_at: Score | None = None
    """The score whose figures stand in, past the cards' reach."""

    def count(self, outcomes: Outcomes) -> Number:
        return outcomes.wins + self.my_gammon * outcomes.gammon_wins - self.their_gammon * outcomes.gammon_losses

    def for_playing_on(self, outcomes: Outcomes) -> Number | None:
        """What is set against my losses; None with no pass, or no gammon to play for.

        The further the count is above a pass, the less I risk by waiting: I can most likely cash later.
        """
        above = self.count(outcomes) - self.cash
        if above <= 0 or not self.sees_gammons(outcomes):
            return None
        return self.play_on * outcomes.gammon_wins + above / 2

    def sees_gammons(self, outcomes: Outcomes) -> bool:
        return bool(self.play_on) and outcomes.gammon_wins >= LEAST_GAMMONS

    def action(self, outcomes: Outcomes) -> Action:
        count = self.count(outcomes)
        if count <= self.cash:
            return Action.DOUBLE_TAKE if count >= self.double else Action.NO_DOUBLE
        worth = self.for_playing_on(outcomes)
        return Action.TOO_GOOD if worth is not None and worth > outcomes.losses else Action.DOUBLE_PASS


@dataclass(frozen=True)
class Counted:
    count: Number
    window: CountRule
    action: Action

    @property
    def takes(self) -> bool:
        return self.count <= self.window.cash


def by_the_count(situation: Situation, outcomes: Outcomes) -> Counted | None:
    """What a player makes of these chances with the cards. None where there is no cube to turn, or no figure."""
    try:
        rule = count_rule(situation)
    except NoFigure:
        return None
    exact = in_decimals(outcomes)
    return Counted(rule.count(exact), rule, rule.action(exact))


def count_action(situation: Situation, outcomes: Outcomes) -> Action | None:
    """The cards' answer. None where they have no figure."""
    if counted := by_the_count(situation, outcomes):
        return counted.action
    return None if situation.may_double else Action.CANNOT_DOUBLE


def in_decimals(outcomes: Outcomes) -> Outcomes:
    """As a player counts them: a float must not tip a count that lies on an edge."""
    return Outcomes(*(rounded(chance, 10) for chance in vars(outcomes).values()))


def count_rule(situation: Situation) -> CountRule:
    """Raises NoFigure, with the reason, where there is none."""
    score, cube = situation.score, situation.cube
    read = score and card_score(score, cube)
    found = window(situation.table, read, cube, situation.rules)
    ends = (rounded(end, 2) for end in (found.double, found.cash))
    double, cash, mine, theirs = *ends, rounded(found.my_gammon, 1), rounded(found.their_gammon, 1)
    return CountRule(
        double, cash, mine, theirs, _play_on(read, cube, found.gammon_price), None if read == score else read
    )


def card_score(score: Score, cube: int) -> Score:
    """Where to read the cards for a double from `cube`. A cube that has no card keeps its own score."""
    longer = score.trailer_needs
    if longer <= REACH or cube not in FLOORS:
        return score
    if score.phase:
        alike = REACH - (REACH - longer) % 2
        return Score(min(score.mine, alike), min(score.theirs, alike), score.post_crawford) if cube == 1 else score

    def scaled(needs: int) -> int:
        return max(rounded_units(Fraction(needs * REACH, longer)), min(needs, FLOORS[cube]))

    return Score(scaled(score.mine), scaled(score.theirs))


def _play_on(score: Score | None, cube: int, gammon_price: Number) -> Fraction:
    if score is None:
        return PLAY_ON if gammon_price else Fraction(0)
    if cube not in FLOORS:
        return rounded(gammon_price, 1)
    if score.post_crawford and cube == 1 and score.mine % 2:
        return Fraction(0)
    return PLAY_ON_TO_WIN if score.mine == 2 * cube else PLAY_ON
