"""A chouette's accounts."""

from cubecards.words import Words

say = Words(
    pays="{payer} pays {payee} {amount}.",
    even="{payer} and {payee} are even.",
    box_wins="In all, {box} wins {amount}.",
    box_loses="In all, {box} loses {amount}.",
    box_even="In all, {box} is even.",
    the_box="the box",
    share_wins="{name} wins {amount} of it.",
    share_loses="{name} pays {amount} of it.",
    share_even="{name} has no share to win or pay.",
    cube_player="{cube} with {name}",
    cube_box="{cube} with {box}",
    cube_centre="{cube} centred",
    cube_dropped="dropped at {cube}",
    cube_cashed="cashed at {cube}",
    own_games="Each player’s own cube is valued as a game of its own.",
    estimates="These are estimates: an account may be out by about {points} points.",
    rounded="Each account is rounded to a whole point.",
    too_many="A chouette has 1 to {most} players against the box, not {players}.",
    same_name="Two people are called '{name}'. Give each a name of their own.",
)
