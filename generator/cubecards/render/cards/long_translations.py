"""When a card fails in a club's own translation, finds the messages that are the cause.

Only a failure costs more than one attempt: the card is tried again with some messages in English.
"""

from bisect import bisect_left
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import TypeVar

from cubecards.errors import CubecardsError, Fault
from cubecards.language import Key, current_language, speaking
from cubecards.render.cards.weasy import MissingCharactersError
from cubecards.render.jobs import gathered_warnings, warn_of

T = TypeVar("T")
_MOST_NAMED = 3
_Heard = dict[Key, Mapping[str, object]]


def blaming_translations(what: str, make: Callable[[], T]) -> T:
    """`what` is as in "the card pocket"."""
    try:
        return make()
    except MissingCharactersError:
        raise
    except CubecardsError:
        if causes := _causes(lambda: make() is not None, _MOST_NAMED):
            raise CubecardsError(*_faults(f"is too long for {what}", causes)) from None
        raise


def name_crowding(trouble: str, fits: Callable[[], bool]) -> None:
    """For a card that can be printed, but is the worse for a translation. It is a warning, within reason."""
    causes, translations = _causes(fits, 1), current_language().translations
    if any(max(map(len, translations[key].forms)) > _longest(key) for key in causes):
        raise CubecardsError(*_faults(trouble, causes))
    warn_of(*_faults(trouble, causes))


def _longest(key: Key) -> int:
    """No language needs more characters than this."""
    return 2 * len(key[1].partition("\0")[0]) + 20


def _faults(trouble: str, causes: list[Key]) -> list[Fault]:
    translations = current_language().translations
    places = sorted((translations[key].file, translations[key].line) for key in causes)
    return [Fault(f"This translation {trouble}. Shorten it.", *place) for place in places]


def own_messages() -> set[Key]:
    """Those that the club has translated. None while the messages of a card are only being collected."""
    language = current_language()
    return {key for key, each in language.translations.items() if each.file} if language.heard is None else set()


@contextmanager
def left_in_english(keys: Collection[Key], heard: _Heard | None = None) -> Iterator[None]:
    """A trial, whose warnings are of no interest."""
    language = current_language()
    kept = {key: each for key, each in language.translations.items() if key not in keys}
    with speaking(replace(language, translations=kept, heard={} if heard is None else heard)), gathered_warnings():
        yield


def _causes(fits: Callable[[], bool], most: int) -> list[Key]:
    """Given that something does not fit now, the first of the club's translations that keep it from fitting."""

    def fits_without(keys: Collection[Key], heard: _Heard | None = None) -> bool:
        try:
            with left_in_english(set(keys), heard):
                return fits()
        except CubecardsError:
            return False

    own, said, translations = own_messages(), _Heard(), current_language().translations
    if not own or not fits_without(own, said):
        return []
    suspects = [key for key in said if key in own]
    suspects.sort(key=lambda key: len(key[1].partition("\0")[0]) - max(map(len, translations[key].forms)))
    causes: list[Key] = []

    def mended_by(last: int) -> bool:
        return fits_without([*causes, *suspects[: last + 1]])

    # The shortest run of suspects that mends the card ends in one that must change. It is mostly the first.
    while suspects and len(causes) < most and not (causes and fits_without(causes)):
        last = 0 if mended_by(0) else bisect_left(range(len(suspects) - 1), True, key=mended_by)
        causes.append(suspects[last])
        del suspects[last:]
    return causes
