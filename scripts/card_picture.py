"""Draws the README's picture: both sides of the pocket deck's A4 sheet, and of a card of the pack. It needs pdftoppm.

python scripts/card_picture.py docs/images/pocket.png
"""

import shutil
import subprocess
import sys
from io import BytesIO
from pathlib import Path

from PIL import Image
from PIL.PngImagePlugin import PngInfo

from cubecards.ask.sets import solved_set
from cubecards.project.card_size import PAPERS
from cubecards.project.folders import bundled_root
from cubecards.project.project import Project
from cubecards.render.cards.deck import CardFile
from cubecards.render.cards.printing import Order, print_cards
from cubecards.views.cards.positions import problems

HEIGHT = 1286
"""Of a sheet, in pixels."""
SHOWN = "blitz"
MARGIN, TABLE = 24, "#dfe3e0"
"""Around the sheets: pixels, and a colour that suits light and dark pages."""
_SMOOTH = 4
"""Drawn this many times larger, because poppler snaps thin lines to whole pixels."""


def side(pdf: bytes, page: int, height: int) -> Image.Image:
    command = ["pdftoppm", "-scale-to", str(height * _SMOOTH), "-f", str(page), "-l", str(page), "-"]
    drawn = subprocess.run(command, input=pdf, capture_output=True, check=True).stdout
    return Image.open(BytesIO(drawn)).reduce(_SMOOTH)


def front_page(project: Project) -> int:
    """Of the position that is shown, among the pack's shuffled cards."""
    order = [problem.number for problem in problems(solved_set(project, "reference"), project.table())]
    return 2 * order.index(project.position_set("reference").number_of(SHOWN)) + 1


def draw(sheet: bytes, pack: bytes, front: int, stamp: str, path: Path) -> None:
    """The picture carries the deck's stamp, by which a test knows when it is stale."""
    sides = [side(sheet, page, HEIGHT) for page in (1, 2)]
    faces = [side(pack, page, (HEIGHT - MARGIN) // 2) for page in (front, front + 1)]
    width, height = sides[0].size
    picture = Image.new("RGB", (2 * width + faces[0].width + 4 * MARGIN, height + 2 * MARGIN), TABLE)
    for number, drawn in enumerate(sides):
        picture.paste(drawn, (MARGIN + number * (width + MARGIN), MARGIN))
    for number, drawn in enumerate(faces):
        picture.paste(drawn, (2 * width + 3 * MARGIN, MARGIN + number * (drawn.height + MARGIN)))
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
    pack = print_cards(project, Order(sets=("reference",))).pdf
    draw(sheet, pack, front_page(project), CardFile(deck).stamp, Path(sys.argv[1]))
