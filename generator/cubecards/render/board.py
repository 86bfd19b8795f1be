"""A position as a diagram. The player on roll is at the bottom, in black, bearing off to the right."""

from cubecards.render.board_svg import board_svg
from cubecards.render.board_text import board_text

__all__ = ["board_svg", "board_text"]
