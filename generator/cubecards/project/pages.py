"""Lessons and other pages: Markdown under a heading, with a few optional settings above it."""

import re
import unicodedata
from dataclasses import dataclass

from cubecards.errors import Faults, suggest
from cubecards.formats.text import decode
from cubecards.formats.toml import FORMAT, MAX_BYTES

_KEYS = ("title", "summary", "order", "part", "format")
_UNORDERED = 50
_SETTINGS = re.compile(r"\s*?---[^\S\n]*\n(.*?\n)---[^\S\n]*(?=\n|$)", re.DOTALL)
# Some keyboards and word processors put a no-break space after the mark of a heading, an item or a quotation.
_MARK_AND_SPACE = re.compile(r"^( *(?:#+|[-*+>]|[0-9]+\.))[\xa0\u2000-\u200a\u202f\u3000]", re.MULTILINE)
# Markdown's two ways to write a title. Only comments may stand above it.
_TITLE = re.compile(
    r"(?:[\s\u200b]|<!--.*?-->|{#.*?#})*+(?:#(?![#0-9])([^\n]+)|([^\n]+)\n[^\S\n]*=+[^\S\n]*(?=\n|$))", re.DOTALL
)


@dataclass(frozen=True)
class Page:
    name: str
    file: str
    title: str
    summary: str
    order: float
    body: str
    """Blank lines stand where the settings and the title were, so that line numbers are the file's."""
    part: str = ""
    """The part of the course that it is a lesson of, if any."""


def read_page(name: str, data: bytes, file: str) -> Page:
    faults = Faults(file)
    if len(data) > MAX_BYTES:
        faults.add(f"The page is over the limit of {MAX_BYTES // 1000} KB. Split it in two.")
        faults.raise_any()
    text = _MARK_AND_SPACE.sub(r"\1 ", unicodedata.normalize("NFC", decode(data, file)))
    settings: dict[str, str] = {}
    if head := _SETTINGS.match(text):
        settings = _settings(head[1], text.count("\n", 0, head.start(1)) + 1, faults)
        text = _blanked(text, head)
    title = ""
    if heading := _TITLE.match(text):
        title = " ".join((heading[1] or heading[2]).replace("\u200b", "").split())
        title = re.sub(r"(?<![A-G#])#++$", "", title).strip()
        text = _blanked(text, heading)
    faults.raise_any()
    title = settings.get("title") or title or name.replace("-", " ").capitalize()
    order = float(settings.get("order", _UNORDERED))
    return Page(name, file, title, settings.get("summary", ""), order, text, settings.get("part", ""))


def _blanked(text: str, start: re.Match[str]) -> str:
    return "\n" * start[0].count("\n") + text[start.end() :]


def _settings(head: str, first_line: int, faults: Faults) -> dict[str, str]:
    settings = {}
    for line, entry in enumerate(head.split("\n"), first_line):
        key, _, value = (part.strip() for part in entry.partition(":"))
        key, value = key.lower(), re.sub(r"""^(["'])(.*)\1$""", r"\2", value)
        if not key or key.startswith("#"):
            continue
        if key not in _KEYS:
            faults.add(f"Unknown key {key!r}. {suggest(key, _KEYS)}", line)
        elif key == "order" and not re.fullmatch(r"[0-9]{1,6}(\.[0-9]{1,6})?", value):
            faults.add("'order' must be a number, such as 3 or 4.5.", line)
        elif key == "format" and not re.fullmatch("[0-9]{1,6}", value):
            faults.add("'format' must be a whole number.", line)
        elif key == "format" and int(value) > FORMAT:
            faults.add(f"Format {value} is from a newer cubecards. Upgrade cubecards to read it.", line)
        settings[key] = value
    return settings
