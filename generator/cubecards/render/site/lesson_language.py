"""A bundled lesson's source in the edition's language."""

import json
import re
from collections.abc import Callable

from markdown.extensions.toc import slugify_unicode

from cubecards.language import CONTENT, current_language
from cubecards.project.passages import in_line, translated


def lesson_source(body: str, plain: Callable[[str], str]) -> str:
    """Markdown must read it with `attr_list`, and Jinja with `note_gaps`."""
    lines = zip(body.split("\n"), translated(body, plain).split("\n"), strict=True)
    return "\n".join(line + _anchor(english) + _notes(english) for english, line in lines)


def note_gaps(message: str, /, **gaps: object) -> str:
    """The translator's file shows what each gap is filled with."""
    if (heard := current_language().heard) is not None:
        heard[CONTENT, message] = gaps
    return ""


def _anchor(english: str) -> str:
    """A heading keeps its English one, so that an address leads to the same place in every language."""
    heading = re.fullmatch("#+ (.+)", english)
    return f" {{: #{slugify_unicode(heading[1], '-')} }}" if heading else ""


def _notes(english: str) -> str:
    if current_language().heard is None:
        return ""
    notes = ""
    for _, _, passage in in_line(english):
        calls = [f"{name}=({source[2:-2]})" for name, source in passage.gaps.items() if source.startswith("{{")]
        if calls and passage.has_words:
            notes += f"{{{{ note_gaps({json.dumps(passage.message)}, {', '.join(calls)}) }}}}"
    return notes
