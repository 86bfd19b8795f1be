"""The deck's cover, and the face that completes a card with an odd number of them."""

from functools import partial

from cubecards.language import _, ngettext
from cubecards.maths.cube.take_points import MONEY_GAMMON_PRICE
from cubecards.project.cards import match_length
from cubecards.project.settings import Settings
from cubecards.views.cards.card import Card, Emblem, Prose, Section, first_to_fit, note, panel, unbroken
from cubecards.views.cube_grids import MEANINGS, MONEY
from cubecards.views.equities import TOURNAMENT_RULE
from cubecards.views.figures import short
from cubecards.views.house_rules import house_rules_words

_MOST_NAMED = (32, 24, 16, 10)
"""A club may have more cards than a cover can name."""
_MONEY = (
    panel(
        "Take points",
        *(Prose(f"{MEANINGS[kind]}.", f"{short(100 * point)}% {kind}:") for kind, point in MONEY.items()),
        aside="gammons aside",
    ),
    panel("Gammon price", Prose("two more gammons are worth one lost win.", f"{short(MONEY_GAMMON_PRICE)}:")),
)
SPARE = first_to_fit(*(Section("Money play", "The cube", kept, "For any table") for kept in (_MONEY, _MONEY[1:])))


def cover_card(settings: Settings, titles: dict[str, str]) -> Card:
    """`titles` are those of the deck's cards, by name."""
    lengths = sorted(filter(None, map(match_length, titles)))
    contents = [title for name, title in titles.items() if not match_length(name)]
    if lengths:
        contents.insert(0, f"{'Matches' if lengths[1:] else 'Match'} to {_spans(lengths)}")
    house = [note(words)] if (words := house_rules_words(settings.house_rules)) else []

    def front(named: int) -> Section:
        words = [unbroken(f"{title}.") for title in contents[:named]]
        if more := len(contents) - len(words):
            words.append(unbroken(ngettext("And {n} more card.", "And {n} more cards.", more)))
        panels = (
            panel("", Emblem(), Prose(settings.title, style="display")),
            panel("In this deck", Prose(" ".join(words)), *house),
        )
        return Section("Backgammon", "Reference cards", panels)

    fewer = (partial(front, named) for named in _MOST_NAMED if named < len(contents))
    reading = panel(
        "Rows are you",
        Prose("Find your score down the side and your opponent’s along the top."),
        Prose("rows are the doubler, whoever that is.", "For the cube,"),
        Prose("the points that a player still needs.", "Away:"),
        Prose("the Crawford game, played without the cube.", "Cr:"),
        Prose("post-Crawford, any game after it.", "PC:"),
        Prose("a level score.", "A boxed figure:"),
    )
    stamp = note("Two cards with the same stamp, at the foot, say the same thing.")
    back = (reading, panel("At the board", Prose(_(TOURNAMENT_RULE)), stamp))
    sections = (first_to_fit(front(len(contents)), *fewer), Section("Backgammon", "Reading the cards", back))
    return Card("About this deck", "", sections, name="cover")


def _spans(numbers: list[int]) -> str:
    """1, 2, 3, 5 as "1–3, 5"."""
    starts = [n for n in numbers if n - 1 not in numbers]
    ends = [n for n in numbers if n + 1 not in numbers]
    return ", ".join(f"{start}–{end}" if end > start else str(start) for start, end in zip(starts, ends, strict=True))
