"""Where a word that is longer than its line may be broken, in the language of the edition."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import cache
from itertools import pairwise
from typing import Any

from cubecards.language import ENGLISH, current_language

_NEVER_FIRST = "、。，．・：；！？）」』ーぁぃぅぇぉっゃゅょァィゥェォッャュョะาำๆ"
_NEVER_LAST = "（「『เแโใไ"
"""On a line, in scripts that have no spaces between words."""
Piece = tuple[str, str]
"""Some letters, and what follows them if the line ends there."""


def pieces_of(word: str, measure: Callable[[str], float], width: float) -> list[Piece]:
    """A word that fits is one piece. Spaces after it stay with the last."""
    if measure(word.rstrip(" ")) <= width:
        return [(word, "")]
    if (code := current_language().code) == ENGLISH.code:
        return [(letter, "") for letter in word]
    pieces: list[Piece] = []
    for part in re.findall("[^-\u00a0]*[-\u00a0]+ *|[^-\u00a0]+", word):
        for text, hyphen in [(part, "")] if measure(part.rstrip()) <= width else _syllables(part, code):
            fits = measure(text.rstrip() + hyphen) <= width
            pieces += [(text, hyphen)] if fits else [(cluster, "") for cluster in _clusters(text)]
    return pieces


def _syllables(word: str, code: str) -> list[Piece]:
    dictionary = _dictionary(code)
    runs = re.finditer(r"[\w\u0e31-\u0e4e]+", word) if dictionary else ()
    cuts = [run.start() + at for run in runs for at in dictionary.positions(run[0]) if not at.data]
    # Thai has marks that count as no letter, and breaks its lines with no hyphen.
    hyphen = "" if code.partition("-")[0] == "th" else "-"
    return [(word[start:end], hyphen * (end < len(word))) for start, end in pairwise([0, *cuts, len(word)])]


def _clusters(text: str) -> Iterator[str]:
    """Each letter with its marks."""
    start = 0
    for at, (before, letter) in enumerate(pairwise(text), 1):
        if not (unicodedata.category(letter).startswith("M") or letter in _NEVER_FIRST or before in _NEVER_LAST):
            yield text[start:at]
            start = at
    yield text[start:]


@cache
def _dictionary(code: str) -> Any:
    """None where the language has none."""
    import pyphen

    name = pyphen.language_fallback(code)
    return pyphen.Pyphen(lang=name) if name else None
