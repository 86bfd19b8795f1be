"""A bundled lesson's headings, paragraphs, items and cells as messages, so that it is translated like all else.

The translator sees gaps and tags. The lesson's own calls and addresses go back in their places, so a translation
holds no code.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from cubecards.language import CONTENT, GAP, TAG, current_language

_CALL = r"\{\{.*?\}\}"
_START = re.compile(r"\s*(?:(?:#+|>|[-*]|[0-9]+\.) +)*")
_CELL = re.compile(rf"(?:{_CALL}|[^|])+")
_LINK = re.compile(rf"\[([^\[\]]+)\]\(((?:{_CALL}|[^()\s])+)\)")
_EMPHASIS = {"b": "**", "i": "*", "code": "`"}
_NOT_PROSE = ("{%", "{#", "<", "```")


@dataclass
class Passage:
    message: str = ""
    calls: dict[str, str] = field(default_factory=dict)
    links: dict[str, str] = field(default_factory=dict)
    """Each by the name that it has in the message."""


def passages(body: str) -> Iterator[tuple[int, Passage]]:
    """With the number of each one's line."""
    for number, line in enumerate(body.split("\n"), 1):
        yield from ((number, passage) for _, _, passage in _in_line(line))


def translated(body: str, plain: Callable[[str], str]) -> str:
    """The lesson's source, line for line. `plain` gives what may stand for a translator's text in it."""
    language, lines = current_language(), []
    for line in body.split("\n"):
        for start, end, passage in reversed(list(_in_line(line))):
            wording = language.wording((CONTENT, passage.message), passage.message, {})
            if wording != passage.message:
                line = line[:start] + _source(wording, passage, plain) + line[end:]
        lines.append(line)
    return "\n".join(lines)


def _in_line(line: str) -> Iterator[tuple[int, int, Passage]]:
    if line.lstrip().startswith(_NOT_PROSE):
        return
    start = _START.match(line)
    spans = [cell.span() for cell in _CELL.finditer(line)] if line.startswith("|") else []
    for first, last in spans or [(start.end() if start else 0, len(line))]:
        text = line[first:last]
        passage = _passage(text.strip())
        if re.search(r"[^\W\d_]|%", GAP.sub("", TAG.sub("", passage.message))):
            yield first + len(text) - len(text.lstrip()), first + len(text.rstrip()), passage


def _passage(source: str) -> Passage:
    passage = Passage()

    def named(names: dict[str, str], name: str, value: str) -> str:
        numbered = (f"{name}{number if number > 1 else ''}" for number in range(1, len(names) + 2))
        free = next(each for each in numbered if names.get(each, value) == value)
        names[free] = value
        return free

    def link(found: re.Match[str]) -> str:
        name = named(passage.links, "link", found[2])
        return f"<{name}>{found[1]}</{name}>"

    def call(found: re.Match[str]) -> str:
        # The last name outside brackets says most: cash, in window(2, 2).cash.
        outer = found[0]
        while (shorter := re.sub(r"\([^()]*\)|\[[^\[\]]*\]|\"[^\"]*\"|\|.*", "", outer)) != outer:
            outer = shorter
        return f"{{{named(passage.calls, ['figure', *re.findall('[a-z][a-z_]*', outer)][-1], found[0])}}}"

    text = re.sub(_CALL, call, _LINK.sub(link, source))
    for tag, mark in _EMPHASIS.items():
        text = re.sub(rf"{re.escape(mark)}(?=\S)(.+?)(?<=\S){re.escape(mark)}", rf"<{tag}>\1</{tag}>", text)
    passage.message = text
    return passage


def _source(wording: str, passage: Passage, plain: Callable[[str], str]) -> str:
    def piece(found: re.Match[str]) -> str:
        if gap := GAP.fullmatch(found[0]):
            return passage.calls[gap[1]]
        if not (tag := TAG.fullmatch(found[0])):
            return plain(found[0])
        if tag[2] in _EMPHASIS:
            return found[0].replace(tag[2], {"b": "strong", "i": "em"}.get(tag[2], tag[2]))
        return f"]({passage.links[tag[2]]})" if tag[1] else "["

    return re.sub(rf"{GAP.pattern}|{TAG.pattern}|(?:(?!{GAP.pattern}|{TAG.pattern}).)+", piece, wording)
