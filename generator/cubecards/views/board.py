"""A position in words, for whoever cannot see the diagram and for the line under it."""

from collections import Counter

from cubecards.maths.cube import Cube, Owner
from cubecards.maths.position import BAR, CHECKERS, Checkers, Position
from cubecards.views.figures import listed
from cubecards.words.settling import say


def cube_words(cube: Cube) -> str:
    automatic = cube.owner is Owner.CENTRE and cube.value > 1
    return say("cube_automatic" if automatic else f"cube_{cube.owner}", cube=cube.value)


def turn_words(position: Position) -> str:
    if position.offer:
        return {"double": "You have doubled", "beaver": "Your double is beavered"}.get(
            position.offer, "You have raccooned"
        )
    return f"You have rolled {position.dice.high}-{position.dice.low}" if position.dice else "You are on roll"


def board_words(position: Position) -> str:
    """Each player's points are numbered from that player's own side."""
    return (
        f"{turn_words(position)}, with {_side_words(position.mine, 'your')}. "
        f"Your opponent has {_side_words(position.theirs, 'their')}. {cube_words(position.cube)}."
    )


def _side_words(checkers: Checkers, whose: str) -> str:
    places = [
        f"{count} on {'the bar' if point == BAR else f'{whose} {point}-point'}"
        for point, count in Counter(checkers).items()
    ]
    if off := CHECKERS - len(checkers):
        places.append(f"{off} off")
    return listed(places)
