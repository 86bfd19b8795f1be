"""A face's shapes as a picture that WeasyPrint places, but need not parse."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import lru_cache
from hashlib import sha256
from typing import Any

from cubecards.render.cards.drawing import Shape

_STEP = re.compile("([MLCZ])([^MLCZ]*)")
_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}


class PagePicture(ABC):
    """As large as a face. It has the two methods of WeasyPrint's own images."""

    def __init__(self, url: str, width: float, height: float) -> None:
        self.url, self._width, self._height = url, width, height

    def get_intrinsic_size(self, resolution: float, font_size: float) -> tuple[None, None, float]:
        return None, None, self._width / self._height

    def draw(self, stream: Any, width: float, height: float, style: Any) -> None:
        stream.transform(a=width / self._width, d=height / self._height)
        self.paint(stream, style)

    @abstractmethod
    def paint(self, stream: Any, style: Any) -> None:
        """In points, from the top left corner."""


class Backdrop(PagePicture):
    def __init__(self, shapes: Sequence[Shape], width: float, height: float) -> None:
        self._drawing = "\n".join(map(_painted, shapes)).encode()
        # Its address follows from the shapes, so they count in the stamp.
        super().__init__(f"backdrop:{sha256(self._drawing).hexdigest()[:16]}", width, height)

    def paint(self, stream: Any, style: Any) -> None:
        stream.stream.append(self._drawing)


def _painted(shape: Shape) -> str:
    path = " ".join(f"{numbers} {_OPERATORS[step]}" for step, numbers in _STEP.findall(shape.path))
    if shape.stroke == "none":
        return f"{rgb(shape.fill)} rg {path} f"
    pen = f"{rgb(shape.stroke)} RG {shape.width:g} w"
    if shape.round_ends:
        return f"{pen} 1 J {path} S 0 J"
    return f"{pen} {path} S" if shape.fill == "none" else f"{pen} {rgb(shape.fill)} rg {path} B"


@lru_cache(maxsize=64)
def rgb(colour: str) -> str:
    return " ".join(f"{channel / 255:.3g}" for channel in bytes.fromhex(colour[1:]))
