"""When a card fails in a club's own translation, finds the messages that are the cause."""

from bisect import bisect_left
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import TypeVar

from cubecards.errors import CubecardsError, Fault
from cubecards.language import Key, Language, current_language, speaking

T = TypeVar("T")
_MOST_NAMED = 3


def blaming_translations(make: Callable[[], T]) -> T:
    """Only a failure costs more than one attempt: it is tried again with some messages in English."""
    try:
        return make()
    except CubecardsError as error:
        language = current_language()
        if language.heard is not None or not (causes := _causes(make, language)):
            raise
        cure = f"Shorten or change this translation. {error.faults[0].message}"
        places = sorted((language.translations[key].file, language.translations[key].line) for key in causes)
        raise CubecardsError(*(Fault(cure, *place) for place in places)) from None


def _causes(make: Callable[[], object], language: Language) -> list[Key]:
    def fits(in_english: list[Key], heard: dict[Key, Mapping[str, object]] | None = None) -> bool:
        kept = {key: each for key, each in language.translations.items() if key not in in_english}
        try:
            with speaking(replace(language, translations=kept, heard=heard)):
                make()
        except CubecardsError:
            return False
        return True

    own, said = [key for key, each in language.translations.items() if each.file], dict[Key, Mapping[str, object]]()
    if not own or not fits(own, said):
        return []
    suspects = [key for key in own if key in said]
    suspects.sort(key=lambda key: len(key[1].partition("\0")[0]) - max(map(len, language.translations[key].forms)))
    causes: list[Key] = []
    # The shortest run of suspects that mends the card ends in one that must change.
    while suspects and len(causes) < _MOST_NAMED and not (causes and fits(causes)):
        last = bisect_left(range(len(suspects) - 1), True, key=lambda end: fits([*causes, *suspects[: end + 1]]))
        causes.append(suspects[last])
        del suspects[last:]
    return causes
