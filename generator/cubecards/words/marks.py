"""The signs beside a figure, or beside the dash for a missing one. Each means the same on every page."""

from cubecards.words import Words

say = Words(
    out_of_range="*",
    crawford="†",
    no_such_double="‡",
    double_match_point="§",
    not_in_table="¶",
    # For a second or third reason of one kind in the same table.
    letters="bcdefghijklmnopqrstuvwxyz",
)
