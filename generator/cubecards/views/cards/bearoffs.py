"""Short bear-offs: the winning rolls, and N-roll positions."""

from dataclasses import replace

from cubecards.language import N_, _, ngettext, pgettext
from cubecards.maths.bearoff import Ending, endings, winning_rolls
from cubecards.maths.cube import Action, Cube, Decision, HouseRules, Owner
from cubecards.maths.position import Checkers, Position
from cubecards.maths.settling.last_roll import BEAROFF, last_roll
from cubecards.project.project import Project
from cubecards.views.actions import action_words
from cubecards.views.bearoffs import (
    level_rolls,
    n_roll_grid,
    n_roll_wins_grid,
    side_label,
    too_good_mark,
    winning_rolls_grid,
)
from cubecards.views.cards import titles
from cubecards.views.cards.card import (
    Card,
    Diagram,
    Section,
    Table,
    bold_means,
    example,
    first_to_fit,
    led,
    note,
    panel,
    plain_grid,
    unsigned,
)
from cubecards.views.cards.equities import compact, over_note
from cubecards.views.cards.score_tables import restyled
from cubecards.views.cards.shots import COUNTED
from cubecards.views.figures import number, percent
from cubecards.views.grid import Cell, Grid, Heading, Note
from cubecards.views.worth import value_cell

# Translators: at the foot of a face: its figures are exact, since every roll and move was worked through.
SOLVED = N_("Exact: solved to the end")
_EXAMPLE = Position((5, 2), (1,))
_SURPRISES = (((6,), (6,)), ((5, 2), (4,)), ((5, 2), (6,)), ((3, 3), (3, 2)), ((6, 6), (6, 6)))
_SHADES = {Action.NO_DOUBLE: -1, Action.DOUBLE_TAKE: 1, Action.DOUBLE_PASS: 4}


def winning_rolls_face() -> Section:
    # Translators: if your opponent is sure to bear off their last checker, use the face that is named.
    settle = _("If your opponent is sure to be off next turn, settle on “{face}”.", face=titles.last_roll())
    wins = winning_rolls(_EXAMPLE.mine)
    shown = example(_("<b>Checkers on your 5 and 2 points:</b> {rolls} rolls of 36 bear off both.", rolls=wins))
    panels = (panel("", Table(winning_rolls_grid()), note(settle)), shown)
    # Translators: beside a title: how many of the 36 rolls bear off your last checkers at once.
    return Section(titles.winning_rolls(), _("Off in one, of 36"), panels, _(COUNTED))


def winning_rolls_card(project: Project, _table: object) -> Card:
    rules, wins, title = project.settings.house_rules, winning_rolls(_EXAMPLE.mine), titles.winning_rolls()
    decision = last_roll(BEAROFF, wins, Cube(), rules)
    working = _(
        # Translators: your checkers are on the 5 and 2 points. Winners are winning rolls.
        "<b>5 and 2: {rolls} winners.</b> Your opponent is off next turn, so this is a last roll, "
        "worth {held} as it stands. With the cube centred: {action}, and settle for {value}.",
        rolls=wins,
        held=number(decision.no_double),
        action=action_words(decision),
        value=number(decision.value),
    )
    back = (panel("", Diagram(_EXAMPLE)), panel(_("Winners, cube, value"), led(working)))
    examples = first_to_fit(*(Section(title, pgettext("card", "An example"), panels) for panels in (back, back[1:])))
    return Card(title, _(COUNTED), (winning_rolls_face(), examples))


def short_bearoffs_face(rules: HouseRules) -> Section:
    """Whether to double with as many rolls as the opponent, and in the endings where players go wrong."""

    def row(ending: Ending) -> tuple[Cell, ...]:
        actions = (Cell(_short_action(d), _SHADES[d.action]) for d in (ending.centred, ending.owned))
        return (Cell(percent(ending.win_chance, 0)), *actions)

    def against(mine: Checkers, theirs: Checkers) -> str:
        # Translators: "v" is against: the points that your checkers are on, and your opponent's. Keep it very short.
        return pgettext("card", "{mine} v {theirs}", mine=side_label(mine), theirs=side_label(theirs))

    level = [(ngettext("{n} roll", "{n} rolls", rolls), ending) for rolls, ending in level_rolls().items()]
    odd = [(against(*sides), endings(2)[sides]) for sides in _SURPRISES]
    # Translators: three columns: your chance, and whether to turn a centred cube, or your own. At most 10 letters.
    columns = (pgettext("card", "Win %"), pgettext("card", "Double?"), pgettext("card", "Redouble?"))
    grid = plain_grid(
        (Heading(name) for name, _ending in level + odd),
        map(Heading, columns),
        (row(ending) for _name, ending in level + odd),
    )
    # Translators: over rows such as "3 rolls": both sides need that many, from the 1-point. At most 34 letters.
    groups = (_("Rolls each, all on the ace point"),) * len(level)
    # Translators: over rows of bear-offs in which players often go wrong. At most 34 letters.
    groups += (_("Endings that surprise"),) * len(odd)
    # Translators: an example, which reads the row "5-2 v 6": where your checkers are, and your opponent's.
    shown = _("<b>5-2 v 6:</b> yours on 5 and 2, theirs on 6. Double, but keep a cube that you own: Jacoby’s paradox.")
    # Translators: "take" and "pass" are as in the cells. "A roll ahead" is needing one roll fewer than your opponent.
    more = _("Take, pass: their answer. Two checkers are a roll. A roll ahead: double, pass. Behind: no double.")
    table = Table(replace(grid, legend=(Note("", more), *house_note(rules))), groups, centred=True)
    # Translators: beside a title: it is your turn to roll.
    subtitle = pgettext("card", "You on roll")
    return Section(titles.short_bearoffs(), subtitle, (panel("", table), example(shown)), _(SOLVED))


def n_roll_card(project: Project, _table: object) -> Card:
    aces = Note("", _("All on the ace point: two checkers are a roll, and so is an odd one."))

    def section(subtitle: str, heading: str, aside: str, grid: Grid, *legend: Note) -> Section:
        # The numbers of checkers would double the width of the table, and a note says as much.
        rolls = tuple(row._replace(note="") for row in grid.rows)
        legend += (*(entry for entry in grid.legend if entry.key not in ("checkers", "no-mark")), aces)
        shown = replace(grid, rows=rolls, columns=rolls, column_label=_("Opponent’s rolls"), legend=legend)
        # Translators: a bear-off in which only the number of rolls matters.
        return Section(pgettext("card title", "N-roll"), subtitle, (panel(heading, Table(shown), aside=aside),))

    wins = restyled(n_roll_wins_grid(brief=True), compact)
    heads = pgettext("card", "Your winning chance"), pgettext("card", "Percent"), _("you on roll, no cube")
    faces = [section(*heads, wins, over_note(1))]
    # Translators: a bold figure is a double. Your opponent takes if it is under this value, and otherwise passes.
    bold = bold_means(_("<b>Bold:</b> double; a take under {value}, else a pass.", value=number(1)))
    legend = (bold, Note("", _("Minus: you pay.")), *house_note(project.settings.house_rules))
    cubes = {
        Owner.CENTRE: pgettext("card", "Cube centred"),
        Owner.ME: pgettext("card", "Your cube"),
        Owner.OPPONENT: pgettext("card", "Opponent’s cube"),
    }
    for owner, whose in cubes.items():
        heads = whose, pgettext("card", "Fair value"), _("you on roll, per cube point")
        faces.append(section(*heads, n_roll_grid(owner, _value), *legend))
    return Card(pgettext("card title", "N-roll positions"), _(SOLVED), tuple(faces))


def house_note(rules: HouseRules) -> tuple[Note, ...]:
    """The solver's tables know no house rules."""
    return (Note("", _("Without the cube limit or the Jacoby rule.")),) if rules.cube_limit or rules.jacoby else ()


def _short_action(decision: Decision) -> str:
    if decision.take_and_pass_tie:
        # Translators: a cell under "Double?": yes, and a take and a pass are equal. At most 11 letters.
        return pgettext("narrow", "yes, either")
    if decision.action is Action.NO_DOUBLE:
        # Translators: a cell under "Double?".
        return pgettext("narrow", "no")
    # Translators: cells under "Double?": yes, and what your opponent should then do. At most 11 letters.
    return pgettext("narrow", "yes, take") if decision.action is Action.DOUBLE_TAKE else pgettext("narrow", "yes, pass")


def _value(decision: Decision) -> Cell:
    """To save room, a double is in bold."""
    mark = too_good_mark() if decision.action is Action.TOO_GOOD else ""
    return unsigned(value_cell(decision.value))._replace(mark=mark, strong=decision.action.doubles)
