"""What a player reads, in the language of the edition. A sentence stands whole, with its gaps named in braces.

Everything is English outside `speaking`, so commands and their messages never load a catalogue.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import lru_cache, wraps
from typing import NamedTuple, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

Key = tuple[str, str]
"""A message's context, which is mostly empty, and its English: for a plural, both forms with a null between."""
CONTENT = "content"
"""The context of the words in bundled content files."""
GAP = re.compile(r"\{(\w+)\}")
TAG = re.compile(r"<(/?)([a-z]\w*)>")
"""As in <b>bold</b>, or <glossary>a link</glossary>."""
PLURAL_PERIOD = 100


class Translation(NamedTuple):
    forms: tuple[str, ...]
    """One, or one for each of the language's plural forms."""
    file: str = ""
    """The club's own file, if it is from there."""
    line: int = 0


@dataclass(frozen=True, eq=False)
class Language:
    code: str = "en"
    """As in a page's `lang`: de, pt-BR."""
    translations: Mapping[Key, Translation] = field(default_factory=dict)
    plurals: tuple[int, ...] = (1, 0, *[1] * (2 * PLURAL_PERIOD - 2))
    """The form for each count up to 199. Every language's rule repeats from 100."""
    decimal_sign: str = "."
    percent_pattern: str = "{}%"
    money_pattern: str = "{sign}{amount}"
    """Where a currency's sign stands."""
    heard: dict[Key, Mapping[str, object]] | None = None
    """If given, it collects each message that is said, with the gaps that it was first given."""

    def wording(self, key: Key, english: str, gaps: Mapping[str, object], n: int | None = None) -> str:
        """The message with its gaps still open."""
        if self.heard is not None:
            self.heard.setdefault(key, gaps)
        if not (found := self.translations.get(key)):
            return english
        if n is None or len(found.forms) == 1:
            return found.forms[0]
        n = abs(n)
        return found.forms[self.plurals[n if n < PLURAL_PERIOD else PLURAL_PERIOD + n % PLURAL_PERIOD]]


class Translated(str):
    """A refusal that a form shows too may end up as a command's error, and those stay English."""

    english: str


ENGLISH = Language()
_current = ContextVar("language", default=ENGLISH)
current_language = _current.get


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    before = _current.set(language)
    try:
        yield
    finally:
        _current.reset(before)


def _(message: str, /, **gaps: object) -> str:
    return _said(("", message), message, gaps)


def ngettext(one: str, many: str, n: int, /, **gaps: object) -> str:
    """The count fills the gap `{n}`."""
    return _said(plural_key(one, many), one if n == 1 else many, {"n": n, **gaps}, n)


def pgettext(context: str, message: str, /, **gaps: object) -> str:
    """For a word that means two things, or that must be shorter in one place."""
    return _said((context, message), message, gaps)


def N_(message: str) -> str:
    """Marks a constant. `_` translates it where it is shown."""
    return message


def plural_key(one: str, many: str) -> Key:
    return "", f"{one}\0{many}"


def content(text: str) -> str:
    """A title or a note from a content file. A bundled one is translated, and a club's own stays as it is."""
    return text and current_language().wording((CONTENT, " ".join(text.split())), text, {})


def in_english(text: object) -> object:
    return text.english if isinstance(text, Translated) else text


def per_language(maxsize: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """`lru_cache` for a function whose result holds words, or figures as they are shown."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        @lru_cache(maxsize)
        def kept(_language: Language, *arguments: P.args, **options: P.kwargs) -> T:
            return function(*arguments, **options)

        @wraps(function)
        def cached(*arguments: P.args, **options: P.kwargs) -> T:
            return kept(current_language(), *arguments, **options)  # type: ignore[arg-type]

        return cached

    return decorate


def filled(wording: str, gaps: Mapping[str, object]) -> str:
    # A translation's gaps are checked when it is read: they are bare names, so this can look nothing else up.
    text = wording.format_map(gaps)
    # A currency such as "kr." brings its own full stop.
    return text[:-1] if text.endswith("..") and not wording.endswith("..") else text


def _said(key: Key, english: str, gaps: Mapping[str, object], n: int | None = None) -> str:
    language = current_language()
    if language is ENGLISH:
        return filled(english, gaps)
    text = Translated(filled(language.wording(key, english, gaps, n), gaps))
    text.english = filled(english, {name: in_english(gap) for name, gap in gaps.items()})
    return text
