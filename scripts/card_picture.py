"""Draws the README's picture: the front and back of the poker card for a match to 7. It needs poppler's pdftoppm.

python scripts/card_picture.py docs/images/card.png
"""

import shutil
import subprocess
import sys
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw

from cubecards.project.folders import bundled_root
from cubecards.project.project import Project
from cubecards.render.cards.printing import Order, print_cards

LENGTH, DPI = 7, 260
MARGIN, CORNER, TABLE = 34, 30, "#dfe3e0"
"""Around the cards: pixels, and a colour that suits light and dark pages."""
_SMOOTH = 4
"""Drawn this many times larger, because poppler snaps thin lines to whole pixels."""


def face(pdf: bytes, page: int) -> Image.Image:
    command = ["pdftoppm", "-r", str(DPI * _SMOOTH), "-f", str(page), "-l", str(page), "-"]
    drawn = subprocess.run(command, input=pdf, capture_output=True, check=True).stdout
    return Image.open(BytesIO(drawn)).reduce(_SMOOTH)


def rounded_corners(width: int, height: int) -> Image.Image:
    mask = Image.new("L", (width * _SMOOTH, height * _SMOOTH))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, *mask.size), CORNER * _SMOOTH, fill=255)
    return mask.reduce(_SMOOTH)


def draw(path: Path) -> None:
    project = Project(bundled_root())
    pdf = print_cards(project, Order((f"match-{LENGTH}",))).pdf
    faces = [face(pdf, 1), face(pdf, 2)]
    width, height = faces[0].size
    picture = Image.new("RGB", (2 * width + 3 * MARGIN, height + 2 * MARGIN), TABLE)
    for number, side in enumerate(faces):
        picture.paste(side, (MARGIN + number * (width + MARGIN), MARGIN), rounded_corners(width, height))
    path.parent.mkdir(parents=True, exist_ok=True)
    picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=3, dither=Image.Dither.NONE).save(path, optimize=True)


if __name__ == "__main__":
    if len(sys.argv) != 2 or not shutil.which("pdftoppm"):
        sys.exit(__doc__)
    draw(Path(sys.argv[1]))
