"""A position in words: the labels of its diagram, and all of it for whoever cannot see the diagram."""

from collections import Counter

from cubecards.language import _, ngettext
from cubecards.maths.cube import Cube, Owner
from cubecards.maths.position import BAR, CHECKERS, Checkers, Offer, Position


def cube_words(cube: Cube) -> str:
    if cube.owner is Owner.ME:
        return _("You own the cube on {cube}", cube=cube.value)
    if cube.owner is Owner.OPPONENT:
        return _("Your opponent owns the cube on {cube}", cube=cube.value)
    if cube.value > 1:
        return _("The cube is centred on {cube}, as after automatic doubles", cube=cube.value)
    return _("The cube is centred on {cube}", cube=cube.value)


def turn_words(position: Position) -> str:
    if position.offer:
        return {
            Offer.DOUBLE: _("You have doubled"),
            Offer.BEAVER: _("Your double is beavered"),
            Offer.RACCOON: _("You have raccooned"),
        }[position.offer]
    if position.dice:
        return _("You have rolled {high}-{low}", high=position.dice.high, low=position.dice.low)
    # Translators: on a small board this shares a line with the pips.
    return _("You are on roll")


def pips_words(checkers: Checkers) -> str:
    return ngettext("{n} pip", "{n} pips", sum(checkers))


def stakes_words(position: Position) -> list[str]:
    """The score as points needed, or money, and then each rule that bears on the cube."""
    score, rules = position.score, position.rules
    if score:
        needs = _("You need {mine}, opponent {theirs}", mine=score.mine, theirs=score.theirs)
        after = score.post_crawford and not score.level
        return [needs, *[_("Crawford game")] * score.crawford, *[_("Post-Crawford")] * after]
    limit = [_("Cube limit {limit}", limit=rules.cube_limit)] if rules.cube_limit else []
    return [_("Money"), *[_("Jacoby rule")] * rules.jacoby, *[_("Beavers")] * rules.beavers, *limit]


def board_words(position: Position) -> str:
    """Each player's points are numbered from that player's own side."""
    mine, theirs = position.mine, position.theirs
    sentences = (
        *stakes_words(position),
        turn_words(position),
        _("Your checkers, {pips}: {places}", pips=pips_words(mine), places=_places(mine)),
        _("Theirs, from their side, {pips}: {places}", pips=pips_words(theirs), places=_places(theirs)),
        cube_words(position.cube),
    )
    return f"{'. '.join(sentences)}."


def _places(checkers: Checkers) -> str:
    places = [
        # Translators: checkers, as in "5 on 13", for whoever cannot see the board.
        _("{count} on the bar", count=count) if point == BAR else _("{count} on {point}", count=count, point=point)
        for point, count in Counter(checkers).items()
    ]
    if off := CHECKERS - len(checkers):
        places.append(_("{count} off", count=off))
    return ", ".join(places)
