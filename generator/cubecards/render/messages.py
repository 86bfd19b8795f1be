"""Messages as HTML, for templates. A translation is text: only the tags of its English become mark-up."""

import re
from collections.abc import Mapping
from functools import lru_cache

from markupsafe import Markup, escape

from cubecards.language import TAG, Key, current_language, filled, plural_key

STYLES = ("b", "i", "strong", "em", "code", "small")
"""A tag by any other name is a link, to the address that is given under that name."""


def gettext(message: str, /, **gaps: object) -> Markup:
    return _html(("", message), message, gaps)


def ngettext(one: str, many: str, n: int, /, **gaps: object) -> Markup:
    return _html(plural_key(one, many), one if n == 1 else many, {"n": n, **gaps}, n)


def pgettext(context: str, message: str, /, **gaps: object) -> Markup:
    return _html((context, message), message, gaps)


def _html(key: Key, english: str, gaps: Mapping[str, object], n: int | None = None) -> Markup:
    html = _marked_up(current_language().wording(key, english, gaps, n))
    return Markup(filled(html, {name: escape(gap) for name, gap in gaps.items()}))


@lru_cache(maxsize=4096)
def _marked_up(wording: str) -> str:
    # Splitting leaves text, a slash or none, a tag's name, and then text again.
    parts = re.split(TAG, wording)
    html = [str(escape(parts[0]))]
    for closing, name, text in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
        link = "</a>" if closing else f'<a href="{{{name}}}">'
        html += [f"<{closing}{name}>" if name in STYLES else link, str(escape(text))]
    return "".join(html)
