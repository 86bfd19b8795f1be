"""The deck's cover, and the face that completes a card with an odd number of them."""

from functools import partial

from cubecards.language import _, ngettext, pgettext
from cubecards.maths.cube.take_points import MONEY_GAMMON_PRICE
from cubecards.project.cards import match_length
from cubecards.project.settings import Settings
from cubecards.views.by_score import CRAWFORD, POST_CRAWFORD
from cubecards.views.cards import titles
from cubecards.views.cards.card import (
    Card,
    Emblem,
    Prose,
    Section,
    first_to_fit,
    led,
    note,
    panel,
    unbroken,
)
from cubecards.views.cube_grids import MONEY
from cubecards.views.equities import TOURNAMENT_RULE
from cubecards.views.figures import short
from cubecards.views.house_rules import house_rules_words

_MOST_NAMED = (32, 24, 16, 10)
"""A club may have more cards than a cover can name."""


def spare_face() -> Section:
    points = {kind: short(100 * point) for kind, point in MONEY.items()}
    takes = (
        _("<b>{point}% practical:</b> as real players use the cube.", point=points["practical"]),
        _("<b>{point}% live:</b> if you could always redouble at the perfect moment.", point=points["live"]),
        _(
            "<b>{point}% dead:</b> if you never redoubled, except at once where a loss ends the match.",
            point=points["dead"],
        ),
    )
    price = _("<b>{price}:</b> two more gammons are worth one lost win.", price=short(MONEY_GAMMON_PRICE))
    panels = (
        panel(pgettext("card", "Take points"), *map(led, takes), aside=pgettext("card", "gammons aside")),
        panel(pgettext("card", "Gammon price"), led(price)),
    )
    heads = titles.money_play(), pgettext("card", "The cube")
    # Translators: at the foot of a face, whose figures depend on no match equity table.
    return first_to_fit(*(Section(*heads, kept, _("For any table")) for kept in (panels, panels[1:])))


def cover_card(settings: Settings, cards: dict[str, str]) -> Card:
    """`cards` gives the title of each of the deck's cards, by name."""
    lengths = sorted(filter(None, map(match_length, cards)))
    contents = [title for name, title in cards.items() if not match_length(name)]
    if lengths:
        contents.insert(
            0, _("Matches to {lengths}", lengths=_spans(lengths)) if lengths[1:] else titles.match(lengths[0])
        )
    house = [note(words)] if (words := house_rules_words(settings.house_rules)) else []
    game = pgettext("card title", "Backgammon")

    def front(named: int) -> Section:
        words = [unbroken(f"{title}.") for title in contents[:named]]
        if more := len(contents) - len(words):
            words.append(unbroken(ngettext("And {n} more card.", "And {n} more cards.", more)))
        panels = (
            panel("", Emblem(), Prose(settings.title, style="display")),
            panel(_("In this deck"), Prose(" ".join(words)), *house),
        )
        return Section(game, pgettext("card", "Reference cards"), panels)

    fewer = (partial(front, named) for named in _MOST_NAMED if named < len(contents))
    reading = (
        _("Find your score down the side and your opponent’s along the top."),
        _("<b>For the cube,</b> rows are the doubler, whoever that is."),
        _("<b>Away:</b> the points that a player still needs."),
        _("<b>{heading}:</b> the Crawford game, played without the cube.", heading=_(CRAWFORD)),
        _("<b>{heading}:</b> post-Crawford, any game after it.", heading=_(POST_CRAWFORD)),
        _("<b>A boxed figure:</b> a level score."),
    )
    # Translators: the stamp is the code of six letters and digits at the bottom of a face.
    stamp = note(_("Two cards with the same stamp, at the foot, say the same thing."))
    back = (
        panel(_("Rows are you"), *map(led, reading)),
        panel(pgettext("card", "At the board"), Prose(_(TOURNAMENT_RULE)), stamp),
    )
    sections = (first_to_fit(front(len(contents)), *fewer), Section(game, pgettext("card", "Reading the cards"), back))
    return Card(_("About this deck"), "", sections, name="cover")


def _spans(numbers: list[int]) -> str:
    """1, 2, 3, 5 as "1–3, 5"."""
    starts = [n for n in numbers if n - 1 not in numbers]
    ends = [n for n in numbers if n + 1 not in numbers]
    return ", ".join(f"{start}–{end}" if end > start else str(start) for start, end in zip(starts, ends, strict=True))
