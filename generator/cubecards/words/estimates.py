"""Estimates that cannot all be true. Each blank is a name with its figure, such as "wins (70%)"."""

from cubecards.words import Words

say = Words(
    outside="{these} must lie between 0% and 100%.",
    too_many="{part} cannot be more than {whole}, since they are counted among the {name}.",
    over_all="{wins} and {losses} add up to more than 100%. Give each as a share of all games.",
)
