"""Markdown that prints what was typed. Players write stars, numbers and hashes that are no mark-up."""

import re
from typing import Any
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.blockprocessors import BlockQuoteProcessor, HashHeaderProcessor
from markdown.extensions.sane_lists import SaneOListProcessor, SaneUListProcessor
from markdown.extensions.tables import TableProcessor
from markdown.treeprocessors import Treeprocessor
from markdown.util import ETX, STX, AtomicString

from cubecards.render.markdown_lines import with_breaks
from cubecards.render.markdown_stars import plain_stars

TYPED_NUMBER = "data-number"
"""On an item whose number has a leading zero, which `value` cannot hold."""
# How a month's name starts, or its number: "1. Mai", "1. Juni" and "1. Juli" are no list numbered with ones.
_MONTH = re.compile(
    r"(?i)\W*(?:(?:jan|jän|feb|febr|mar|mär|mrz|apr|ma[iyj]|jun|jul|aug|sept?|o[ck]t|nov|de[czs])"
    r"(?:uary?|ner|ruary?|ch|z|ts|s|il|[eiy]|ust|e?mber|ober)?\b|[0-9]+\.(?![0-9]{2}\b(?!\.)))"
)


def markdown_reader(*extensions: str, every_line: bool = False, **options: Any) -> Markdown:
    """With `every_line`, as on a card, a line ends where it was typed to, unless it is plainly wrapped prose."""
    markdown = Markdown(extensions=["fenced_code", "smarty", "sane_lists", "tables", *extensions], **options)
    parser = markdown.parser
    parser.blockprocessors.register(_Table(parser, {"use_align_attribute": False}), "table", 75)
    parser.blockprocessors.register(_Heading(parser), "hashheader", 70)
    parser.blockprocessors.register(_NumberedList(parser), "olist", 40)
    parser.blockprocessors.register(_Bullets(parser), "ulist", 30)
    parser.blockprocessors.register(_Quotation(parser), "quote", 20)
    # Once the blocks are known, and before the words in them are read.
    markdown.treeprocessors.register(_AsTyped(markdown, every_line), "as typed", 25)
    return markdown


class _Table(TableProcessor):
    def run(self, parent: Element, blocks: list[str]) -> None:
        """A row with a cell too many widens the table."""
        rows: list[list[str]] = [self._split_row(row.strip(" ")) for row in blocks[0].split("\n")]  # type: ignore[attr-defined]
        widest = max((at + 1 for row in rows for at, cell in enumerate(row) if cell.strip()), default=0)
        self.separator = [*self.separator, *["-"] * (widest - len(self.separator))]  # type: ignore[assignment]
        super().run(parent, blocks)


class _Heading(HashHeaderProcessor):
    # Neither "#1 seed" nor "#hashtag" is one, and the last sign of "## Table #" stays.
    RE = re.compile(
        r"(?:^|\n)(?!#[0-9a-z])(?P<level>#{1,6}+)(?P<header>[^\n]*?)"
        r"(?:(?<![\\#])(?:##++|(?<![A-G])(?P=level)))?(?:\n|$)"
    )


class _Quotation(BlockQuoteProcessor):
    # ">8 players" and ">= 5" are comparisons.
    RE = re.compile(r"(^|\n)[ ]{0,3}>(?![0-9=€$£])[ ]?(.*)")


class _Bullets(SaneUListProcessor):
    def test(self, parent: Element, block: str) -> bool:
        """Neither a scale of "+ 3" and "- 1" nor the key "* = hit" is a list."""
        return super().test(parent, block) and not re.search(r"(?m)^(?:\+ +[0-9]|[-+*] += )", block)


class _NumberedList(SaneOListProcessor):
    def run(self, parent: Element, blocks: list[str]) -> None:
        """Notes the number that each item was given. The 3 of "14. 3. 2026" starts no list within it."""
        blocks[0] = re.sub(r"(?m)^( {0,3}[0-9]+\. +[0-9]+)\.(?= )", r"\1\\.", blocks[0])
        numbers = re.findall(r"(?m)^ {0,3}(\d+)\. ", blocks[0])
        super().run(parent, blocks)
        items = parent if parent.tag in ("ol", "ul") else parent[-1]
        for item, number in zip(items[-len(numbers) :], numbers, strict=False):
            item.set(TYPED_NUMBER, number)


class _AsTyped(Treeprocessor):
    def __init__(self, markdown: Markdown, every_line: bool) -> None:
        super().__init__(markdown)
        self._every_line = every_line

    def run(self, root: Element) -> None:
        for element in root.iter():
            if element.tag == "ol":
                _number(element)
            if element.text and not isinstance(element.text, AtomicString):
                element.text = self._kept(element.text)
            if element.tail:
                element.tail = self._kept(element.tail)

    def _kept(self, text: str) -> str:
        # This is how Markdown itself holds a character that was escaped.
        return plain_stars(with_breaks(text, self._every_line), lambda sign: f"{STX}{ord(sign)}{ETX}")


def _number(items: Element) -> None:
    """Each item has the number that was typed, unless all have 1, which is Markdown's way to have them counted."""
    typed = [item.attrib.pop(TYPED_NUMBER, "") for item in items]
    items.attrib.pop("start", None)
    dates = all(_MONTH.match("".join(item.itertext()).replace("\\", "")) for item in items)
    if set(typed) == {"1"} and not dates:
        return
    expected = 1
    for item, number in zip(items, typed, strict=True):
        if 0 < len(number) < 10:
            if int(number) != expected:
                (items if item is items[0] else item).set("start" if item is items[0] else "value", str(int(number)))
            expected = int(number)
        if number and number != str(expected):
            item.set(TYPED_NUMBER, number)
            item.set("style", f"list-style-type: '{number}. '")
        expected += 1
