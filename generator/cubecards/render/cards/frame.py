"""What every face has: a title on a band at its head, and its source and stamp at its foot."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from cubecards.errors import CubecardsError, Fault
from cubecards.project.settings import FILE, Settings
from cubecards.render.cards.drawing import Item, Picture, Shape, Text, rounded_box
from cubecards.render.cards.paging import Room
from cubecards.render.cards.placed_text import BASELINE
from cubecards.render.cards.style import SMALLEST_FIGURE, SMALLEST_TYPE, Style
from cubecards.render.cards.typesetting import BOLD, KERNING_SLACK, Line, TextRun
from cubecards.views.cards.card import Section

STAMP_LENGTH = 6
FOOT_LINES = 3


class Frame:
    def __init__(self, section: Section, source: str, style: Style, most: int = 99) -> None:
        """`most` is the highest number that a face may have."""
        self._section, self._style = section, style
        zoom, type = style.zoom, style.type
        self._width = style.width - 2 * style.margin
        self._line = 12.5 * zoom
        self._logo = min(style.logo.ratio * self._line, self._width / 5) if style.logo else 0
        self._band = self._width - (self._logo and self._logo + 3 * zoom)
        self._inset = 4 * zoom
        inside = (self._band - 2 * self._inset) / KERNING_SLACK
        title, subtitle = max(type.bold.width(section.title), 1), max(type.regular.width(section.subtitle), 1)
        self._title = min(round(9.5 * zoom, 1), max(SMALLEST_FIGURE, inside / title // 0.25 / 4))
        self.overhang = max(title * self._title, subtitle * SMALLEST_TYPE) - inside
        """By how much the title or the subtitle is too wide, even in its smallest type."""
        beside = inside - (title + 0.6) * self._title
        self._stacked = beside / subtitle < SMALLEST_TYPE
        self._subtitle = max(SMALLEST_TYPE, min(8 * zoom, (inside if self._stacked else beside) / subtitle) // 0.25 / 4)
        self._head = self._line + (1.1 * self._subtitle if self._stacked else 0)

        self._small, self._foot_width = _foot_measures(style, most)
        self._foot = foot_lines(source, style, most)
        if len(self._foot) > FOOT_LINES:
            raise CubecardsError(*_too_long(source, style, most))
        self._source, self._most = source, most
        self._foot_top = style.height - style.margin - len(self._foot) * 1.1 * self._small

        self.top = style.margin + self._head + 2.5 * zoom**2
        self.room = Room(self._width, self._foot_top - 1.8 * zoom**2 - self.top, style)

    def no_room(self, message: str) -> CubecardsError:
        """For a body that does not fit. A long title or event takes room from every face."""
        if keys := _to_shorten(self._source, self._style, self._most, len(self._foot) - 1):
            message += f" A shorter {' and '.join(keys)} at the foot would leave more room."
        return CubecardsError(message)

    def draw(self, body: Iterable[Item], number: int, of: int) -> Iterator[Item]:
        """In reading order. The stamp is known only once every face is drawn, so the template adds it to the end."""
        style, section = self._style, self._section
        x = y = style.margin
        yield Shape(rounded_box(x, y, self._band, self._head, 2.2 * style.zoom), style.accent)
        if style.logo:
            high = self._logo / style.logo.ratio
            yield Picture(
                x + self._width - self._logo, y + (self._head - high) / 2, self._logo, high, style.logo.source
            )
        inside = self._band - 2 * self._inset
        yield Text("title", x + self._inset, y, inside, self._title, self._line, ((TextRun(section.title),),))
        # Beside the title, it shares the title's baseline.
        drop = self._head - self._line if self._stacked else BASELINE * (self._title - self._subtitle)
        kind = "subtitle below" if self._stacked else "subtitle"
        yield Text(kind, x + self._inset, y + drop, inside, self._subtitle, self._line, ((TextRun(section.subtitle),),))
        yield from body
        leading = 1.1 * self._small
        yield Text("foot", x, self._foot_top, self._foot_width, self._small, leading, self._foot)
        last = self._foot_top + (len(self._foot) - 1) * leading
        yield Text("stamp", x, last, self._width, self._small, leading, ((TextRun(f"{number}/{of} · "),),))


def _to_shorten(source: str, style: Style, most: int, lines: int) -> tuple[str, ...]:
    """Which of the title and the event keep the foot from fitting in these lines. None, if the source alone does."""
    for keys in (("event",), ("title",), ("title", "event")):
        club, event = Settings.title if "title" in keys else style.club, "" if "event" in keys else style.event
        if len(foot_lines(source, replace(style, club=club, event=event), most)) <= lines:
            return keys
    return ()


def _too_long(source: str, style: Style, most: int) -> Iterator[Fault]:
    lack = f"is too long for the foot of a card of size {style.card.name}."
    if not (keys := _to_shorten(source, style, most, FOOT_LINES)):
        yield Fault(f"{source!r} {lack} Shorten that title, or choose a larger size.")
    for key in keys:
        words = style.club if key == "title" else style.event
        message = f"The {key}, of {len(words)} characters, {lack} Shorten it, or choose a larger size."
        # An event may come from the command line instead.
        from_settings = words == getattr(style.settings, key)
        yield Fault(message, FILE, style.settings.lines.get(key)) if from_settings else Fault(message)


def _foot_measures(style: Style, most: int) -> tuple[float, float]:
    """The size of its type, and the width that the number and the stamp leave."""
    size, digits = round(SMALLEST_TYPE * style.zoom**0.7, 1), "0" * len(str(max(most, 99)))
    stamp = style.type.regular.width(f"{digits}/{digits} · " + "d" * STAMP_LENGTH) + 0.3
    return size, style.width - 2 * style.margin - stamp * size


def foot_lines(source: str, style: Style, most: int) -> tuple[Line, ...]:
    """The event has a line to itself, if there is one to spare."""
    size, points = _foot_measures(style, most)
    width = round(points / size, 2)

    def signed(name: str) -> tuple[Line, ...]:
        return style.type.wrap_pair(TextRun(f"{name} ", BOLD), TextRun(source), width, between="· ")

    lines = (*style.type.wrap((TextRun(style.event, BOLD),), width), *signed(style.club))
    if style.event and len(lines) > FOOT_LINES:
        lines = signed(f"{style.event} · {style.club}")
    return lines
