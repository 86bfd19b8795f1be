"""A score, and the table that it is looked up in."""

from cubecards.words import Words

say = Words(
    away="{mine}-away {theirs}-away",
    away_in_phase="{mine}-away {theirs}-away, {phase}",
    crawford="Crawford game",
    post_crawford="post-Crawford",
    double_match_point="double match point",
    cannot_arise="This score cannot arise: after the Crawford game the trailer has won at least that game.",
    out_of_range="Out of range. {remark}",
    unequal="The players are unequal: you are the player in the table’s rows.",
)
