"""Last-roll settlements as cells and grids."""

from fractions import Fraction
from typing import NamedTuple

from cubecards.language import N_, _, ngettext, pgettext
from cubecards.maths.cube import Action, Cube, Decision, HouseRules, Owner, rollers_cube
from cubecards.maths.dice import ROLLS
from cubecards.maths.settling.last_roll import BACKGAME, BEAROFF, DEFENDER, GAMMONS, KINDS, Kind, last_roll
from cubecards.views.actions import action_words
from cubecards.views.grid import OPEN_GAPS, Cell, Grid, Heading
from cubecards.views.house_rules import cubes_in_play, house_rules_words
from cubecards.views.worth import SIGNS, value_cell

KLEINMAN_ASSUMES = N_(
    "Kleinman’s back game assumes that a hit always cashes and a miss is always a gammon. "
    "That is seldom so: the last shot counts the checkers off."
)
_TITLES = {
    # Translators: this and the next three name the kinds of last roll, on buttons and over columns. About 10 letters.
    BEAROFF: N_("Bear-off"),
    BACKGAME: N_("Back game"),
    # Translators: the side that a back game shoots at.
    DEFENDER: N_("Defender"),
    GAMMONS: N_("Gammons"),
}
_AT_STAKE = {
    BEAROFF: N_("A single game either way."),
    BACKGAME: N_("You own the cube: hit and cash, or miss and be gammoned."),
    DEFENDER: N_("Your opponent owns the cube: win a gammon, or be cashed."),
    GAMMONS: N_("A gammon either way."),
}
# Most settlements are offered by a favourite, so those rows come first.
_WINS = range(ROLLS, -1, -1)


class KindWords(NamedTuple):
    """A way to describe a game."""

    name: str
    title: str
    at_stake: str
    """A whole sentence."""
    owner: Owner | None = None


def worded(kind: Kind) -> KindWords:
    return KindWords(kind.name, _(_TITLES[kind]), _(_AT_STAKE[kind]), kind.owner)


def formula_words(kind: Kind) -> tuple[str, str]:
    """Its value with the cube on Q, W winning rolls and L losing ones: in full, and in short."""
    win, loss = ("" if times == 1 else str(times) for times in (kind.win, kind.loss))
    # Translators: a formula. Keep Q (the cube) and W (the winning rolls). {times} is a figure, or nothing.
    brief = _("QW ÷ {divisor} − {times}Q", divisor=Fraction(ROLLS, kind.win + kind.loss), times=loss)
    return f"Q × ({win}W − {loss}L) ÷ {ROLLS}", brief


def formulas_grid() -> Grid:
    return Grid(
        id="four-formulas",
        title=_("The four formulas"),
        caption=_("Points for the player on roll, with the cube staying on Q, W winning rolls and L = 36 − W."),
        row_label=pgettext("of last roll", "Kind"),
        column_label="",
        rows=tuple(Heading(worded(kind).title, worded(kind).at_stake, link=kind_page(kind)) for kind in KINDS.values()),
        columns=(Heading(_("In short")), Heading(_("In full"))),
        cells=tuple((Cell(brief, strong=True), Cell(full)) for full, brief in map(formula_words, KINDS.values())),
    )


def kind_page(kind: Kind) -> str:
    return f"settlements/{kind.name}/index.html"


def turned_grid(kind: Kind, rules: HouseRules) -> Grid:
    """The fair value with best cube play, for a roller who may turn the cube. Each row names the action."""
    cubes = cubes_in_play(rules)
    decisions = {wins: [last_roll(kind, wins, rollers_cube(cube), rules) for cube in cubes] for wins in _WINS}
    # Under the Jacoby rule a centred cube has no gammons, so no figure serves for both owners.
    differ = rules.jacoby and kind.win > 1
    fair = _("What is fair, in points, for you on roll, with the right cube action counted.")
    notes = [_("Bold figures are raised by turning the cube first.")]
    if rules.cube_limit in cubes:
        notes.append(_("A cube on {limit} cannot be turned.", limit=rules.cube_limit))
    return _grid(
        f"{kind.name}-turned",
        _("With the turn: the cube is centred on 1, and yours above that")
        if differ
        else _("With the turn: the cube is yours or centred"),
        f"{fair} {house_rules_words(rules)}",
        [_owned_column(rollers_cube(cube)) if differ else _column(cube) for cube in cubes],
        {
            _row(wins, _actions(row)): tuple(
                value_cell(decision.value, cube, strong=decision.double_gains)
                for decision, cube in zip(row, cubes, strict=True)
            )
            for wins, row in decisions.items()
        },
        " ".join(notes),
    )


def held_grid(kind: Kind, rules: HouseRules) -> Grid:
    """The value where the cube stays as it is."""
    cubes = cubes_in_play(rules)
    owner = kind.owner or Owner.OPPONENT
    return _grid(
        f"{kind.name}-held",
        worded(kind).title if kind.owner else _("Without the turn: the cube is your opponent’s"),
        _("What is fair, in points, for you on roll.")
        if kind.owner
        else _("What is fair, in points, for you on roll, without a turn of the cube."),
        list(map(_column, cubes)),
        {
            _row(wins): tuple(value_cell(last_roll(kind, wins, Cube(cube, owner), rules).value, cube) for cube in cubes)
            for wins in _WINS
        },
        _(KLEINMAN_ASSUMES) if kind.owner else "",
    )


def _actions(by_cube: list[Decision]) -> str:
    """Under the Jacoby rule gammons do not count on a centred cube, so its action can differ from an owned one's."""
    centred, *owned = by_cube[:2]
    if not owned or owned[0].doubled is None or _advice(owned[0]) == _advice(centred):
        return action_words(centred)
    # Translators: each gap is a cube action, such as “double, take”.
    return _("centred: {centred}; yours: {owned}", centred=action_words(centred), owned=action_words(owned[0]))


def _advice(decision: Decision) -> tuple[Action, bool]:
    return decision.action, decision.action is Action.DOUBLE_TAKE and decision.take_and_pass_tie


def _row(wins: int, action: str = "") -> Heading:
    return Heading(str(wins), action, ngettext("{n} winning roll", "{n} winning rolls", wins), key=wins)


def _column(cube: int) -> Heading:
    return Heading(str(cube), words=_("the cube on {cube}", cube=cube), key=cube)


def _owned_column(cube: Cube) -> Heading:
    if cube.owner is Owner.ME:
        whose, words = pgettext("the cube is", "yours"), _("your cube on {cube}", cube=cube.value)
    else:
        whose, words = pgettext("the cube is", "centred"), _("a centred cube on {cube}", cube=cube.value)
    return Heading(str(cube.value), whose, words, key=cube.value)


def _grid(
    id: str, title: str, caption: str, columns: list[Heading], rows: dict[Heading, tuple[Cell, ...]], more: str = ""
) -> Grid:
    return Grid(
        id=id,
        title=title,
        caption=f"{caption.strip()} {_(SIGNS)} {more}".strip(),
        row_label=_("Winning rolls"),
        column_label=_("Cube"),
        rows=tuple(rows),
        columns=tuple(columns),
        cells=tuple(rows.values()),
        # Translators: {row} and {column} are a table's headings, such as “25 winning rolls” and “the cube on 4”.
        says=_("With {row} and {column}: the game is worth {cell} points to you.", **OPEN_GAPS),
    )
