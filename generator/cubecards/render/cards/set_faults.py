"""What a set's cards cannot print, told with the position that it belongs to."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from cubecards.errors import CubecardsError, Fault
from cubecards.language import ENGLISH, speaking
from cubecards.project.card_size import SIZES, CardSize
from cubecards.project.sets import PositionSet
from cubecards.render.cards.flash_back import FlashBack, Part
from cubecards.render.cards.weasy import MissingCharactersError, lack_of
from cubecards.views.figures import listed


@speaking(ENGLISH)
def loss_warnings(stored: PositionSet, backs: Mapping[int, FlashBack], size: CardSize) -> list[Fault]:
    return list(_losses(stored, backs, size))


def _losses(stored: PositionSet, backs: Mapping[int, FlashBack], size: CardSize) -> Iterator[Fault]:
    """A wallet card never holds everything, so only what it cuts short is told."""
    wallet = size == SIZES["wallet"]
    losses: dict[int, str] = {}
    for number, back in sorted(backs.items()):
        ways = (("cuts short", back.cut_short), ("leaves out", [] if wallet else back.left_out))
        if lost := [f"{verb} {listed([f'the {part.value}' for part in parts])}" for verb, parts in ways if parts]:
            losses[number] = f"a card of size {size.name} {', and '.join(lost)}"
    if stored.bundled:
        # The club cannot shorten these, and one line is enough for them all.
        for loss in dict.fromkeys(losses.values()):
            numbers = [str(number) for number in losses if losses[number] == loss]
            which = f"Position{'s' * (len(numbers) > 1)} {listed(numbers)}"
            yield Fault(f"{which}: {loss}. Choose a larger size.", stored.file)
        return
    for number, loss in losses.items():
        back, entry = backs[number], stored.entries[number - 1]
        # The note comes last, so a shorter one makes room for nothing else.
        lost_parts = {*back.cut_short, *([] if wallet else back.left_out)}
        words = [f"the {part.value}" for part in (Part.TITLE, Part.NOTE) if part in lost_parts]
        if len(words) == len(lost_parts):
            cure = f"Shorten {listed(words)}, or choose a larger size."
        else:
            cure = "Choose a larger size."
        yield Fault(f"{stored.called(number)}: {loss}. {cure}", stored.file, entry.line)


@contextmanager
def placing_characters(stored: PositionSet) -> Iterator[None]:
    """A character that no font has is traced to the titles and notes that hold it."""
    try:
        yield
    except MissingCharactersError as error:
        faults = (each for found in error.by_character.items() for each in _holders(stored, *found))
        raise CubecardsError(*faults) from None


def _holders(stored: PositionSet, character: str, unplaced: Fault) -> list[Fault]:
    if stored.bundled:
        return [unplaced]
    lack = lack_of(character)
    faults = [Fault(f"The set's title {lack}", stored.file)] if character in stored.title else []
    faults += (
        Fault(f"{stored.called(number)}: the {part} {lack}", stored.file, entry.line)
        for number, entry in enumerate(stored.entries, 1)
        for part, words in (("title", entry.title), ("note", entry.note))
        if character in words
    )
    return [unplaced, *faults] if unplaced.file or not faults else faults
