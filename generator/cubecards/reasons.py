"""Why there is no figure. An error says it in English, and `views.reasons` in the edition's language."""

from enum import Enum

from cubecards.language import N_


class Reason(Enum):
    CRAWFORD = N_("There is no cube in the Crawford game.")
    DOUBLE_MATCH_POINT = N_("At double match point the game decides the match, so the cube does not matter.")
    DEAD_FOR_DOUBLER = N_("The cube is dead for the doubler, who wins the match without it.")
    DEAD_FOR_ME = N_("The cube is dead for you: a win already takes the match.")
    AT_LIMIT = N_("The house limit is {limit}, so the cube cannot be turned from {cube}.")
    NO_REDOUBLE = N_(
        "No such redouble can happen: a player who is that near to winning never turns the cube to {cube}."
    )
    LEADS_OUT_OF_RANGE = N_("{title} is out of range at a score that this game can lead to.")
    TOO_COARSE = N_("{title} is too coarse here: its figures do not rise with the points won.")
    TOO_SHORT = N_("{title} stops at {length}-away.")
    NOT_IN_TABLE = N_("{title} has no figure at {score}.")
    NO_POST_CRAWFORD = N_("{title} has no post-Crawford figures.")
    GAME_OVER = N_("The game is already over: one side has no checkers left. Check the position.")
    DOUBLE_UNKNOWN = N_(
        "A double may be right here, and a back game cannot value it. Use the last shot, or a scenario."
    )
    POST_CRAWFORD_TOO_SHORT = N_("{title} has no post-Crawford figure for a trailer who needs {needs}.")
