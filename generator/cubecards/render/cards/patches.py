"""Where WeasyPrint is made quicker than its public interface allows. docs/speed.md says what each patch saves."""

import ctypes.util
import sys
from contextlib import redirect_stdout
from functools import cache
from io import StringIO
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
    "apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0. On macOS: brew install weasyprint. "
    "On Windows, in MSYS2: pacman -S mingw-w64-ucrt-x86_64-pango."
)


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
        raise CubecardsError(_NO_PANGO) from None
    finally:
        ctypes.util.find_library = search
    return weasyprint


def plain_html(**source: object) -> Any:
    """A document without WeasyPrint's own style sheet, which gives each element six more styles to work out."""
    html = weasyprint().HTML(**source)
    html._ua_stylesheets = lambda forms: [_defaults()]
    return html


@cache
def _defaults() -> Any:
    return weasyprint().CSS(string=_DEFAULTS)
