"""A bundled lesson's headings, paragraphs, items and cells as messages, so that it is translated like all else.

Each stands on one line. The translator sees gaps and tags. The lesson's own calls, code and addresses go back in
their places, so a translation holds no code.
"""

import html
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from cubecards.language import CONTENT, GAP, TAG, Key, current_language
from cubecards.project.pages import Page

_CALL = r"\{\{.*?\}\}"
_CODE = r"`[^`]+`"
_START = re.compile(r"\s*(?:(?:#+|>|[-*]|[0-9]+\.) +)*")
_CELL = re.compile(rf"(?:{_CALL}|{_CODE}|[^|])+")
_LINK = re.compile(rf"\[([^\[\]]+)\]\(((?:{_CALL}|[^()\s])+)\)")
_CAPTION = re.compile(r'\b_\("([^"]+)"\)')
_EMPHASIS = {"b": ("**", "strong"), "i": ("*", "em")}
_NOT_PROSE = ("{%", "{#", "<")
_BARE_PERCENT = re.compile(r"(\{\w+\})%")


@dataclass
class Passage:
    message: str = ""
    gaps: dict[str, str] = field(default_factory=dict)
    links: dict[str, str] = field(default_factory=dict)
    """The source of each, by the name that it has in the message."""

    @property
    def has_words(self) -> bool:
        bare = _BARE_PERCENT.fullmatch(self.message)
        return not bare and bool(re.search(r"[^\W\d_]|%", GAP.sub("", TAG.sub("", self.message))))


def page_messages(page: Page) -> dict[Key, int]:
    """All that a translator has to translate for it, each with its line."""
    found = {(CONTENT, text): 0 for text in (page.title, page.summary, page.part) if text}
    for number, line in enumerate(page.body.split("\n"), 1):
        found |= {(CONTENT, passage.message): number for _, _, passage in in_line(line) if passage.has_words}
        found |= {("", caption): number for caption in _CAPTION.findall(line)}
    return found


def translated(body: str, plain: Callable[[str], str]) -> str:
    """The page's source, line for line. `plain` gives what may stand for a translator's text in it."""
    language, lines = current_language(), []
    for line in body.split("\n"):
        for start, end, passage in reversed(list(in_line(line))):
            if passage.has_words:
                wording = language.wording((CONTENT, passage.message), passage.message, {})
            elif figure := _BARE_PERCENT.fullmatch(passage.message):
                wording = language.percent_pattern.format(figure[1])
            else:
                continue
            if wording != passage.message:
                line = line[:start] + _source(wording, passage, plain) + line[end:]
        lines.append(line)
    return "\n".join(lines)


def in_line(line: str) -> Iterator[tuple[int, int, Passage]]:
    """With where each starts and ends."""
    if line.lstrip().startswith(_NOT_PROSE):
        return
    start = _START.match(line)
    spans = [cell.span() for cell in _CELL.finditer(line)] if line.startswith("|") else []
    for first, last in spans or [(start.end() if start else 0, len(line))]:
        text = line[first:last]
        yield first + len(text) - len(text.lstrip()), first + len(text.rstrip()), _passage(text.strip())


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

    def gap(found: re.Match[str]) -> str:
        return f"{{{named(passage.gaps, _gap_name(found[0]), found[0])}}}"

    text = re.sub(_CALL, gap, _LINK.sub(link, re.sub(_CODE, gap, source)))
    for tag, (mark, _) in _EMPHASIS.items():
        text = re.sub(rf"{re.escape(mark)}(?=\S)(.+?)(?<=\S){re.escape(mark)}", rf"<{tag}>\1</{tag}>", text)
    passage.message = html.unescape(text)
    return passage


def _gap_name(source: str) -> str:
    """The last name outside brackets says most: cash, in window(2, 2).cash. A sum has no name of its own."""
    if source.startswith("`"):
        return "code"
    while (shorter := re.sub(r"\([^()]*\)|\[[^\[\]]*\]|\"[^\"]*\"", "", source)) != source:
        source = shorter
    source = source.partition("|")[0]
    names: list[str] = [] if re.search(r"[-+*/]", source) else re.findall("[a-z][a-z_]*", source)
    return names[-1] if names else "figure"


def _source(wording: str, passage: Passage, plain: Callable[[str], str]) -> str:
    def piece(found: re.Match[str]) -> str:
        if gap := GAP.fullmatch(found[0]):
            return passage.gaps[gap[1]]
        if not (tag := TAG.fullmatch(found[0])):
            return plain(found[0])
        if tag[2] in _EMPHASIS:
            return f"<{tag[1]}{_EMPHASIS[tag[2]][1]}>"
        return f"]({passage.links[tag[2]]})" if tag[1] else "["

    return re.sub(rf"{GAP.pattern}|{TAG.pattern}|(?:(?!{GAP.pattern}|{TAG.pattern}).)+", piece, wording)
