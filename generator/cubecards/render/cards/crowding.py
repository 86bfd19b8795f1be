"""A long title or event takes room from every face, and then it is the cause, whatever fails to fit."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from cubecards.errors import CubecardsError, Fault
from cubecards.project.settings import FILE, Settings
from cubecards.render.cards.style import Style
from cubecards.render.cards.weasy import MissingCharactersError

T = TypeVar("T")


def uncrowded(attempt: Callable[[Style], T], style: Style, settings: Settings) -> T:
    """If the attempt fails, but succeeds without the event or with a short title, the error names those."""
    try:
        return attempt(style)
    except MissingCharactersError:
        raise
    except CubecardsError:
        given = {"title": style.club, "event": style.event}
        for keys in (["event"], ["title"], ["title", "event"]):
            plain = given | {key: getattr(Settings, key) for key in keys}
            if all(plain[key] != given[key] for key in keys) and _succeeds(attempt, style, **plain):
                raise CubecardsError(*(_too_long(key, given[key], style, settings) for key in keys)) from None
        raise


def _succeeds(attempt: Callable[[Style], object], style: Style, title: str, event: str) -> bool:
    with suppress(CubecardsError):
        attempt(replace(style, club=title, event=event))
        return True
    return False


def _too_long(key: str, words: str, style: Style, settings: Settings) -> Fault:
    message = (
        f"The {key}, of {len(words)} characters, is too long for the foot of a card of size {style.card.name}. "
        "Shorten it, or choose a larger size."
    )
    return Fault(message, FILE, settings.lines.get(key)) if words == getattr(settings, key) else Fault(message)
