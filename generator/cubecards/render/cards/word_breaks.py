"""Where a word that is longer than its line may be broken, in the language of the edition."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import pairwise
from typing import Any

from cubecards.language import ENGLISH, current_language

_NEVER_FIRST = " ,.:;!?)%、。，．・：；！？）」』ーぁぃぅぇぉっゃゅょァィゥェォッャュョะาำๆ"
_NEVER_LAST = "(（「『เแโใไ"
"""On a line, in scripts that have no spaces between words."""
Piece = tuple[str, str]
"""Some letters, and what follows them if the line ends there."""


def pieces_of(word: str, measure: Callable[[str], float], width: float) -> list[Piece]:
    """It is broken no finer than it must be. Spaces after it stay with the last."""
    code = current_language().code
    if code == ENGLISH.code:
        return [(word, "")] if measure(word.rstrip(" ")) <= width else [(letter, "") for letter in word]
    # Chinese and Japanese may break between any two characters, though not within a figure.
    pieces = [(part, "") for part in _cut(word, lambda pair: any(map(_is_square, pair)))]
    for finer in (_parts, partial(_syllables, code=code), _letters):
        pieces = [
            each
            for text, hyphen in pieces
            for each in ([(text, hyphen)] if measure(text.rstrip(" ") + hyphen) <= width else finer(text))
        ]
    return pieces


def _parts(word: str) -> list[Piece]:
    return [(part, "") for part in _cut(word, lambda pair: pair[0] in "-\u00a0")]


def _syllables(word: str, code: str) -> list[Piece]:
    dictionary = _dictionary(code)
    runs = re.finditer(r"[\w\u0e31-\u0e4e]+", word) if dictionary else ()
    cuts = [run.start() + at for run in runs for at in dictionary.positions(run[0]) if not at.data]
    # Thai has marks that count as no letter, and breaks its lines with no hyphen.
    hyphen = "" if code.partition("-")[0] == "th" else "-"
    return [(word[start:end], hyphen * (end < len(word))) for start, end in pairwise([0, *cuts, len(word)])]


def _letters(word: str) -> list[Piece]:
    return [(part, "") for part in _cut(word, lambda pair: True)]


def _cut(text: str, between: Callable[[str], bool]) -> Iterator[str]:
    """Between each such pair of characters, but a letter keeps its marks."""
    start = 0
    for at, (before, letter) in enumerate(pairwise(text), 1):
        joined = unicodedata.category(letter).startswith("M") or letter in _NEVER_FIRST or before in _NEVER_LAST
        if not joined and between(before + letter):
            yield text[start:at]
            start = at
    yield text[start:]


def _is_square(character: str) -> bool:
    return unicodedata.east_asian_width(character) in "WF"


@cache
def _dictionary(code: str) -> Any:
    """None where the language has none."""
    import pyphen

    name = pyphen.language_fallback(code)
    return pyphen.Pyphen(lang=name) if name else None
