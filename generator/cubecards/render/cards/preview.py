"""A card's front as SVG. Its letters are outlines, because a picture shown by <img> can load no font."""

from functools import lru_cache
from html import escape

from cubecards.render.cards.drawing import Face, Shape
from cubecards.render.cards.placed_text import Printed
from cubecards.render.cards.style import PAPER, Style
from cubecards.render.cards.typesetting import Font


def preview_svg(title: str, face: Face, page: list[Printed], style: Style) -> str:
    """The shapes are the face's own, and the text stands where WeasyPrint put it."""
    glyphs: dict[str, str] = {}
    texts = [_text(text, style, glyphs) for text in page]
    return "".join(
        (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {style.width:g} {style.height:g}" '
            f'width="{style.card.width:g}mm" height="{style.card.height:g}mm" role="img">'
            f"<title>{escape(title)}</title><defs>",
            *(f'<path id="{name}" d="{outline}"/>' for outline, name in glyphs.items()),
            f'</defs><rect width="{style.width:g}" height="{style.height:g}" fill="{PAPER}"/>',
            *map(_path, face.shapes),
            *(
                f'<image x="{picture.x:g}" y="{picture.y:g}" width="{picture.width:g}" height="{picture.height:g}" '
                f'href="{picture.source}"/>'
                for picture in face.pictures
            ),
            *texts,
            "</svg>\n",
        )
    )


def _path(shape: Shape) -> str:
    ends = ' stroke-linecap="round"' * shape.round_ends
    return f'<path d="{shape.path}" fill="{shape.fill}" stroke="{shape.stroke}" stroke-width="{shape.width:g}"{ends}/>'


def _text(text: Printed, style: Style, glyphs: dict[str, str]) -> str:
    bold, colour = text.bold, text.colour
    font = style.type.bold if bold else style.type.regular
    if not all(ord(character) in font.glyphs for character in text.text):
        return (
            f'<text x="{text.x:.2f}" y="{text.baseline:.2f}" font-size="{text.size:.2f}" font-family="sans-serif" '
            f'font-weight="{700 if bold else 400}" textLength="{text.width:.2f}" fill="{colour}">'
            f"{escape(text.text)}</text>"
        )
    # Kerning is shared out evenly along the run.
    step = font.units * text.width / (text.size * font.width(text.text) or 1)
    uses, at = [], 0.0
    for character in text.text:
        if outline := _outline(font, character):
            name = glyphs.setdefault(outline, f"g{len(glyphs):x}")
            uses.append(f'<use href="#{name}" x="{at:.0f}"/>')
        at += font.width(character) * step
    scale = text.size / font.units
    place = f"matrix({scale:.5g} 0 0 {-scale:.5g} {text.x:.2f} {text.baseline:.2f})"
    return f'<g transform="{place}" fill="{colour}">{"".join(uses)}</g>'


@lru_cache(maxsize=1024)
def _outline(font: Font, character: str) -> str:
    from fontTools.pens.svgPathPen import SVGPathPen

    outlines = font.file.getGlyphSet()
    pen = SVGPathPen(outlines, ntos=lambda number: str(round(number)))
    outlines[font.glyphs[ord(character)]].draw(pen)
    path: str = pen.getCommands()
    return path
