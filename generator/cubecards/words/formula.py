"""Where a mental formula gives out."""

from cubecards.words import Words

say = Words(
    no_crawford="{title} has no rule for the Crawford game.",
    no_post_crawford="{title} has no rule after the Crawford game.",
    silent="{title} says nothing here: {reason}.",
    ran_out="The rule has only {count} numbers to add up, so all of them are used.",
    held_at_100="The rule reaches 100 for the leader, and is held there: no lead is certain.",
    held_at_50="The rule gives the leader under 50, and is held at 50.",
)
