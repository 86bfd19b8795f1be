"""How often each score comes up, and how often a guess would be right. They shape the drills, and no figure."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from itertools import accumulate

from cubecards.maths.met.table import score_after
from cubecards.maths.score import Score

# Assumed shares of games, by the points that they end for.
_WITH_CUBE = {1: 0.4, 2: 0.45, 4: 0.15}
_CRAWFORD = {1: 0.75, 2: 0.25}
_POST_CRAWFORD = {2: 0.75, 4: 0.25}
_ORDINARY = 0.25
"""A score that plays like money is asked about this much, beside one that does not."""


def worth_asking(score: Score, lengths: tuple[int, ...], surprise: float = 1) -> float:
    """`surprise` is how far the answer lies from money's: 0 if it is the same, and 1 or more either way if far."""
    return games_at((3, *lengths))[score] * (_ORDINARY + (1 - _ORDINARY) * min(abs(surprise), 1))


def best_guess(answers: Iterable[tuple[float, float]], tolerance: float) -> float:
    """The most that one constant reply can score, out of 1, given each answer and how often it is wanted."""
    values, weights = zip(*sorted(answers), strict=True)
    below = [0.0, *accumulate(weights)]
    ends = (bisect_right(values, value + 2 * tolerance + 1e-9) for value in values)
    return max(below[end] - below[start] for start, end in enumerate(ends)) / below[-1]


@cache
def games_at(lengths: tuple[int, ...]) -> dict[Score, float]:
    """The games expected at each score when two equal players play one match of each length."""
    games: dict[Score, float] = defaultdict(float, {Score(length, length): 1.0 for length in lengths})
    needs = range(max(lengths), 0, -1)
    scores = [Score(mine, theirs) for mine in needs for theirs in needs]
    scores += [Score(score.mine, score.theirs, post_crawford=True) for score in scores if score.leader_needs == 1]
    for score in scores:
        shares = _POST_CRAWFORD if score.post_crawford else _CRAWFORD if score.crawford else _WITH_CUBE
        for points, share in shares.items():
            for following in filter(None, (score_after(score, points), score_after(score, -points))):
                games[following] += games[score] * share / 2
    return dict(games)
