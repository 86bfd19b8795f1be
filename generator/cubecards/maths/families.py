"""The kinds of position with contact that players know by name, told from the checkers alone."""

from collections import Counter
from enum import StrEnum

from cubecards.maths.position import BAR, CHECKERS, HOME, Checkers, Position, across

_BACK = across(HOME)
"""From here up, a checker is in the other side's home board."""
_HIGH_ANCHORS = (18, 20, 21)
_BACK_GAME_PIPS, _EARLY_PIPS, _PRIME, _BLITZ_POINTS = 40, 130, 4, 2


class Family(StrEnum):
    """Seen by the player on roll, who is the one thinking of a double."""

    EARLY = "early"
    ONE_BACK = "one-back"
    HOLDING = "holding"
    MUTUAL_HOLDING = "mutual-holding"
    PRIMES = "primes"
    BLITZ = "blitz"
    LOW_ANCHOR = "low-anchor"
    BACK_GAME = "back-game"
    LATE_HIT = "late-hit"
    OTHER = "other"


def family_of(position: Position) -> Family:
    """The first that fits. A race is of no family."""
    mine, theirs = position.mine, position.theirs
    if not position.contact:
        return Family.OTHER
    i_am_back, their_back = mine[0] >= _BACK, sum(point >= _BACK for point in theirs)
    anchors = [point for point in _points(theirs) if point >= min(_HIGH_ANCHORS)]
    my_home = sum(point <= HOME for point in _points(mine))
    high = any(point in _HIGH_ANCHORS for point in anchors)
    fits = {
        Family.LATE_HIT: len(theirs) < CHECKERS and their_back,
        Family.BACK_GAME: sum(point > _BACK for point in anchors) > 1 and sum(theirs) - sum(mine) >= _BACK_GAME_PIPS,
        Family.BLITZ: theirs[0] == BAR and their_back > 1 and not anchors and my_home >= _BLITZ_POINTS,
        Family.PRIMES: i_am_back and their_back and not high and min(_block(mine), _block(theirs)) >= _PRIME,
        Family.ONE_BACK: their_back == 1 and not anchors,
        Family.MUTUAL_HOLDING: high and i_am_back,
        Family.HOLDING: high,
        Family.LOW_ANCHOR: anchors and not i_am_back,
        Family.EARLY: their_back and sum(mine) >= _EARLY_PIPS,
    }
    return next((family for family, fit in fits.items() if fit), Family.OTHER)


def _points(checkers: Checkers) -> set[int]:
    return {point for point, count in Counter(checkers).items() if count > 1 and point < BAR}


def _block(checkers: Checkers) -> int:
    """The most points that are made among any six in a row, from the deuce point to the midpoint."""
    made = _points(checkers)
    return max(len(made.intersection(range(low, low + 6))) for low in range(2, 9))
