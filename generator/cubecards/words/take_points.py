"""Take points and gammon prices, worked through."""

from cubecards.words import Words

say = Words(
    crawford="There is no cube in the Crawford game.",
    double_match_point="At double match point the game decides the match, so the cube does not matter.",
    dead_for_doubler="The cube is dead for the doubler, who wins the match without it.",
    leads_out_of_range="{title} is out of range at a score that this game can lead to.",
    too_coarse="{title} is too coarse here: its figures do not rise with the points won.",
    doubled="Doubled to {cube}",
    redoubled="Redoubled to {cube}",
    take_with="Take with {wins}% wins or more: the practical take point.",
    passed="Pass",
    won="Take and win",
    lost="Take and lose",
    risk="Risk",
    gain="Gain",
    dead="Dead take point",
    live="Live take point",
    practical="Practical take point",
    as_dead="as the dead one",
    match_won="you win the match",
    match_lost="you lose the match",
    automatic="The redouble is automatic: a loss ends the match anyway, so play for {cube}.",
    too_late="If your opponent's roll decides the game, the redouble comes too late: you need {wins}%.",
    dead_for_taker="The cube is dead for you: a win already takes the match.",
    recube="{wins}% is your opponent's live take point when you redouble.",
    free_drop="You have a free drop: after a pass your opponent still needs as many doubled games.",
    prices="Your gammon prices",
    price_sum="(gammon − win) ÷ (win − loss), in match chances.",
    cube_on="Cube on {cube}",
)
