"""Races, estimates and the last shot: what a figure assumes, and how far off it may be."""

from cubecards.words import Words

say = Words(
    exact="These figures are exact.",
    exact_on_table="These figures are exact, for this match equity table.",
    no_gammons="No gammons are counted.",
    likely_error="This is an estimate, likely to be within {points} of the true value.",
    likely_error_race=(
        "This is an estimate: the winning chance is likely to be within {wins} of a percentage point, "
        "and the value within {points}."
    ),
    likely_error_pips=(
        "This is an estimate from the pips alone, gammons aside. Wasted pips typically move the winning chance by "
        "{wins} percentage points, and the value by {points}. The checkers themselves give a far closer figure."
    ),
    likely_error_yours=(
        "This is an estimate, by the cube model, and no better than your own: "
        "{wins} percentage points on your winning chance move the value by about {points}."
    ),
    contact="There is still contact: a checker can be hit.",
    game_over="The game is already over: one side has no checkers left. Check the position.",
    not_a_pip_count="A side cannot have {pips} pips left. Give a number from 1 to {most}.",
    agreed_too_much="No game is worth more than 3 for each point on the cube. Give the value for a cube on 1.",
    about_win_chance="Played to the end, you win about {wins}% of games.",
    understood_chance="Understood as a chance: you are on roll, and win {wins}% of games.",
    gammon_wins="You win a gammon in {gammons}% of games.",
    gammon_losses="You lose a gammon in {gammons}% of games.",
    backgammon_wins="You win a gammon in {gammons}% of games, and a backgammon in {backgammons}%.",
    backgammon_losses="You lose a gammon in {gammons}% of games, and a backgammon in {backgammons}%.",
    gammons_counted="A side that bears nothing off is gammoned, and that is counted{when}.",
    once_turned=" once the cube is turned",
    score="The score is {score}, yours first, on {table}.",
    pips="Pips: you {mine}, your opponent {theirs}.",
    isight="Adjusted pips (Isight), {mine} to {theirs}: 80 − {mine} ÷ 3 + 2 × ({theirs} − {mine}) = {chance}%.",
    isight_action="By that formula, for money: {action}.",
    isight_counts="Adjusted pips (Isight), {mine} to {theirs}: too short or lopsided a race for the formula.",
    isight_checkers="1 for each extra checker, if you have more left than they do",
    isight_ace="2 for each checker above two on the ace point",
    isight_two="1 for each above two on the 2-point",
    isight_three="1 for each above three on the 3-point",
    isight_gaps="1 for each gap on the 4-, 5- and 6-points, unless they have it too",
    isight_crossovers="1 for each extra crossover, if you need more than they do to get home",
    isight_rule=(
        "With your adjusted pips R and theirs T, work out 80 − R ÷ 3 + 2 × (T − R). "
        "Double from {double}, redouble from {redouble}; they take up to {take}."
    ),
    lastshot="Last shot",
    lastshot_stakes="you have a closed board and one shot, and your opponent has some checkers off",
    lastshot_game="You are on roll, and {hitters} of 36 hit. Your opponent has {off} off.",
    lastshot_assumes=(
        "It assumes your closed board and a checker on the bar, against a blot on their 4-point "
        "and the rest on their 3- and 2-points."
    ),
    lastshot_two_blots="With 13 off both their checkers are blots, so a hit often picks up the second.",
    kleinman_assumes=(
        "Kleinman’s back game assumes that a hit always cashes and a miss is always a gammon. "
        "That is seldom so: the last shot counts the checkers off."
    ),
)
