"""The parameters of the computed table."""

from cubecards.words import Words

say = Words(
    gammon_rate="The share of wins that are gammons or backgammons when a game is played to the end.",
    backgammon_share="The share of those gammons that are backgammons.",
    cube_efficiency="How often the cube is turned at just the right moment: 1 is a perfect cube.",
    attack_gammons="The first doubler’s gammons in an attacking game, as a multiple of the gammon rate.",
    race_gammons="The first doubler’s gammons in a race or holding game, as a multiple of the gammon rate.",
    comeback_gammons="Gammons once the taker has turned the game round, as a multiple of the gammon rate.",
    free_drop="What the free drop takes from a 2-away trailer’s chance after the Crawford game.",
    skill="Your chance of winning one game played without the cube.",
)
