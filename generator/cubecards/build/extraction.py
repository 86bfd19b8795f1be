"""Every message in the code, the templates, the scripts and the bundled content."""

import ast
import re
import tomllib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from jinja2 import Environment
from jinja2.ext import extract_from_ast

from cubecards import language
from cubecards.formats.script_messages import Marked, marked, script_messages
from cubecards.language import CONTENT, Key
from cubecards.project.folders import Folders, bundled_root
from cubecards.project.pages import read_page
from cubecards.project.passages import page_messages

_FUNCTIONS = {"_": 1, "N_": 1, "ngettext": 2, "pgettext": 2}
"""With how many of each one's arguments are texts."""
SHOWN_KEYS = ("title", "summary", "description", "note", "name", "family", "author", "credit")
_NOTE = re.compile(r"(?:#|//) Translators: (.*?)(?: #\})?$")
_OPEN_CALL = re.compile(r"(?:\bN?_|gettext)\($")


@dataclass
class Occurrences:
    files: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """From comments that begin "Translators:", on the line above the message."""


def all_messages() -> dict[Key, Occurrences]:
    found: dict[Key, Occurrences] = {}
    for file, text, messages in _files():
        lines = ["", "", *text.split("\n")]
        for message in messages:
            source = found.setdefault(message.key, Occurrences())
            source.files = list(dict.fromkeys([*source.files, file]))
            above, own, below = [*lines[message.line : message.line + 3], "", ""][:3]
            # A comment on the next line is the next message's, unless it stands inside this call.
            near = (above, own, below) if _OPEN_CALL.search(own) else (above, own)
            notes = [note[1] for line in near if (note := _NOTE.search(line))]
            source.notes = list(dict.fromkeys([*source.notes, *notes[:1]]))
    return found


def _files() -> Iterator[tuple[str, str, Iterable[Marked]]]:
    package, root = Path(language.__file__).parent, bundled_root()
    for path in sorted(package.rglob("*.py"), key=Path.as_posix):
        if "cubecards.language" in (text := path.read_text("utf-8")):
            yield path.relative_to(package.parent).as_posix(), text, _in_python(text)
    readers = {".html": _in_template, ".js": script_messages, ".md": _in_page, ".toml": _in_toml}
    for folder in ("templates/cards", "templates/site", "templates/starter", "content"):
        for file in Folders(root).bundled_files(folder):
            if reader := readers.get(Path(file).suffix):
                text = (root / file).read_text("utf-8")
                yield file, text, reader(text)


def _in_python(source: str) -> list[Marked]:
    """Babel's own reader loses a message that stands in an f-string, or in the gap of another."""
    found = []
    for call in ast.walk(ast.parse(source)):
        if isinstance(call, ast.Call) and isinstance(call.func, ast.Name) and (many := _FUNCTIONS.get(call.func.id)):
            texts = [str(each.value) for each in call.args[:many] if isinstance(each, ast.Constant)]
            if len(texts) == many:
                found.append(marked(call.func.id, texts, call.lineno))
    return sorted(found, key=lambda each: each.line)


def _in_template(source: str) -> Iterator[Marked]:
    tree = Environment(extensions=["jinja2.ext.i18n"]).parse(source)
    for line, function, given in extract_from_ast(tree, list(_FUNCTIONS)):
        texts = [text for text in ((given,) if isinstance(given, str) else given or ())[: _FUNCTIONS[function]] if text]
        if len(texts) == _FUNCTIONS[function]:
            yield marked(function, texts, line)


def _in_page(source: str) -> Iterator[Marked]:
    return (Marked(key, line) for key, line in page_messages(read_page("", source.encode(), "")).items())


def _in_toml(source: str) -> Iterator[Marked]:
    def shown(value: object, key: str) -> Iterator[str]:
        if isinstance(value, dict):
            # A position's name is what a lesson calls it by, and is never shown.
            entries = (entry for entry in value.items() if (key, entry[0]) != ("position", "name"))
            yield from (text for inner, each in entries for text in shown(each, inner))
        elif isinstance(value, list):
            yield from (text for each in value for text in shown(each, key))
        elif isinstance(value, str) and key in SHOWN_KEYS and value.strip():
            yield " ".join(value.split())

    found = tomllib.loads(source)
    # The named parts of a formula are words in its rule.
    parts = [name for name in found.get("let", ()) if name[1:]]
    return (Marked((CONTENT, text), 0) for text in (*shown(found, ""), *parts))
