"""A board as inline SVG. It has no ids, so a page can hold several, and needs no style sheet."""

from html import escape

from cubecards.maths.position import Position
from cubecards.render.board import INK, WHITE, BoardText, Box, Discs, Mark, Numbers, Points, board_drawing
from cubecards.views.board import board_words


def board_svg(position: Position) -> str:
    width, height, marks = board_drawing(position)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="board" role="img" '
        f'aria-label="{escape(board_words(position))}" viewBox="0 0 {width} {height}" '
        f'width="{width}" height="{height}" font-family="\'Source Sans 3\', sans-serif" '
        f'text-anchor="middle" stroke-linecap="round" fill="{INK}">{"".join(map(_element, marks))}</svg>'
    )


def _element(mark: Mark) -> str:
    match mark:
        case Box(x, y, width, height, fill, stroke, radius):
            more = f' stroke="{stroke}"' * bool(stroke) + f' rx="{radius}"' * bool(radius)
            return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{fill}"{more}/>'
        case Points(bases, width, length, fill):
            path = "".join(f"M{x} {y}h{width}l{-width // 2} {length}" for x, y in bases)
            return f'<path d="{path}" fill="{fill}"/>'
        case Discs(centres, diameter, fill):
            # A line of almost no length, with round ends, is the shortest way to write a disc.
            path = "".join(f"M{x} {y}l.01.01" for x, y in centres)
            return f'<path d="{path}" stroke="{fill}" stroke-width="{diameter}"/>'
        case BoardText(x, y, text, size, anchor, bold, white):
            more = f' text-anchor="{anchor}"' * (anchor != "middle") + ' font-weight="700"' * bold
            more += f' fill="{WHITE}"' * white
            return f'<text x="{x}" y="{y}" font-size="{size}"{more}>{escape(text)}</text>'
        case Numbers(middles, y, texts, size):
            spans = "".join(f'<tspan x="{x}">{text}</tspan>' for x, text in zip(middles, texts, strict=True))
            return f'<text y="{y}" font-size="{size}">{spans}</text>'
