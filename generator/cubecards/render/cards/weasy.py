"""WeasyPrint, kept from the network and from files outside the project, with its complaints turned into faults."""

import atexit
import ctypes.util
import gc
import logging
import mimetypes
import os
import re
import sys
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from io import StringIO
from itertools import product
from typing import Any
from urllib.parse import unquote, urlsplit

from cubecards.errors import CubecardsError, Fault
from cubecards.project.project import Project
from cubecards.project.settings import FILE
from cubecards.render.cards.backdrop import Backdrop
from cubecards.render.templates import template_text

STYLE_SHEET = "cards/card.css"
# Addresses are paths within the project, whose folder is never named: so the bytes cannot depend on it.
_BASE = "file:///templates/cards/"
_DEFAULTS = """
head, script, style, template, title, meta, link { display: none }
html, body, section, div, p, h1, h2, h3, header, footer, ul, ol { display: block }
li { display: list-item } table { display: table } tbody { display: table-row-group }
thead { display: table-header-group } tr { display: table-row } td, th { display: table-cell }
br::before { content: "\\A"; white-space: pre-line }
"""
"""In place of WeasyPrint's own style sheet, which gives each element six more styles to work out."""
_NO_PANGO = (
    "The cards need the Pango library, which is not installed. On Debian or Ubuntu: "
    "apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0. On macOS: brew install weasyprint. "
    "On Windows, in MSYS2: pacman -S mingw-w64-ucrt-x86_64-pango."
)


@dataclass(frozen=True)
class _Styles:
    text: str
    fetched: dict[str, bytes]
    fonts: Any
    sheet: Any


_styles: list[_Styles] = []
"""The last style sheet that was parsed, kept while it and the files that it names stay the same."""
# Its fonts are in a temporary folder, which can no longer be removed once Python is shutting down.
atexit.register(_styles.clear)


class Press:
    """Renders one document. `fetched` gains each file that it reads."""

    def __init__(self, project: Project, what: str) -> None:
        self._project, self._what = project, what
        self._weasyprint = _load()
        self._faults: list[Fault] = []
        self.fetched: dict[str, bytes] = {}
        self._fetcher = _fetcher_type()(self._fetch)
        self.css = template_text(project, STYLE_SHEET)
        with self._watched():
            self._styles = self._parsed_styles()

    def lay_out(self, html: str, backdrops: Iterable[Backdrop] = ()) -> Any:
        with self._watched():
            page = self._weasyprint.HTML(string=html, base_url=_BASE, url_fetcher=self._fetcher)
            page._ua_stylesheets = lambda forms: [_defaults()]
            pictures = {backdrop.url: backdrop for backdrop in backdrops}
            return page.render(font_config=self._styles.fonts, stylesheets=[self._styles.sheet], cache=pictures)

    def write(self, document: Any, stamp: str = "") -> bytes:
        with self._watched():
            pdf: bytes = document.write_pdf(finisher=lambda _, pdf: _tag_fonts(pdf, stamp))
        return pdf

    def _parsed_styles(self) -> _Styles:
        for known in _styles:
            if known.text == self.css and all(self._holds(path, data) for path, data in known.fetched.items()):
                self.fetched |= known.fetched
                return known
        fonts = self._weasyprint.text.fonts.FontConfiguration()
        sheet = self._weasyprint.CSS(string=self.css, base_url=_BASE, url_fetcher=self._fetcher, font_config=fonts)
        parsed = _Styles(self.css, dict(self.fetched), fonts, sheet)
        _styles[:] = [] if self._faults else [parsed]
        return parsed

    def _holds(self, path: str, data: bytes) -> bool:
        try:
            return self._project.read(path) == data
        except CubecardsError:
            return False

    def _fetch(self, url: str) -> tuple[bytes, str]:
        parts = urlsplit(url)
        path = unquote(parts.path).lstrip("/")
        if parts.scheme == "file" and not parts.netloc and not {"..", ""} & set(path.replace("\\", "/").split("/")):
            try:
                self.fetched[path] = self._project.read(path)
                return self.fetched[path], mimetypes.guess_type(path)[0] or "application/octet-stream"
            except CubecardsError:
                pass
        self._fault(
            f"asks for {path if parts.scheme == 'file' else url[:200]!r}, which is not a file in the project. "
            "Nothing is fetched from elsewhere: copy it into templates/cards/ and name it there."
        )
        raise ValueError(url)

    def _fault(self, message: str) -> None:
        self._faults.append(Fault(f"{self._what} {message}"))

    def _heard(self, record: logging.LogRecord) -> bool:
        if str(record.msg).startswith(".notdef") and isinstance(record.args, tuple):
            character = str(record.args[0])
            name = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
            lack = f"has {character!r} ({name}), which no font has. Install a font with it, or leave it out."
            settings = self._project.settings
            if character not in settings.title:
                self._fault(lack)
            else:  # It is on every card, and is told once.
                self._faults.append(Fault(f"The title {lack}", FILE, settings.lines.get("title")))
        elif record.levelno >= logging.ERROR and not self._faults:
            self._fault(f"cannot be rendered ({record.getMessage()[:80]}). Check the logo and templates/cards/.")
        return False

    @contextmanager
    def _watched(self) -> Iterator[None]:
        logger = logging.getLogger("weasyprint")
        dated = "SOURCE_DATE_EPOCH" in os.environ
        logger.addFilter(self._heard)
        # Without HarfBuzz's subsetter, fontTools would write the time into each font.
        os.environ.setdefault("SOURCE_DATE_EPOCH", "0")
        try:
            yield
        finally:
            logger.removeFilter(self._heard)
            if not dated:
                del os.environ["SOURCE_DATE_EPOCH"]
        if self._faults:
            raise CubecardsError(*self._faults)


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


def _load() -> Any:
    search = ctypes.util.find_library
    if sys.platform == "linux":
        # It tries other systems' names for each library first, and each miss would run the compiler and the linker.
        ctypes.util.find_library = lambda name: None if re.search(r"^lib|-[01]$|-0\.0$", name) else search(name)
    try:
        # It prints advice of its own when a library is missing.
        with redirect_stdout(StringIO()):
            import weasyprint
    except OSError:
        raise CubecardsError(_NO_PANGO) from None
    finally:
        ctypes.util.find_library = search
    return weasyprint


@cache
def _defaults() -> Any:
    return _load().CSS(string=_DEFAULTS)


@cache
def _fetcher_type() -> Any:
    from urllib.request import DataHandler, Request

    from weasyprint.urls import URLFetcher, URLFetcherResponse

    class Fetcher(URLFetcher):  # type: ignore[misc]
        # It sets up none of the handlers of its base, so it has no way to reach the network.
        _fail_on_errors = False

        def __init__(self, read: Any) -> None:
            self._read = read

        def fetch(self, url: str, headers: object = None) -> Any:
            if url.lower().startswith("data:"):
                with DataHandler().data_open(Request(url)) as response:
                    return URLFetcherResponse(url, response.read(), response.headers)
            data, media_type = self._read(url)
            return URLFetcherResponse(url, data, {"Content-Type": media_type})

    return Fetcher
