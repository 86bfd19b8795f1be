"""The titles of the faces that other faces refer to. Each is translated once, so that a reference finds its face."""

from cubecards.language import pgettext


def match(length: object) -> str:
    return pgettext("card title", "Match to {length}", length=length)


def match_equity() -> str:
    # Translators: the face with your chance of winning the match from each score. A title has about 20 letters.
    return pgettext("card title", "Match equity")


def longer_matches() -> str:
    # Translators: the face with formulas for the scores that the match equity table does not reach.
    return pgettext("card title", "Longer matches")


def double_from(cube: int) -> str:
    if cube == 1:
        # Translators: the first turn of the cube. The gap is the cube's new value.
        return pgettext("card title", "Double to {cube}", cube=2)
    # Translators: a turn of a cube that you own. The gap is the cube's new value.
    return pgettext("card title", "Redouble to {cube}", cube=2 * cube)


def gammon_weights() -> str:
    # Translators: what each gammon adds to the count, or takes off it. Do not use the word for "gammon prices".
    return pgettext("card title", "Gammon weights")


def gammon_prices() -> str:
    # Translators: what a gammon is worth, in wins, when you choose a move.
    return pgettext("card title", "Gammon prices")


def money_play() -> str:
    # Translators: games for a stake, outside a match. Other faces quote this title, so a short one saves room.
    return pgettext("card title", "Money play")


def crawford() -> str:
    return pgettext("card title", "Crawford")


def last_roll() -> str:
    # Translators: the face for settling a game that one roll decides.
    return pgettext("card title", "Last roll")


def last_shot() -> str:
    # Translators: the face for settling a game in which you have one last chance to hit a checker.
    return pgettext("card title", "Last shot")


def how_to_settle() -> str:
    # Translators: to settle is to end a money game early, for an agreed payment.
    return pgettext("card title", "How to settle")


def any_game() -> str:
    # Translators: the face for settling a position of any kind, from the chance of winning it.
    return pgettext("card title", "Any game")


def race() -> str:
    # Translators: a position in which no checker can be hit.
    return pgettext("card title", "Race")


def shots() -> str:
    # Translators: the face with the number of rolls that hit a lone checker.
    return pgettext("card title", "Shots")


def winning_rolls() -> str:
    # Translators: the face with the number of rolls that bear off your last one or two checkers.
    return pgettext("card title", "Winning rolls")


def short_bearoffs() -> str:
    # Translators: the face on the cube in the last few rolls of bearing off.
    return pgettext("card title", "Short bear-offs")
