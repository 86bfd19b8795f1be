"""The measures and colours that every face of a deck shares."""

from dataclasses import dataclass
from functools import cached_property

from cubecards.errors import CubecardsError
from cubecards.project.card_size import SIZES, CardSize
from cubecards.project.project import Project
from cubecards.project.settings import Settings
from cubecards.render.cards.drawing import MM
from cubecards.render.cards.logo import Logo, read_logo
from cubecards.render.cards.typesetting import FONTS, Typeface, typeface
from cubecards.render.colours import contrast, mixed, readable
from cubecards.views.cards.card import DEEPEST_BAND

SMALLEST_FIGURE, SMALLEST_TYPE = 7.0, 6.0
SAFE_MM = 3
"""Nothing is printed nearer the edge."""
SHORT_SIDE_MM, LONG_SIDE_MM = 48, 70
INK, PAPER, GUIDE, NEUTRAL = "#16191b", "#ffffff", "#7c8385", "#f3f3f0"
_WARM, _COOL = "#d9822b", "#2f6fb0"


@dataclass(frozen=True, eq=False)
class Style:
    """Lengths are in points. Sizes of type follow from `size`, that of the figures on a face."""

    card: CardSize
    type: Typeface
    colour: str
    club: str
    logo: Logo | None
    base_url: str
    event: str
    settings: Settings
    """To say where a title or an event that is too long was given."""

    @cached_property
    def width(self) -> float:
        return round(self.card.width * MM, 3)

    @cached_property
    def height(self) -> float:
        return round(self.card.height * MM, 3)

    @cached_property
    def zoom(self) -> float:
        """How much larger than on a poker card the titles are. They grow more slowly than the card."""
        poker = SIZES["poker"]
        times: float = max(1, self.card.width * self.card.height / (poker.width * poker.height)) ** 0.5
        narrow = max(1, min(self.card.width, self.card.height) / poker.width)
        return min(max(1 + (times - 1) * 0.55, times * 0.8), narrow)

    @cached_property
    def margin(self) -> float:
        return (SAFE_MM + 0.15 + 2 * (self.zoom - 1)) * MM

    @cached_property
    def largest(self) -> float:
        return 13 * self.zoom

    def body(self, size: float) -> float:
        return _quarter(min(max(0.9 * size, 6.5), 8.5 * self.zoom**1.15))

    def note(self, size: float) -> float:
        return _quarter(min(max(0.82 * size, SMALLEST_TYPE), 7 * self.zoom**1.15))

    def heading(self, size: float) -> float:
        return _quarter(min(max(0.95 * size, 7), 9.25 * self.zoom**1.15))

    @cached_property
    def accent(self) -> str:
        """Dark enough to carry white type."""
        return readable(self.colour, PAPER)

    @cached_property
    def tint(self) -> str:
        return mixed(self.accent, PAPER, 0.9)

    @cached_property
    def shades(self) -> dict[int, str]:
        """By band. Good figures are cool and bad ones warm, and the accent serves as one of the two."""
        red, _, blue = bytes.fromhex(self.accent[1:])
        good, bad = (_COOL, self.accent) if red > blue + 20 else (self.accent, _WARM)
        shades = {0: NEUTRAL}
        for sign, colour in ((1, good), (-1, bad)):
            tints = (mixed(PAPER, colour, share / 100) for share in range(1, 101))
            darkest = next((tint for tint in tints if contrast(tint, PAPER) >= 1.45), colour)
            shades |= {sign * band: mixed(PAPER, darkest, 0.12 + 0.22 * band) for band in range(1, 5)}
        deeper = (mixed(PAPER, bad, share / 100) for share in range(1, 101))
        return shades | {DEEPEST_BAND: next((tint for tint in deeper if contrast(tint, PAPER) >= 2.3), bad)}


def style_for(project: Project, size: CardSize) -> Style:
    check_size(size)
    settings = project.settings
    logo = read_logo(project.read(settings.logo), settings.logo) if settings.logo else None
    fonts = typeface(*map(project.folders.read, FONTS))
    return Style(size, fonts, settings.accent, settings.title, logo, settings.base_url, settings.event, settings)


def check_size(size: CardSize) -> None:
    least = (LONG_SIDE_MM, SHORT_SIDE_MM) if size.width > size.height else (SHORT_SIDE_MM, LONG_SIDE_MM)
    width, height = max(size.width, least[0]), max(size.height, least[1])
    if (width, height) != (size.width, size.height):
        raise CubecardsError(
            f"{size.name} is too small for a readable card. The smallest that would do is {width:g}x{height:g}mm."
        )


def _quarter(size: float) -> float:
    return int(size * 4) / 4
