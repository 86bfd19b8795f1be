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
from cubecards.render.jobs import gathered_warnings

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
        if faults := long_translations(f"is too long for {what}", lambda: make() is not None):
            raise CubecardsError(*faults) from None
        raise


def long_translations(trouble: str, fits: Callable[[], bool]) -> list[Fault]:
    """Given that something does not fit now, the first few of the club's translations that keep it from fitting."""
    translations = current_language().translations
    places = sorted((translations[key].file, translations[key].line) for key in _causes(fits))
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


def _causes(fits: Callable[[], bool]) -> list[Key]:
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
    while suspects and len(causes) < _MOST_NAMED and not (causes and fits_without(causes)):
        last = 0 if mended_by(0) else bisect_left(range(len(suspects) - 1), True, key=mended_by)
        causes.append(suspects[last])
        del suspects[last:]
    return causes
