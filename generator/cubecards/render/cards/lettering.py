"""A face's texts as pictures that WeasyPrint places, but need not lay out.

Their lines are already broken and placed, so it would have little to decide, and yet take most of a card's time.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from math import fsum
from typing import Any

from cubecards.errors import CubecardsError
from cubecards.render.cards.backdrop import PagePicture, rgb
from cubecards.render.cards.drawing import Face, Text
from cubecards.render.cards.looks import Look
from cubecards.render.cards.patches import PdfFont
from cubecards.render.cards.placed_text import BASELINE, Printed
from cubecards.render.cards.style import Style
from cubecards.render.cards.typesetting import Font, TextRun


class Lettering(PagePicture):
    """Texts that follow one another in reading order, by their indices on the face."""

    def __init__(self, url: str, texts: dict[int, Text], style: Style, looks: Mapping[str, Look]) -> None:
        super().__init__(url, style.width, style.height)
        self.texts, self._style, self._looks = texts, style, looks
        self.printed: list[Printed] = []
        """Filled in as it is painted."""

    def paint(self, stream: Any, style: Any) -> None:
        fonts = {bold: PdfFont(stream, style, bold) for bold in (False, True)}
        if any(font.glyph_count != self._font(bold).file["maxp"].numGlyphs for bold, font in fonts.items()):
            # Glyphs go by number, so another font would print other figures.
            raise CubecardsError("Pango has not loaded the cards’ font. Check that Fontconfig is installed and set up.")
        steps, used = [], {bold: set[str]() for bold in fonts}
        for index, text in self.texts.items():
            for run, glyphs in self._runs(index, text, fonts):
                self.printed.append(run)
                used[run.bold].update(run.text)
                place = f"1 0 0 -1 {run.x:.2f} {run.baseline:.2f} Tm"
                steps.append(f"/{fonts[run.bold].name} {run.size:g} Tf {rgb(run.colour)} rg {place} [{glyphs}]TJ")
        for bold, letters in used.items():
            font = self._font(bold)
            for letter in sorted(letters):
                fonts[bold].embed(int(font.glyphs[ord(letter)]), letter, font.width(letter))
        stream.stream.append("\n".join(("BT", *steps, "ET")).encode())

    def _runs(self, index: int, text: Text, fonts: dict[bool, PdfFont]) -> Iterator[tuple[Printed, str]]:
        look = self._looks[text.kind]
        for row, line in enumerate(text.lines):
            baseline, pieces = text.y + (row + 0.5) * text.leading + BASELINE * text.size, []
            for words, tag in line:
                colour, bold, kerned, scale = look.by_tag[tag]
                size = text.size * scale
                glyphs, ems = _shaped(words, self._font(bold), fonts[bold] if kerned else None)
                pieces.append((words, glyphs, ems * size, size, bold, colour))
            x = text.x + look.align * max(0, text.width - fsum(piece[2] for piece in pieces))
            for words, glyphs, width, size, bold, colour in pieces:
                if words.strip():
                    yield Printed(words, x, baseline, width, size, bold, colour, index, row), glyphs
                x += width

    def _font(self, bold: bool) -> Font:
        return self._style.type.bold if bold else self._style.type.regular


def lettering_of(faces: Sequence[Face], style: Style, stamp: str, looks: Mapping[str, Look]) -> list[list[Lettering]]:
    """For each face. A text with a character that needs another font, or shaping, is left to WeasyPrint."""
    plain = _plain_letters(style.type.regular) & _plain_letters(style.type.bold)

    def simple(entry: tuple[int, Text]) -> bool:
        _, text = entry
        return all(plain.issuperset(run.text) for line in text.lines for run in line)

    def stamped(text: Text) -> Text:
        return text._replace(lines=((TextRun(text.lines[0][0].text + stamp),),)) if text.kind == "stamp" else text

    return [
        [
            Lettering(f"lettering:{number}-{place}", dict(texts), style, looks)
            for place, (wanted, texts) in enumerate(groupby(enumerate(map(stamped, face.texts)), simple))
            if wanted
        ]
        for number, face in enumerate(faces)
    ]


def _shaped(words: str, font: Font, kerned_by: PdfFont | None) -> tuple[str, float]:
    """The glyphs as a PDF shows them, and their width in ems."""
    codes, kerns = _codes(font), _kerns(font)
    if not (kerned_by and words):
        return f"<{words.translate(codes)}>", font.width(words)
    shown, kerning = [codes[ord(words[0])]], 0
    for pair in pairwise(words):
        if (kern := kerns.get(pair)) is None:
            kern = kerns[pair] = round(1000 * (kerned_by.width("".join(pair)) - font.width("".join(pair))))
        shown.append(f">{-kern}<{codes[ord(pair[1])]}" if kern else codes[ord(pair[1])])
        kerning += kern
    return f"<{''.join(shown)}>", font.width(words) + kerning / 1000


@lru_cache(maxsize=4)
def _plain_letters(font: Font) -> frozenset[str]:
    return frozenset(letter for letter in map(chr, font.glyphs) if letter != "\u00ad" and font.width(letter))


@lru_cache(maxsize=4)
def _codes(font: Font) -> dict[int, str]:
    return {code: f"{int(glyph):04x}" for code, glyph in font.glyphs.items()}


@lru_cache(maxsize=4)
def _kerns(font: Font) -> dict[tuple[str, str], int]:
    """In thousandths of an em, for the pairs that have been met."""
    return {}
