"""What a player's mistakes add up to, and which cards and lessons bear on them."""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

from cubecards.maths.cube.count import FLOORS
from cubecards.maths.mistakes import Choice
from cubecards.project.project import Project

Key = TypeVar("Key", bound=Hashable)

POCKET = "pocket"


class Losses(NamedTuple, Generic[Key]):
    key: Key
    mistakes: list[Choice]

    @property
    def cost(self) -> float:
        return math.fsum(mistake.loss for mistake in self.mistakes)


class CardToStudy(NamedTuple):
    name: str
    """As `cards --card` takes it."""
    title: str


def tallies(mistakes: Sequence[Choice], keys: Callable[[Choice], Iterable[Key]]) -> list[Losses[Key]]:
    """Dearest first. A mistake counts under each of its keys."""
    groups: dict[Key, list[Choice]] = defaultdict(list)
    for mistake in mistakes:
        for key in keys(mistake):
            groups[key].append(mistake)
    return sorted((Losses(key, group) for key, group in groups.items()), key=lambda tally: -tally.cost)


def cards_to_study(project: Project, mistakes: Sequence[Choice]) -> list[Losses[CardToStudy]]:
    return tallies(mistakes, lambda mistake: _cards(mistake, project.settings.lengths))


def lessons_to_study(project: Project, mistakes: Sequence[Choice]) -> list[Losses[str]]:
    """By their names, of those that the project has."""
    return [tally for tally in tallies(mistakes, _lessons) if tally.key in project.page_names()]


def _cards(mistake: Choice, lengths: Sequence[int]) -> list[CardToStudy]:
    position, score = mistake.turn.position, mistake.score
    faces = [] if position.contact else ["Race"]
    if not score:
        faces.append("Money play")
    elif score.leader_needs == 1:
        faces.append("Crawford")
    elif position.cube.value in FLOORS:
        faces.append("Double to 2" if position.cube.value == 1 else "Redouble to 4")
    cards = [CardToStudy(POCKET, face) for face in faces]
    if score and score.leader_needs > 1 and position.length in lengths:
        cards.append(CardToStudy(f"match-{position.length}", f"Match to {position.length}"))
    return cards


def _lessons(mistake: Choice) -> list[str]:
    """One on the kind of position, and one on the score."""
    game, score = "the-count" if mistake.turn.position.contact else "races", mistake.score
    if not score:
        return [game, "the-cube"]
    if score.leader_needs == 1:
        return ["crawford"]
    if score.trailer_needs == 2:
        return ["two-away"]
    return [game, "match-to-5" if score.trailer_needs <= 5 else "using-the-score"]
