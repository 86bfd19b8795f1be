"""Measures and breaks text by the font's own widths, so that a card is laid out before it is rendered."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from io import BytesIO
from itertools import combinations_with_replacement
from math import fsum
from typing import NamedTuple

from cubecards.errors import CubecardsError, Fault
from cubecards.language import per_language
from cubecards.render.cards.patches import system_width
from cubecards.render.cards.word_breaks import pieces_of

FONTS = ("templates/fonts/SourceSans3-Regular.ttf", "templates/fonts/SourceSans3-Bold.ttf")
BOLD, STRONG, LIGHT = "b", "strong", "i"
"""The tags of headings, of figures that stand out, and of the notes beside headings."""
KERNING_SLACK = 1.015
"""Kerning is not measured, and can widen a line a little."""
_SPACES = "\u2007 \u202f\u2009\u200a"
_NEAR = 0.021
"""How far, in ems, a figure may stand from its place. Each space that brings it nearer costs as much as a digit."""
_FOREIGN = 1.05
"""In ems, a guess at a square character from another font, and the slack for a letter. The checks decide."""


class TextRun(NamedTuple):
    text: str
    tag: str = ""
    """BOLD, STRONG, LIGHT or none."""


Line = tuple[TextRun, ...]


class Font:
    """Widths are in ems."""

    def __init__(self, data: bytes, file: str, bold: bool = False) -> None:
        from fontTools.ttLib import TTFont

        self._bold = bold
        try:
            self.file = TTFont(BytesIO(data))
            # Numbers serve as well as the glyphs' names, which are slow to read.
            self.file.setGlyphOrder(list(map(str, range(self.file["maxp"].numGlyphs))))
            self.glyphs: dict[int, str] = self.file.getBestCmap()
            self.units: int = self.file["head"].unitsPerEm
            metrics = self.file["hmtx"].metrics
            self._advances = {chr(code): metrics[name][0] / self.units for code, name in self.glyphs.items()}
        except Exception:
            raise CubecardsError(Fault("This is not a font that can be read. Use a TrueType file.", file)) from None
        self._spaces = [space for space in _SPACES if self._advances.get(space)] or [" "]
        self._mixes: dict[float, str] = {}
        """The fewest spaces for each width, fewest first."""
        for many in range(6):
            for mix in map("".join, combinations_with_replacement(self._spaces, many)):
                self._mixes.setdefault(round(self._width(mix), 3), mix)
        self.width = lru_cache(maxsize=8192)(self._width)
        self._padding = lru_cache(maxsize=4096)(self._spaces_for)

    def _width(self, text: str) -> float:
        return fsum(self._advances[each] if each in self._advances else self._foreign(each) for each in text)

    def _foreign(self, character: str) -> float:
        if (kind := unicodedata.category(character)) == "Mn":
            return 0
        if kind[0] not in "LM" or unicodedata.east_asian_width(character) in "WF":
            return _FOREIGN
        return _FOREIGN * system_width(character, self._bold)

    def has(self, text: str) -> bool:
        return all(character in self._advances for character in text)

    def padding(self, width: float) -> tuple[str, float]:
        """Spaces that come to about this width, and the width that they do come to."""
        return self._padding(round(width * 100))

    def _spaces_for(self, hundredths: int) -> tuple[str, float]:
        widest, wanted = self._spaces[0], hundredths / 100
        whole = widest * max(0, int(wanted / self._width(widest)) - 1)
        left = wanted - self._width(whole)
        _, rest = min(self._mixes.items(), key=lambda mix: max(abs(mix[0] - left), _NEAR))
        return whole + rest, self._width(whole + rest)


class Typeface:
    def __init__(self, regular: bytes, bold: bytes) -> None:
        self.regular, self.bold = Font(regular, FONTS[0]), Font(bold, FONTS[1], bold=True)
        self.wrap = per_language(4096)(self._wrap)

    def font(self, tag: str) -> Font:
        return self.bold if tag in (BOLD, STRONG) else self.regular

    def width(self, line: Iterable[TextRun]) -> float:
        return fsum(self.font(run.tag).width(run.text) for run in line)

    def spaced(self, cells: Iterable[tuple[float, str, str]], light: float = 1) -> tuple[Line, float]:
        """A line with each text starting at its place, in ems, and where it ends. LIGHT runs are scaled by `light`.

        The layout's cost is in its number of boxes, so a row of a table is one line, padded with spaces.
        """
        runs: list[list[str]] = []
        at = 0.0
        for start, text, tag in cells:
            if not runs:
                runs.append(["", tag])
            scale = light if runs[-1][1] == LIGHT else 1
            spaces, width = self.font(runs[-1][1]).padding((start - at) / scale)
            runs[-1][0] += spaces
            if runs[-1][1] != tag:
                runs.append(["", tag])
            runs[-1][0] += text
            at += width * scale + self.font(tag).width(text) * (light if tag == LIGHT else 1)
        return tuple(TextRun(*run) for run in runs), at

    def wrap_pair(self, first: TextRun, second: TextRun, width: float, between: str = "") -> tuple[Line, ...]:
        """The second starts a line of its own, if that costs no more lines than running on."""
        apart = self.wrap((first,), width) + self.wrap((second,), width)
        return min(apart, self.wrap((first, second._replace(text=between + second.text)), width), key=len)

    def at_most(self, run: TextRun, width: float, lines: float) -> tuple[Line, ...]:
        """Wrapped, and ending in an ellipsis if that takes more lines than these."""
        found = self.wrap((run._replace(text=re.sub(r"[^\S\u00a0]", " ", run.text).strip()),), width)
        if len(found) <= lines:
            return found
        *kept, (last,) = found[: int(lines)]
        while last.text and self.width((last, last._replace(text="…"))) > width / KERNING_SLACK:
            last = last._replace(text=last.text.rpartition(" ")[0] or last.text[:-1])
        return (*kept, (last._replace(text=f"{last.text}…"),))

    def _wrap(self, runs: Line, width: float) -> tuple[Line, ...]:
        """Breaks at spaces, and within a word only if it is longer than a line."""
        width /= KERNING_SLACK
        lines: list[list[TextRun]] = [[]]
        used, if_broken = 0.0, ""
        for run in runs:
            font = self.font(run.tag)
            for word in re.findall("[^ ]+ *", run.text):
                for piece, hyphen in pieces_of(word, font.width, width):
                    if lines[-1] and used + font.width(piece.rstrip(" ") + hyphen) > width:
                        lines[-1][-1] = lines[-1][-1]._replace(text=lines[-1][-1].text + if_broken)
                        lines.append([])
                        used = 0
                    if_broken = hyphen
                    used += font.width(piece)
                    joined = lines[-1].pop().text if lines[-1] and lines[-1][-1].tag == run.tag else ""
                    lines[-1].append(TextRun(joined + piece, run.tag))
        return tuple((*line[:-1], line[-1]._replace(text=line[-1].text.rstrip(" "))) for line in lines if line)


@lru_cache(maxsize=2)
def typeface(regular: bytes, bold: bytes) -> Typeface:
    return Typeface(regular, bold)
