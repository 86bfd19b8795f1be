"""What counts for every job: the program, its libraries, the templates, settings, language and catalogue."""

import ctypes
import os
import sys
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path

from cubecards import version
from cubecards.build.record import digest, digest_of
from cubecards.errors import Faults
from cubecards.project.languages import LOCALES
from cubecards.project.project import Project
from cubecards.project.settings import FILE

# Not Python or NumPy: the output, and so its record, is the same with any version of them.
_LIBRARIES = (
    *("jinja2", "markupsafe", "markdown", "openpyxl", "segno", "genanki", "pypdf", "babel"),
    *("weasyprint", "pydyf", "tinycss2", "tinyhtml5", "cssselect2", "pyphen", "pillow", "fonttools", "brotli"),
)
# These lay out the cards' text: each one's version function, and its names on Linux, macOS and Windows.
_SYSTEM_LIBRARIES = {
    "pango_version_string": ("libpango-1.0.so.0", "libpango-1.0.dylib", "libpango-1.0-0.dll"),
    "hb_version_string": ("libharfbuzz.so.0", "libharfbuzz.0.dylib", "libharfbuzz-0.dll"),
}


def shared_digest(project: Project) -> str:
    folders, catalogue, settings = project.folders, project.catalogue, project.settings
    paths = [*folders.files("templates"), *filter(folders.find, [FILE]), *filter(None, [settings.logo])]
    paths += [path for path in folders.files(LOCALES) if path.lower().endswith(".po")]
    faults, files = Faults(), {}
    for path in paths:
        with faults.gather():
            files[path] = digest(folders.read(path))
    faults.raise_any()
    kinds = (catalogue.formulas, catalogue.tables, catalogue.scenarios, catalogue.pages, catalogue.cards)
    own = [path for kind in (*kinds, catalogue.positions) for path in kind.values() if folders.is_own(path)]
    return digest_of(version.VERSION, _program(), files, repr(catalogue), own, project.with_cards)


@cache
def _program() -> str:
    """Worked out once, since a process goes on running the code that it first loaded."""
    package = Path(version.__file__).parent
    code = {}
    for folder, inner, names in os.walk(package):
        inner[:] = [name for name in inner if name not in ("__pycache__", "content", "templates")]
        for name in names:
            if name.endswith((".py", ".json")) and not name.startswith("."):
                code[f"{folder.removeprefix(str(package))}/{name}".replace(os.sep, "/")] = digest(
                    Path(folder, name).read_bytes()
                )
    system = [_system_version(function, names) for function, names in _SYSTEM_LIBRARIES.items()]
    return digest_of(code, _library_versions(), system, zlib.ZLIB_RUNTIME_VERSION)


def _library_versions() -> list[str]:
    """By their folders' names. importlib.metadata would take a fifth of a build that has nothing to do."""
    found = (path.stem.lower() for place in sys.path for path in Path(place).glob("*-*.*-info"))
    return sorted({name for name in found if name.partition("-")[0] in _LIBRARIES})


def _system_version(function: str, names: tuple[str, ...]) -> str:
    for name in names:
        with suppress(OSError, AttributeError):
            return str(ctypes.CFUNCTYPE(ctypes.c_char_p)((function, ctypes.CDLL(name)))().decode())
    return ""
