"""The cube where no window by score applies, for money and at the end of a match; and gammon prices."""

from dataclasses import replace

from cubecards.maths.bearoff.counts import DOUBLE_FROM, REDOUBLE_FROM, TAKE_TO
from cubecards.maths.cube import HouseRules
from cubecards.maths.cube.window import window
from cubecards.maths.met.table import EquityTable
from cubecards.maths.score import Score
from cubecards.views.by_score import Figure, Layout, Side, score_grid
from cubecards.views.cards.card import NO_FIGURE, Panel, Prose, Section, Table, example, note, panel, plain_grid
from cubecards.views.cards.score_tables import BY_THE_MODEL, between, by_needs, estimated, row_player
from cubecards.views.cards.windows import worked_count
from cubecards.views.cube_grids import gammon_price_figure
from cubecards.views.cube_window import texts
from cubecards.views.equities import equity_figure
from cubecards.views.figures import short
from cubecards.views.grid import Cell, Grid, Heading
from cubecards.views.last_roll import house_rules_words

POST_CRAWFORD = {
    "Trailer:": "double at once.",
    "Leader:": "take it if they need an odd number. If even, you have a free drop: pass when behind at all.",
}
_PRICE_REACH = 9


def money_face(rules: HouseRules) -> Section:
    title, subtitle, source = "Money play", "Double and take", BY_THE_MODEL
    house = [note(words)] if (words := house_rules_words(rules)) else []
    turns = {name: cube for name, cube in (("Centred", 1), ("Your cube", 2)) if rules.allows(4 * cube)}
    if rules.cube_limit and rules.allows(2):
        turns[f"To {rules.cube_limit}"] = rules.cube_limit // 2
    if not turns:
        return Section(title, subtitle, (panel("The cube stays on 1", *house),), source)
    windows = [window(None, None, cube, rules) for cube in turns.values()]
    cards = list(map(texts, windows))
    first, last = cards[0], cards[-1]
    grid = plain_grid(
        map(Heading, turns),
        (Heading("from", "Double"), Heading("above", "Pass")),
        ((Cell(card["double"], 1), Cell(card["cash"], 1, strong=True)) for card in cards),
    )
    count = f"% wins + {first['my_gammon']} × gammons won\n− {first['their_gammon']} × gammons lost, for the doubler"
    limit = f" At the limit, weigh gammons {last['my_gammon']}." * (last["my_gammon"] != first["my_gammon"])
    price, turned = short(window(None, None, 2).gammon_price), ", with the cube turned" * rules.jacoby
    too_good = note(f"a pass, and {price} × gammons won is more than all your losses{turned}.{limit}", "Too good:")
    race = panel(
        "In a race",
        Prose("80 − R ÷ 3 + 2 × (T − R)", "Isight:", "rule"),
        note(
            f"Double from {DOUBLE_FROM}, redouble from {REDOUBLE_FROM}, pass above {TAKE_TO}. "
            "R and T are your pips and theirs, adjusted as on “Race”."
        ),
    )
    panels = (
        panel("", Table(grid, centred=True)),
        panel("", Prose(count, "Count =", "rule"), too_good, *house),
        example("On roll:", worked_count(windows[0]), optional=False),
        race,
    )
    return Section(title, subtitle, panels, source)


def crawford_face(table: EquityTable) -> Section:
    before = panel("Both need 2", Prose("Double with any lead at all."))
    crawford = panel(
        "The Crawford game",
        Prose("Gammons count only for a trailer who needs an even number.", "No cube."),
        aside="one side first needs 1",
    )
    after = panel(
        "Every game after it",
        *(Prose(words, lead) for lead, words in POST_CRAWFORD.items()),
        Prose("cube and gammons do not count.", "Both need 1:"),
    )
    return Section("Crawford", "The end of a match", (before, crawford, after, *_free_drop(table)), estimated(table))


def gammon_prices_face(table: EquityTable) -> Section:
    """Against 1-away, the cube is on 1 in the Crawford game and on 2 after it, so one column serves for both."""
    reach = max(2, min(_PRICE_REACH, table.length))

    def prices(cube: int) -> Grid:
        def figure(score: Score) -> Figure:
            return Figure(gammon_price_figure(table, score, cube).cell._replace(mark="", strong=cube > 1))

        grid = score_grid(figure, reach, Layout.POINTS_NEEDED)
        return between(grid, lambda mine: mine.needs > 1, lambda theirs: theirs != Side(1, post_crawford=cube == 1))

    first = by_needs(prices(1), f"{row_player(table).capitalize()} player needs" if table.unequal else "You need")
    columns = (first.columns[0]._replace(text="1"), *first.columns[1:])
    shown = Table(replace(first, columns=columns, legend=(NO_FIGURE,)), below=prices(2))
    past = f" Past {reach}: even {reach - 1}, odd {reach}." * (reach < table.length)
    keys = (
        note(f"Upper: cube on 1. Bold: on 2. Column 1: Crawford, and bold after it.{past}"),
        note("if price × extra gammons is more than the wins you risk. To save one, read their price.", "Go for one"),
        note("a pass, and price × gammons won is more than all your losses.", "Too good:"),
    )
    cell = gammon_price_figure(table, Score(5, 5), 2).cell
    worked = example("Both need 5, cube on 2:", f"each extra gammon pays for {cell.text} of a lost win.")
    shown_example = [] if cell.empty else [worked]
    return Section("Gammon prices", "Checker play", (panel("", shown, *keys), *shown_example), estimated(table))


def _free_drop(table: EquityTable) -> list[Panel]:
    before, after = (equity_figure(table, Score(1, needs, post_crawford=True), 0).cell for needs in (4, 3))
    words = f"if they need 4 you win {before.text}% of matches. Pass, and at 3 you still win {after.text}%."
    return [] if before.empty or after.empty else [example("Why the drop is free:", words)]
