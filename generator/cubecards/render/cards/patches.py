"""Where WeasyPrint is made quicker than its public interface allows. docs/speed.md says what each patch saves."""

import ctypes.util
import os
import shutil
import sys
import tempfile
import weakref
from contextlib import redirect_stdout
from functools import cache
from io import StringIO
from pathlib import Path
from typing import Any

from cubecards.errors import CubecardsError

_DEFAULTS = """
head, script, style, template, title, meta, link { display: none }
html, body, section, div, p, h1, h2, h3, header, footer, ul, ol { display: block }
li { display: list-item } table { display: table } tbody { display: table-row-group }
thead { display: table-header-group } tr { display: table-row } td, th { display: table-cell }
br::before { content: "\\A"; white-space: pre-line }
"""
_NO_PANGO = (
    "The cards need the Pango library, which is not installed. On Debian or Ubuntu: "
    "apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0. "
    "On macOS: brew install weasyprint, then export DYLD_FALLBACK_LIBRARY_PATH=$(brew --prefix)/lib. "
    "On Windows, in MSYS2: pacman -S mingw-w64-ucrt-x86_64-pango."
)
_SITE_ALONE = "For the site without its cards, add --no-cards to build, check or serve."


@cache
def weasyprint() -> Any:
    search = ctypes.util.find_library
    if sys.platform == "linux":
        # It tries other systems' names for a library first, and each search would run the compiler and the linker.
        ctypes.util.find_library = lambda name: None
    try:
        # It prints advice of its own when a library is missing.
        with redirect_stdout(StringIO()):
            import weasyprint
    except OSError:
        raise CubecardsError(f"{_no_pango()} {_SITE_ALONE}") from None
    finally:
        ctypes.util.find_library = search
    return weasyprint


def _no_pango() -> str:
    """Only Homebrew's own Python looks among Homebrew's libraries."""
    prefixes = (os.environ.get("HOMEBREW_PREFIX"), "/opt/homebrew", "/usr/local") if sys.platform == "darwin" else ()
    for folder in (Path(prefix, "lib") for prefix in prefixes if prefix):
        if any(folder.glob("libpango-1.0*.dylib")):
            return (
                f"The cards need the Pango library. It is installed in {folder}, but this Python cannot load it. "
                f"Run 'export DYLD_FALLBACK_LIBRARY_PATH={folder}', and try again."
            )
    return _NO_PANGO


def font_configuration() -> Any:
    """WeasyPrint removes its folder of fonts only if the object is collected, which at exit it is not."""
    fonts = weasyprint().text.fonts.FontConfiguration()
    fonts._folder = Path(tempfile.mkdtemp(prefix="cubecards-fonts-"))
    weakref.finalize(fonts, shutil.rmtree, fonts._folder, ignore_errors=True)
    return fonts


def plain_html(**source: object) -> Any:
    """A document without WeasyPrint's own style sheet, which gives each element six more styles to work out."""
    html = weasyprint().HTML(**source)
    html._ua_stylesheets = lambda forms: [_defaults()]
    return html


@cache
def system_width(letter: str, bold: bool) -> float:
    """In ems, in the installed font that stands in where the cards' own has no such letter."""
    html = plain_html(string=f'<p style="font: {700 if bold else 400} 100px sans-serif; float: left">{letter}</p>')
    boxes = html.render(font_config=_system_fonts()).pages[0]._page_box.descendants()
    return max(float(box.width) for box in boxes if hasattr(box, "text")) / 100


_system_fonts = cache(font_configuration)


class PdfFont:
    """A style's font, as Pango measures it and as the PDF that is being painted embeds it. Widths are in ems."""

    _PIXELS = 1000

    def __init__(self, stream: Any, style: Any, bold: bool) -> None:
        style = style.copy()
        style["font_weight"], style["font_size"] = 700 if bold else 400, self._PIXELS
        # Glyphs are drawn in their usual forms, so those of Bulgarian or Serbian must not be measured.
        style["lang"] = "en-GB"
        self._layout = weasyprint().text.line_break.Layout(style)
        self._font, _ = stream.add_font(self._line("0").runs[0].data.item.analysis.font)
        self.name: str = self._font.hash
        self.glyph_count: int = self._font.glyph_count

    def width(self, text: str) -> float:
        pixels: float = weasyprint().text.line_break.line_size(self._line(text), self._layout.style)[0]
        return pixels / self._PIXELS

    def embed(self, glyph: int, text: str, width: float) -> None:
        self._font.to_unicode.setdefault(glyph, text)
        self._font.widths[glyph] = round(1000 * width)

    def _line(self, text: str) -> Any:
        self._layout.set_text(text)
        return self._layout.get_first_line()[0]


@cache
def _defaults() -> Any:
    return weasyprint().CSS(string=_DEFAULTS)
