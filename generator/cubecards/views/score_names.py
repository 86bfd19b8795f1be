"""A score, as a player reads it."""

from cubecards.language import N_, _
from cubecards.maths.score import Phase, Score

_PHASES = {
    Phase.CRAWFORD: N_("Crawford game"),
    Phase.POST_CRAWFORD: N_("post-Crawford"),
    Phase.DOUBLE_MATCH_POINT: N_("double match point"),
}


def score_name(score: Score) -> str:
    # Translators: a match score, as the points that each player still needs. It fills the gap {score} elsewhere.
    away = _("{mine}-away {theirs}-away", mine=score.mine, theirs=score.theirs)
    return f"{away}, {phase_name(score)}" if score.phase else away


def phase_name(score: Score) -> str:
    """Empty if nobody is 1-away."""
    return _(_PHASES[score.phase]) if score.phase else ""


def away_name(needs: int) -> str:
    # Translators: a player who still needs so many points. It stands in narrow headings.
    return _("{needs}-away", needs=needs)
