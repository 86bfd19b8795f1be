"""Cuts the site's font down to Latin text and our signs, so that the front page stays light.

    python scripts/subset_font.py

The Open Font License reserves the name "Source", so the cut-down font has another.
"""

from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

FONTS = Path(__file__).parent.parent / "templates" / "fonts"
FAMILY = "Cubecards Sans"
CHARACTERS = "".join(map(chr, [*range(0x20, 0x7F), *range(0xA0, 0x100)])) + "–—‘’“”•…€−≈≠≤≥←↑→↓▲▼†‡✓‹›"


def cut(weight: str) -> None:
    font = TTFont(FONTS / f"SourceSans3-{weight}.woff2", recalcTimestamp=False)
    cutter = subset.Subsetter(subset.Options(layout_features=["kern"], name_IDs=["*"], hinting=False))
    cutter.populate(text=CHARACTERS)
    cutter.subset(font)
    compact = f"{FAMILY.replace(' ', '')}-{weight}"
    names = {1: FAMILY, 3: compact, 4: f"{FAMILY} {weight}", 6: compact, 16: FAMILY}
    for record in font["name"].names:
        if record.nameID in names:
            record.string = names[record.nameID]
    font.save(FONTS / f"{compact}.woff2")


if __name__ == "__main__":
    for name in ("Regular", "Bold"):
        cut(name)
