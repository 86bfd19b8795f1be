"""The cube for money, and gammon prices."""

from dataclasses import replace

from cubecards.language import _
from cubecards.maths.bearoff.counts import DOUBLE_FROM, REDOUBLE_FROM, TAKE_TO
from cubecards.maths.cube import HouseRules
from cubecards.maths.cube.count import count_rule
from cubecards.maths.cube.situation import Situation
from cubecards.maths.met.table import EquityTable
from cubecards.maths.score import Score
from cubecards.views.by_score import Away, Figure, Layout, score_grid
from cubecards.views.cards.card import NO_FIGURE, Prose, Section, Table, example, note, panel, plain_grid
from cubecards.views.cards.score_tables import BY_THE_MODEL, between, by_needs, estimated, row_player
from cubecards.views.cards.windows import worked_count
from cubecards.views.count_words import too_good_exception, too_good_test
from cubecards.views.cube_grids import gammon_price_figure
from cubecards.views.cube_window import texts
from cubecards.views.grid import Cell, Grid, Heading
from cubecards.views.house_rules import house_rules_words

_PRICE_REACH = 9


def money_face(rules: HouseRules) -> Section:
    title, subtitle, source = "Money play", "Double and take", BY_THE_MODEL
    house = [note(words)] if (words := house_rules_words(rules)) else []
    turns = {name: cube for name, cube in (("Centred", 1), ("Your cube", 2)) if rules.allows(4 * cube)}
    if rules.cube_limit and rules.allows(2):
        turns[f"To {rules.cube_limit}"] = rules.cube_limit // 2
    if not turns:
        return Section(title, subtitle, (panel("The cube stays on 1", *house),), source)
    situations = [Situation(cube=cube, rules=rules) for cube in turns.values()]
    cards = [texts(count_rule(situation)) for situation in situations]
    first, last = cards[0], cards[-1]
    grid = plain_grid(
        map(Heading, turns),
        (Heading("from", "Double"), Heading("above", "Pass")),
        ((Cell(card["double"], 1), Cell(card["cash"], 1, strong=True)) for card in cards),
    )
    count = f"% wins + {first['my_gammon']} × gammons won\n− {first['their_gammon']} × gammons lost, for the doubler"
    at_limit = _("At the limit, weigh gammons {weight}.", weight=last["my_gammon"])
    limit = [note(at_limit)] if last["my_gammon"] != first["my_gammon"] else []
    never = [_("Never on a centred cube for money.")] * rules.jacoby
    too_good = note(" ".join((too_good_test(), too_good_exception(), *never)), _("Too good, at any score:"))
    race = panel(
        "In a race",
        Prose("80 − R ÷ 3 + 2 × (T − R)", "Isight =", "rule"),
        note(
            f"Double from Isight {DOUBLE_FROM}, redouble from {REDOUBLE_FROM}, pass above {TAKE_TO}. "
            "R, T: your and their adjusted pips (“Race”)."
        ),
        aside="by Isight instead",
    )
    panels = (
        panel("With contact", Table(grid, centred=True), aside="by the count"),
        panel("", Prose(count, "Count =", "rule"), *limit),
        example("On roll:", worked_count(situations[0]), optional=False),
        panel("", too_good, *house),
        race,
    )
    return Section(title, subtitle, panels, source)


def gammon_prices_face(table: EquityTable) -> Section:
    """Against 1-away, the cube is on 1 in the Crawford game and on 2 after it, so one column serves for both."""
    reach = max(2, min(_PRICE_REACH, table.length))

    def prices(cube: int) -> Grid:
        def figure(score: Score) -> Figure:
            return Figure(gammon_price_figure(table, score, cube).cell._replace(mark="", strong=cube > 1))

        grid = score_grid(figure, reach, Layout.POINTS_NEEDED)
        return between(grid, lambda mine: mine.needs > 1, lambda theirs: theirs != Away(1, post_crawford=cube == 1))

    first = by_needs(prices(1), f"{row_player(table).capitalize()} player needs" if table.unequal else "You need")
    columns = (first.columns[0]._replace(text="1"), *first.columns[1:])
    shown = Table(replace(first, columns=columns, legend=(NO_FIGURE,)), below=prices(2))
    past = f" Past {reach}: even {reach - 1}, odd {reach}." * (reach < table.length)
    keys = (
        note(f"Upper: cube on 1. Bold: on 2. Column 1: Crawford, and bold after it.{past}"),
        note("if price × extra gammons is more than the wins you risk. To save one, read their price.", "Go for one"),
    )
    cell = gammon_price_figure(table, Score(5, 5), 2).cell
    worked = example("Both need 5, cube on 2:", f"each extra gammon pays for {cell.text} of a lost win.")
    shown_example = [] if cell.empty else [worked]
    return Section("Gammon prices", "Checker play", (panel("", shown, *keys), *shown_example), estimated(table))
