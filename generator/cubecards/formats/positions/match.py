"""The match score as both kinds of ID hold it: points won, a length and a Crawford flag."""

from cubecards.errors import CubecardsError
from cubecards.maths.position import Position
from cubecards.maths.score import Score

LONGEST_MATCH = 2**15 - 1


def match_score(mine: int, theirs: int, length: int, crawford: bool) -> Score | None:
    """None for money, where the scores mean nothing. A 1-away score without the flag is post-Crawford."""
    if not length:
        return None
    score = Score.from_points(mine, theirs, length)
    if crawford and score.leader_needs > 1:
        raise CubecardsError(
            f"The ID says that this is the Crawford game, but at {mine}-{theirs} in a match to {length} "
            "nobody is 1-away. Correct the score or the Crawford flag."
        )
    return Score(score.mine, score.theirs, post_crawford=score.crawford and not crawford)


def points_won(position: Position) -> tuple[int, int, int]:
    """The length, my points and theirs. Where the length is not known, the trailer has won none."""
    if position.score is None:
        return 0, 0, 0
    length = position.length or position.score.trailer_needs
    return length, length - position.score.mine, length - position.score.theirs
