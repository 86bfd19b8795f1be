"""HTML to PDF through WeasyPrint, with its complaints turned into faults."""

import gc
import logging
import os
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from hashlib import sha256
from itertools import product
from typing import Any, NamedTuple

from cubecards.errors import CubecardsError, Fault
from cubecards.language import ENGLISH, current_language
from cubecards.project.project import Project
from cubecards.project.settings import FILE
from cubecards.render.cards.backdrop import PagePicture
from cubecards.render.cards.patches import font_configuration, plain_html, weasyprint
from cubecards.render.cards.sandbox import BASE, Sandbox
from cubecards.render.templates import template_text

STYLE_SHEET = "cards/card.css"


class MissingCharactersError(CubecardsError):
    """No font has them."""

    def __init__(self, faults: Mapping[str, Fault]) -> None:
        super().__init__(*faults.values())
        self.by_character = faults


def lack_of(character: str) -> str:
    name = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
    return f"has {character!r} ({name}), which no font has. Install a font with it, or leave it out."


class _Styles(NamedTuple):
    text: str
    fetched: dict[str, bytes]
    fonts: Any
    sheet: Any


_styles: list[_Styles] = []
"""The last style sheet that was parsed, kept while it and the files that it names stay the same."""


class PdfMaker:
    """Renders one document. `fetched` gains each file that it reads."""

    def __init__(self, project: Project, what: str) -> None:
        self._settings, self._what, self._sandbox = project.settings, what, Sandbox(project)
        self.fetched, self.css = self._sandbox.fetched, template_text(project, STYLE_SHEET)
        self._styles = self._parsed_styles()

    def lay_out(self, html: str, pictures: Iterable[PagePicture] = ()) -> Any:
        with self._watched():
            page = plain_html(string=html, base_url=BASE, url_fetcher=self._sandbox)
            known = {picture.url: picture for picture in pictures}
            return page.render(font_config=self._styles.fonts, stylesheets=[self._styles.sheet], cache=known)

    def write(self, document: Any, stamp: str = "") -> bytes:
        if (code := current_language().code) != ENGLISH.code:
            # A club's copy of an older template says that it is English.
            document.metadata.lang = code
        with self._watched():
            pdf: bytes = document.write_pdf(finisher=lambda _, pdf: _tag_fonts(pdf, stamp))
        if missing := sorted({chr(code) for font in document.fonts.values() for code in font.missing}):
            translated = _in_translations(missing)
            raise MissingCharactersError({each: translated.get(each) or self._lack_of(each) for each in missing})
        return pdf

    def _parsed_styles(self) -> _Styles:
        for known in _styles:
            if known.text == self.css and all(self._sandbox.read(path) == data for path, data in known.fetched.items()):
                self.fetched |= known.fetched
                return known
        with self._watched():
            fonts = font_configuration()
            sheet = weasyprint().CSS(string=self.css, base_url=BASE, url_fetcher=self._sandbox, font_config=fonts)
        _styles[:] = [_Styles(self.css, dict(self.fetched), fonts, sheet)]
        return _styles[0]

    def _lack_of(self, character: str) -> Fault:
        lack = lack_of(character)
        for key in ("title", "event"):  # They are on every card, and are told once.
            if character in getattr(self._settings, key):
                return Fault(f"The {key} {lack}", FILE, self._settings.lines.get(key))
        return Fault(f"{self._what} {lack}")

    @contextmanager
    def _watched(self) -> Iterator[None]:
        logger, heard = logging.getLogger("weasyprint"), list[logging.LogRecord]()
        dated = "SOURCE_DATE_EPOCH" in os.environ
        hear: Any = heard.append  # It returns nothing, so the record goes no further.
        logger.addFilter(hear)
        # Without HarfBuzz's subsetter, fontTools would write the time into each font.
        os.environ.setdefault("SOURCE_DATE_EPOCH", "0")
        try:
            yield
        finally:
            logger.removeFilter(hear)
            if not dated:
                del os.environ["SOURCE_DATE_EPOCH"]
        if refused := self._sandbox.refused:
            cure = "Nothing is fetched from elsewhere: copy it into templates/cards/ and name it there."
            raise CubecardsError(
                *(f"{self._what} asks for {url!r}, which is not a file in the project. {cure}" for url in refused)
            )
        if error := next((record.getMessage() for record in heard if record.levelno >= logging.ERROR), ""):
            raise CubecardsError(
                f"{self._what} cannot be rendered ({error[:80]}). Check the logo and templates/cards/."
            )


def _in_translations(missing: list[str]) -> dict[str, Fault]:
    """For those that a club's translation has. A script is told once, at its first line."""
    own = sorted((each.file, each.line, "".join(each.forms)) for each in current_language().translations.values())
    scripts, faults = {each: unicodedata.name(each, each).split()[0] for each in missing}, dict[str, Fault]()
    for file, line, words in own:
        for character in (each for each in missing if file and each in words):
            faults.setdefault(scripts[character], Fault(f"This translation {lack_of(character)}", file, line))
    return {each: faults[script] for each, script in scripts.items() if script in faults}


def _tag_fonts(pdf: Any, stamp: str) -> None:
    """Each card embeds only its own letters. A print shop's tools may take fonts of one name for one font."""
    for entry, key in product(pdf.objects, ("BaseFont", "FontName")):
        if isinstance(entry, dict) and isinstance(name := entry.get(key), bytes):
            tag = bytes(ord("A") + byte % 26 for byte in sha256(stamp.encode() + name).digest()[:6])
            entry[key] = b"/" + tag + name[name.index(b"+") :]


@contextmanager
def uncollected() -> Iterator[None]:
    """A document's boxes all die together, so searching them for garbage meanwhile is wasted time."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()
