"""Roughly how often each score comes up. It orders the drills, and no figure depends on it."""

from collections import defaultdict

from cubecards.maths.met.table import score_after
from cubecards.maths.score import Score

# Assumed shares of games, by the points that they end for.
_WITH_CUBE = {1: 0.4, 2: 0.45, 4: 0.15}
_CRAWFORD = {1: 0.75, 2: 0.25}
_POST_CRAWFORD = {2: 0.75, 4: 0.25}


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
