"""Last rolls: what each is worth for a point on the cube, and how to settle."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from cubecards.language import N_, _, per_language, pgettext
from cubecards.maths.cube import Cube, HouseRules, Owner, rollers_cube
from cubecards.maths.dice import ROLLS
from cubecards.maths.settling.last_roll import BACKGAME, BEAROFF, DEFENDER, GAMMONS, KINDS, Kind, last_roll
from cubecards.project.project import Project
from cubecards.views.actions import action_words
from cubecards.views.cards import titles
from cubecards.views.cards.card import (
    Card,
    Panel,
    Section,
    Table,
    bold_means,
    example,
    first_to_fit,
    led,
    note,
    panel,
    plain_grid,
    two_lines,
    unbroken,
    unsigned,
)
from cubecards.views.figures import number
from cubecards.views.grid import Cell, Grid, Heading, Note
from cubecards.views.house_rules import cubes_in_play, house_rules_words
from cubecards.views.last_roll import formula_words, held_grid, turned_grid, worded

# Translators: at the foot of a face: its figures are exact, by Danny Kleinman's formulas.
EXACT = N_("Exact: Kleinman’s formulas")
# Translators: beside a title: multiply these figures by the number on the cube.
PER_POINT = N_("Per cube point")
_EXAMPLE_WINS, _EXAMPLE_CUBE = 25, 16
_FAVOURITE = ROLLS // 2
"""The site's rows run down from 36 winners. So many of them are a favourite's."""


class _Column(NamedTuple):
    heading: Heading
    cells: Sequence[Cell]


def settlements_card(project: Project, _table: object) -> Card:
    """The favourite's half on the front. The underdog never doubles, so the back needs fewer columns."""
    rules = project.settings.house_rules
    fixed = [_back_game(), _held(DEFENDER, Heading(worded(DEFENDER).title))]

    def under(kind: Kind, owner: str) -> Heading:
        return Heading(owner, worded(kind).title)

    # Translators: narrow columns, by who owns the cube: you (or nobody), or your opponent. At most 6 letters.
    yours, theirs = pgettext("narrow", "yours"), pgettext("narrow", "theirs")
    owners = [
        column
        for kind in (BEAROFF, GAMMONS)
        for column in (_turned(kind, under(kind, yours)), _held(kind, under(kind, theirs)))
    ]
    anyones = [_held(kind, Heading(worded(kind).title)) for kind in (BEAROFF, GAMMONS)]
    jacoby = []
    if rules.jacoby:
        jacoby.append(Note("", _("By the Jacoby rule, centred gammons differ.")))
        # Translators: narrow columns: the cube is in the middle, or somebody owns it. At most 6 letters.
        centre, owned = pgettext("narrow", "centre"), pgettext("narrow", "owned")
        owners.insert(2, _turned(GAMMONS, under(GAMMONS, centre), jacoby=True))
        anyones[1:] = owners[2], _held(GAMMONS, under(GAMMONS, owned))
    front = _grid([*owners, *fixed], range(_FAVOURITE), (*_owners(rules), *jacoby))
    back = _grid([*anyones, *fixed], range(_FAVOURITE, ROLLS + 1), (Note("", f"{_('Minus: you pay.')} {_kinds()}"),))
    formulas = "; ".join(unbroken(f"{worded(kind).title} {formula_words(kind)[1]}") for kind in KINDS.values())
    # Translators: keep W and Q, which the formulas use. Winners are winning rolls.
    in_letters = example(_("<b>W winners, cube on Q:</b> {formulas}", formulas=formulas))
    faces = (_last_roll(panel("", Table(front)), *_example(rules)), _last_roll(panel("", Table(back)), in_letters))
    return Card(_("Last-roll settlements"), _(EXACT), faces)


def last_roll_face(rules: HouseRules) -> Section:
    """Every number of winners on one face, in two halves side by side. A gammon either way is left to its formula."""
    # Translators: short for "Defender", the side that a back game shoots at. At most 4 letters.
    fixed = [_back_game(), _held(DEFENDER, Heading(pgettext("narrow", "Def.")))]
    # Translators: narrow columns, by who owns the cube. The bar | parts the lines: 10 letters above, and 6 below.
    yours, theirs = two_lines(_("Bear-off|yours")), two_lines(_("Bear-off|theirs"))
    owners = [_turned(BEAROFF, yours), _held(BEAROFF, theirs)]
    whole = _grid([*owners, *fixed], range(ROLLS + 1), (*_owners(rules), Note("", _kinds())))
    counts = _Column(Heading("", apart=True), [Cell(heading.text) for heading in whole.rows])
    # Translators: "bear-off", over a narrow column. The bar | parts its two lines, of at most 5 letters.
    bearoff = _held(BEAROFF, two_lines(_("Bear|off")))
    second = _grid([counts, bearoff, *fixed], range(_FAVOURITE, ROLLS + 1), ())
    first = whole.part(range(_FAVOURITE + 1), range(len(whole.columns)))
    cells = tuple(left + right for left, right in zip(first.cells, second.cells, strict=True))
    folded = Table(replace(first, columns=first.columns + second.columns, cells=cells), folded_at=len(first.columns))
    worked = _(
        # Translators: an example. Winners are winning rolls, and you get so much for each point on the cube.
        "<b>{rolls} winners, your cube:</b> double, and get {value} a point.",
        rolls=_EXAMPLE_WINS,
        value=_per_point(BEAROFF, True)[ROLLS - _EXAMPLE_WINS].text,
    )
    return first_to_fit(*(_last_roll(panel("", shown), example(worked)) for shown in (folded, Table(whole))))


def how_to_settle_face(rules: HouseRules) -> Section:
    find = _(
        "<b>Find the value</b> for the player on roll: "
        "“{last_roll}”, “{last_shot}”, or “{race}” and then “{any_game}”.",
        last_roll=unbroken(titles.last_roll()),
        last_shot=unbroken(titles.last_shot()),
        race=unbroken(titles.race()),
        any_game=unbroken(titles.any_game()),
    )
    steps = (
        # Translators: the first of three steps: if a double is right, make it before you settle.
        _("<b>Turn the cube first.</b> Bold figures on these cards already include a right double."),
        find,
        # Translators: multiply that value. If it has a minus sign, the player on roll pays.
        _("<b>Multiply</b> by the cube and the stake. Minus: the player on roll pays."),
    )
    # Translators: two columns: the points that you win, or lose, for each point on the cube. At most 6 letters.
    stakes = (pgettext("narrow", "Win"), pgettext("narrow", "Lose"))
    grid = plain_grid(
        (Heading(worded(kind).title) for kind in KINDS.values()),
        # Translators: it heads the formulas for the whole payment, in points.
        map(Heading, (*stakes, _("Points in all"))),
        ((Cell(str(kind.win)), Cell(str(kind.loss)), Cell(formula_words(kind)[1])) for kind in KINDS.values()),
    )
    # Translators: for those two rows of the table. "This" is the formula's result, and Q the number on the cube.
    turn = note(_("Bear-off, gammons: a favourite who may double gets twice this, up to Q, if more."))
    # Translators: lighter words after the heading "A last roll". Keep W and Q. Winners are winning rolls.
    letters = _("W winners of 36, cube on Q")
    formulas = panel(_("A last roll"), Table(grid, words_from=2), turn, note(_kinds()), aside=letters)
    panels = (panel("", *map(led, steps)), formulas, *_example(rules))
    return Section(titles.how_to_settle(), pgettext("card", "Who pays what"), panels, _(EXACT))


def _last_roll(*panels: Panel) -> Section:
    return Section(titles.last_roll(), _(PER_POINT), panels, _(EXACT))


def _kinds() -> str:
    return _(
        # Translators: it assumes that a hit wins 1 and a miss loses 2. The defender is the side that is shot at.
        "Back game: a hit cashes and a miss is gammoned; “{face}” is truer. Defender: its other side.",
        face=titles.last_shot(),
    )


def _owners(rules: HouseRules) -> tuple[Note, Note]:
    # Translators: it explains the column "yours", which is for a cube that you own or that is in the middle.
    words = [_("Yours: your cube or centred.")]
    if rules.cube_limit:
        # Translators: with the cube at the club's limit, read the column "theirs".
        words.append(_("On {limit}, the limit, read “theirs”.", limit=rules.cube_limit))
    # Translators: under a table: a bold figure is the value once you have doubled.
    return bold_means(_("<b>Bold:</b> with a double.")), Note("", " ".join(words))


def _example(rules: HouseRules) -> list[Panel]:
    turning = [cube for cube in cubes_in_play(rules) if cube <= _EXAMPLE_CUBE and rules.allows(2 * cube)]
    if not turning:
        return [example(f"{_('<b>The cube stays on 1.</b>')} {house_rules_words(rules)}")]
    held = last_roll(BEAROFF, _EXAMPLE_WINS, Cube(turning[-1], Owner.OPPONENT), rules)
    turned = last_roll(BEAROFF, _EXAMPLE_WINS, rollers_cube(turning[-1]), rules)
    words = _(
        # Translators: an example. Winners are winning rolls, and "it" is the cube.
        "<b>A bear-off, {rolls} winners, cube on {cube}.</b> If it is theirs, you get {held}. "
        "If it is yours, turn the cube first: {action}, and you get {turned}.",
        rolls=_EXAMPLE_WINS,
        cube=turning[-1],
        held=number(held.value),
        action=action_words(turned),
        turned=number(turned.value),
    )
    return [example(words)]


def _back_game() -> _Column:
    # Translators: "back game", over a narrow column. The bar | parts its two lines, of at most 5 letters.
    return _held(BACKGAME, two_lines(_("Back|game")))


def _turned(kind: Kind, heading: Heading, jacoby: bool = False) -> _Column:
    return _Column(heading, _per_point(kind, True, jacoby))


def _held(kind: Kind, heading: Heading) -> _Column:
    return _Column(heading, _per_point(kind, False))


@per_language(16)
def _per_point(kind: Kind, turned: bool, jacoby: bool = False) -> list[Cell]:
    """The site's column for the cube on 1. The limit only spares the working of the others."""
    grid = (turned_grid if turned else held_grid)(kind, HouseRules(jacoby=jacoby, cube_limit=2))
    return [unsigned(row[0]) for row in grid.cells]


def _grid(columns: Sequence[_Column], rows: range, legend: tuple[Note, ...]) -> Grid:
    grid = plain_grid(
        (Heading(str(ROLLS - row), guide=(ROLLS - row) % 6 == 0) for row in rows),
        (column.heading for column in columns),
        ([column.cells[row] for column in columns] for row in rows),
    )
    # Translators: over a table's rows: how many of the 36 rolls win for you.
    return replace(grid, row_label=pgettext("card", "Your winning rolls"), legend=legend)
