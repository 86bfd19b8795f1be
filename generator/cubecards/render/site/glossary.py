"""The glossary in the order of the edition's alphabet, under an A to Z."""

import re
import unicodedata
from typing import NamedTuple

from markupsafe import Markup

from cubecards.language import _

GLOSSARY = "glossary"
_HEADING = re.compile(r'<h2 id="([^"]+)">(.*?)</h2>')


class _Entry(NamedTuple):
    letters: list[str]
    anchor: str
    html: str


def with_a_to_z(html: Markup, sort: bool) -> Markup:
    """Each second-level heading starts an entry."""
    # Translators: Your alphabet in its order, with spaces between. A letter that it lacks sorts without its accent.
    alphabet = _folded(_("A B C D E F G H I J K L M N O P Q R S T U V W X Y Z")).replace(",", " ").split()
    opening, *parts = re.split(r'(?=<h2 id="[^"]+">.*?</h2>)', str(html))
    entries = [
        _Entry(_letters(Markup(heading[2]).striptags(), alphabet), heading[1], part.strip())
        for part in parts
        if (heading := _HEADING.match(part))
    ]
    if sort:
        places = {letter: place for place, letter in enumerate([" ", *alphabet])}
        entries.sort(key=lambda entry: [(places.get(letter, len(places)), letter) for letter in entry.letters])
    firsts: dict[str, str] = {}
    for entry in (entry for entry in entries if entry.letters):
        firsts.setdefault(entry.letters[0].title(), entry.anchor)
    links = Markup(" ").join(Markup('<a href="#{1}">{0}</a>').format(*first) for first in firsts.items())
    index = Markup('<nav class="a-to-z screen-only" aria-label="{}">{}</nav>').format(_("A to Z"), links)
    return Markup("\n".join([opening, index, *(entry.html for entry in entries)])) if links else html


def _letters(term: str, alphabet: list[str]) -> list[str]:
    """With a space between its words. A letter of the alphabet may be two characters, as the Czech ch is."""
    letter = "|".join([*map(re.escape, sorted(alphabet, key=len, reverse=True)), "."])
    found = re.findall(letter, " ".join(re.findall(r"\w+", _folded(term))))
    return [each if each in alphabet else unicodedata.normalize("NFD", each)[0] for each in found]


def _folded(text: str) -> str:
    return unicodedata.normalize("NFC", text.casefold())
