"""The rows of tables as pictures that WeasyPrint places, but need not lay out.

They are unkerned and already padded, so it would have nothing to decide, and yet they would take half of its time.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import Any

from cubecards.render.cards.backdrop import PagePicture, rgb
from cubecards.render.cards.drawing import Face, Text
from cubecards.render.cards.patches import pdf_font
from cubecards.render.cards.placed_text import BASELINE, Printed
from cubecards.render.cards.style import INK, Style
from cubecards.render.cards.typesetting import BOLD, LIGHT, Font

# As in the bundled card.css and card.html. A test holds the two together.
_LIGHT_SCALES = {"axes": 1, "figures": 1, "figures medium": 0.875, "figures large": 0.75}
_LIGHT_COLOUR = "#555d61"


class Rows(PagePicture):
    """Texts that follow one another in reading order."""

    def __init__(self, url: str, texts: dict[int, Text], style: Style) -> None:
        super().__init__(url, style.width, style.height)
        self.indices, self._type = list(texts), style.type
        self.printed = [run for index, text in texts.items() for run in _runs(index, text, style)]

    def paint(self, stream: Any, style: Any) -> None:
        fonts = {False: self._type.regular, True: self._type.bold}
        names = {}
        for bold, font in fonts.items():
            if used := sorted(set().union(*(run.text for run in self.printed if run.bold == bold))):
                glyphs = {int(font.glyphs[ord(letter)]): (letter, round(1000 * font.width(letter))) for letter in used}
                names[bold] = pdf_font(stream, style, bold, glyphs)
        steps = (
            f"/{names[run.bold]} {run.size:g} Tf {rgb(run.colour)} rg 1 0 0 -1 {run.x:.2f} {run.baseline:.2f} Tm "
            f"<{run.text.translate(_codes(fonts[run.bold]))}>Tj"
            for run in self.printed
        )
        stream.stream.append("\n".join(("BT", *steps, "ET")).encode())


def rows_of(faces: Sequence[Face], style: Style) -> list[list[Rows]]:
    """For each face. A text with a character that needs another font, or shaping, is left to WeasyPrint."""
    plain = _plain_letters(style.type.regular) & _plain_letters(style.type.bold)

    def simple(entry: tuple[int, Text]) -> bool:
        _, text = entry
        return text.kind in _LIGHT_SCALES and all(plain.issuperset(run.text) for line in text.lines for run in line)

    return [
        [
            Rows(f"rows:{number}-{place}", dict(texts), style)
            for place, (wanted, texts) in enumerate(groupby(enumerate(face.texts), simple))
            if wanted
        ]
        for number, face in enumerate(faces)
    ]


def _runs(index: int, text: Text, style: Style) -> Iterator[Printed]:
    colours = {BOLD: style.accent, LIGHT: _LIGHT_COLOUR}
    for row, line in enumerate(text.lines):
        x, baseline = text.x, text.y + (row + 0.5) * text.leading + BASELINE * text.size
        for words, tag in line:
            font, size = style.type.font(tag), text.size * (_LIGHT_SCALES[text.kind] if tag == LIGHT else 1)
            width = font.width(words) * size
            if words.strip():
                yield Printed(
                    words, x, baseline, width, size, font is style.type.bold, colours.get(tag, INK), index, row
                )
            x += width


@lru_cache(maxsize=4)
def _plain_letters(font: Font) -> frozenset[str]:
    return frozenset(letter for letter in map(chr, font.glyphs) if letter != "\u00ad" and font.width(letter))


@lru_cache(maxsize=4)
def _codes(font: Font) -> dict[int, str]:
    return {code: f"{int(glyph):04x}" for code, glyph in font.glyphs.items()}
