"""The club's logo, made ready for a card."""

import re
from functools import lru_cache
from io import BytesIO
from typing import NamedTuple

from cubecards.errors import CubecardsError, Fault
from cubecards.render.cards.drawing import data_url

_PIXELS = 400
"""Enough for the cover at 400 dots an inch. Every card holds a copy, so a larger picture is scaled down."""


class Logo(NamedTuple):
    source: str
    ratio: float
    """Width over height."""


@lru_cache(maxsize=2)
def read_logo(data: bytes, file: str) -> Logo:
    try:
        return _vector(data) if file.lower().endswith(".svg") else _raster(data)
    except Exception:
        message = "The logo cannot be read as a picture. Save it again as an SVG, PNG or JPEG file."
        raise CubecardsError(Fault(message, file)) from None


def _vector(data: bytes) -> Logo:
    from defusedxml.ElementTree import fromstring

    root = fromstring(data)
    if root.tag != "{http://www.w3.org/2000/svg}svg":
        raise ValueError(root.tag)
    sides = root.get("viewBox", "").replace(",", " ").split()[2:] or [root.get("width", ""), root.get("height", "")]
    width, height = (float(re.sub("[a-z%]+$", "", side.strip()) or 1) for side in sides)
    if min(width, height) <= 0:
        raise ValueError(sides)
    return Logo(data_url("image/svg+xml", data), width / height)


def _raster(data: bytes) -> Logo:
    from PIL import Image, ImageOps

    with Image.open(BytesIO(data), formats=("PNG", "JPEG")) as opened:
        opened.thumbnail((_PIXELS, _PIXELS))
        picture = ImageOps.exif_transpose(opened).convert("RGBA")
    # Print shops prefer no transparency, and the logo always stands on white.
    flat = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture).convert("RGB")
    saved = BytesIO()
    flat.save(saved, "PNG")
    return Logo(data_url("image/png", saved.getvalue()), flat.width / flat.height)
