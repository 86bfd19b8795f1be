"""The messages that a script says. Babel's own reader loses a message that stands in the gap of another."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from cubecards.language import Key, plural_key

_STRING = r""""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'"""
_NOTE = r"(?:\s*//.*)*\s*"
_CALL = re.compile(rf"(?<![\w$])(_|N_|ngettext|pgettext)\({_NOTE}({_STRING})(?:,{_NOTE}({_STRING}))?")


class Marked(NamedTuple):
    """A message where it stands in a source file."""

    key: Key
    line: int


def marked(function: str, texts: list[str], line: int) -> Marked:
    """From a call of one of the functions in cubecards.language, and its first arguments."""
    if function == "pgettext":
        return Marked((texts[0], texts[1]), line)
    return Marked(plural_key(*texts) if function == "ngettext" else ("", texts[0]), line)


def script_messages(source: str) -> Iterator[Marked]:
    for call in _CALL.finditer(source):
        if call[3] or call[1] in ("_", "N_"):
            texts = [_unquoted(text) for text in (call[2], call[3]) if text]
            yield marked(call[1], texts, source.count("\n", 0, call.start()) + 1)


def _unquoted(literal: str) -> str:
    inner = re.sub(r"""\\.|\"""", lambda found: {"\\'": "'", '"': '\\"'}.get(found[0], found[0]), literal[1:-1])
    try:
        return str(json.loads(f'"{inner}"'))
    except ValueError:
        return inner
