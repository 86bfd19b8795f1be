"""Draws the README's picture: both sides of the pocket deck's A4 sheet. It needs poppler's pdftoppm.

python scripts/card_picture.py docs/images/pocket.png
"""

import shutil
import subprocess
import sys
from io import BytesIO
from pathlib import Path

from PIL import Image
from PIL.PngImagePlugin import PngInfo

from cubecards.project.card_size import PAPERS
from cubecards.project.folders import bundled_root
from cubecards.project.project import Project
from cubecards.render.cards.deck import CardFile
from cubecards.render.cards.printing import Order, print_cards

DPI = 110
MARGIN, TABLE = 24, "#dfe3e0"
"""Around the sheets: pixels, and a colour that suits light and dark pages."""
_SMOOTH = 4
"""Drawn this many times larger, because poppler snaps thin lines to whole pixels."""


def side(pdf: bytes, page: int) -> Image.Image:
    command = ["pdftoppm", "-r", str(DPI * _SMOOTH), "-f", str(page), "-l", str(page), "-"]
    drawn = subprocess.run(command, input=pdf, capture_output=True, check=True).stdout
    return Image.open(BytesIO(drawn)).reduce(_SMOOTH)


def draw(sheet: bytes, stamp: str, path: Path) -> None:
    """The picture carries the deck's stamp, by which a test knows when it is stale."""
    sides = [side(sheet, 1), side(sheet, 2)]
    width, height = sides[0].size
    picture = Image.new("RGB", (2 * width + 3 * MARGIN, height + 2 * MARGIN), TABLE)
    for number, drawn in enumerate(sides):
        picture.paste(drawn, (MARGIN + number * (width + MARGIN), MARGIN))
    about = PngInfo()
    about.add_text("stamp", stamp)
    path.parent.mkdir(parents=True, exist_ok=True)
    few = picture.quantize(64, Image.Quantize.MAXCOVERAGE, kmeans=3, dither=Image.Dither.NONE)
    few.save(path, optimize=True, pnginfo=about)


if __name__ == "__main__":
    if len(sys.argv) != 2 or not shutil.which("pdftoppm"):
        sys.exit(__doc__)
    project = Project(bundled_root())
    deck, sheet = (print_cards(project, Order(("pocket",), paper=paper)).pdf for paper in (None, PAPERS["a4"]))
    draw(sheet, CardFile(deck).stamp, Path(sys.argv[1]))
