"""The cube for money, and gammon prices."""

from dataclasses import replace

from cubecards.language import _, pgettext
from cubecards.maths.bearoff.counts import DOUBLE_FROM, REDOUBLE_FROM, TAKE_TO
from cubecards.maths.cube import HouseRules
from cubecards.maths.cube.count import count_rule
from cubecards.maths.cube.situation import Situation
from cubecards.maths.met.table import EquityTable
from cubecards.maths.score import Score
from cubecards.views.by_score import Away, Figure, Layout, score_grid
from cubecards.views.cards import titles
from cubecards.views.cards.card import (
    Panel,
    Section,
    Table,
    example,
    led,
    no_figure,
    note,
    panel,
    plain_grid,
    two_lines,
)
from cubecards.views.cards.score_tables import (
    BY_THE_MODEL,
    between,
    by_needs,
    estimated,
    for_row_player,
    past_by_parity,
)
from cubecards.views.cards.windows import worked_count
from cubecards.views.count_words import too_good_exception, too_good_test
from cubecards.views.cube_grids import gammon_price_figure
from cubecards.views.cube_window import texts
from cubecards.views.grid import Cell, Grid, Heading
from cubecards.views.house_rules import house_rules_words

_PRICE_REACH = 9


def money_face(rules: HouseRules) -> Section:
    # Translators: beside a title: when to double, and when to take.
    heads = titles.money_play(), pgettext("card", "Double and take")
    house = [note(words)] if (words := house_rules_words(rules)) else []
    # Translators: the rows of a table: the cube is in the middle, or you own it. About 12 letters each.
    owners = {1: pgettext("card", "Centred"), 2: pgettext("card", "Your cube")}
    turns = {cube: name for cube, name in owners.items() if rules.allows(4 * cube)}
    if rules.cube_limit and rules.allows(2):
        # Translators: a row of a table: the double that takes the cube to the club's limit.
        turns[rules.cube_limit // 2] = pgettext("card", "To {limit}", limit=rules.cube_limit)
    if not turns:
        return Section(*heads, (panel(_("The cube stays on 1"), *house),), _(BY_THE_MODEL))
    situations = [Situation(cube=cube, rules=rules) for cube in turns]
    cards = [texts(count_rule(situation)) for situation in situations]
    first, last = cards[0], cards[-1]
    grid = plain_grid(
        map(Heading, turns.values()),
        # Translators: a column's heading. The bar | parts its two lines.
        map(two_lines, (_("Double|from"), _("Pass|above"))),
        ((Cell(card["double"], 1), Cell(card["cash"], 1, strong=True)) for card in cards),
    )
    count = _(
        # Translators: the doubler is the player who doubles. A new line starts at the minus sign.
        "<b>Count =</b> % wins + {won} × gammons won − {lost} × gammons lost, for the doubler",
        won=first["my_gammon"],
        lost=first["their_gammon"],
    )
    limit = []
    if last["my_gammon"] != first["my_gammon"]:
        limit.append(note(_("At the limit, weigh gammons {weight}.", weight=last["my_gammon"])))
    # Translators: when you are too good to double, in a match or for money. The gap is a message of its own.
    too_good = [_("<b>Too good, at any score:</b> {test}", test=too_good_test()), too_good_exception()]
    if rules.jacoby:
        # Translators: you are never too good to double then, by the Jacoby rule.
        too_good.append(_("Never on a centred cube for money."))
    panels = (
        # Translators: a heading, and lighter words after it: while checkers can still be hit, go by the count.
        panel(_("With contact"), Table(grid, centred=True), aside=_("by the count")),
        panel("", led(count.replace(" − ", "\n− ", 1), "rule"), *limit),
        # Translators: an example, in which it is your turn to roll.
        example(_("<b>On roll:</b> {working}", working=worked_count(situations[0])), optional=False),
        panel("", led(" ".join(too_good), "note"), *house),
        _in_a_race(),
    )
    return Section(*heads, panels, _(BY_THE_MODEL))


def _in_a_race() -> Panel:
    # Translators: Isight is the name of Axel Reichert's formula. If you change R and T, change them in its note too.
    formula = _("<b>Isight =</b> 80 − R ÷ 3 + 2 × (T − R)")
    rule = _(
        # Translators: "Isight 68" is the formula's result. Adjusted pips are explained on the face that is named.
        "Double from Isight {double}, redouble from {redouble}, pass above {take}. "
        "R, T: your and their adjusted pips (“{face}”).",
        double=DOUBLE_FROM,
        redouble=REDOUBLE_FROM,
        take=TAKE_TO,
        face=titles.race(),
    )
    # Translators: a heading, and lighter words after it: in a race, go by the Isight formula and not by the count.
    return panel(_("In a race"), led(formula, "rule"), note(rule), aside=_("by Isight instead"))


def gammon_prices_face(table: EquityTable) -> Section:
    """Against 1-away, the cube is on 1 in the Crawford game and on 2 after it, so one column serves for both."""
    reach = max(2, min(_PRICE_REACH, table.length))

    def prices(cube: int) -> Grid:
        def figure(score: Score) -> Figure:
            return Figure(gammon_price_figure(table, score, cube).cell._replace(mark="", strong=cube > 1))

        grid = score_grid(figure, reach, Layout.POINTS_NEEDED)
        return between(grid, lambda mine: mine.needs > 1, lambda theirs: theirs != Away(1, post_crawford=cube == 1))

    player = ""
    if table.unequal:
        player = for_row_player(table, _("Stronger player needs"), _("Weaker player needs"), _("Row player needs"))
    first = by_needs(prices(1), player)
    columns = (first.columns[0]._replace(text="1"), *first.columns[1:])
    shown = Table(replace(first, columns=columns, legend=(no_figure(),)), below=prices(2))
    # Translators: each cell has a plain figure over a bold one. In column 1 they are for the Crawford game and after.
    key = [_("Upper: cube on 1. Bold: on 2. Column 1: Crawford, and bold after it.")]
    if reach < table.length:
        key.append(past_by_parity(reach))
    # Translators: "one" is a gammon. To avoid losing one, look up your opponent's price in the table.
    use = _("<b>Go for one</b> if price × extra gammons is more than the wins you risk. To save one, read their price.")
    cell = gammon_price_figure(table, Score(5, 5), 2).cell
    # Translators: an example: one more gammon is worth this share of a win, so you may risk that much for it.
    worked = _("<b>Both need 5, cube on 2:</b> each extra gammon pays for {price} of a lost win.", price=cell.text)
    panels = (panel("", shown, note(" ".join(key)), led(use, "note")), *([] if cell.empty else [example(worked)]))
    # Translators: beside a title: this face is for choosing a move, and not for the cube.
    return Section(titles.gammon_prices(), pgettext("card", "Checker play"), panels, estimated(table))
