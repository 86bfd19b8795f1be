"""The last shot, by the checkers that the other side has off. Each row's key is that number."""

from collections.abc import Sequence

from cubecards.language import N_, _, ngettext, pgettext
from cubecards.maths.cube import NO_HOUSE_RULES, Cube, HouseRules, Owner
from cubecards.maths.settling.last_shot import CHECKERS_OFF, LastShot, hit_and_miss
from cubecards.views.grid import OPEN_GAPS, Cell, Grid, Heading, Note
from cubecards.views.house_rules import house_rules_words, per_point
from cubecards.views.worth import OWNERS, PER_POINT_SAYS, SIGNS, owner_heading, value_cell

HITTERS = (11, 13, 15, 17, 20, 24)
COMMON_HITTERS = (11, 13, 17, 20)
ASSUMES = N_(
    "It assumes your closed board and a checker on the bar, against a blot on their 4-point "
    "and the rest on their 3- and 2-points."
)
SECOND_BLOT = N_("With 13 off both their checkers are blots, so a hit often picks up the second.")


def last_shot_grid(
    owner: Owner = Owner.ME, rules: HouseRules = NO_HOUSE_RULES, hitters: Sequence[int] = HITTERS
) -> Grid:
    """A column for each count of hitters, which is its key."""

    def cell(shot: LastShot) -> Cell:
        decision = shot.decision(Cube(1, owner), per_point(rules))
        return value_cell(decision.value, strong=decision.double_gains)

    cells = [tuple(cell(LastShot(rolls, off)) for rolls in hitters) for off in CHECKERS_OFF]
    caption = [_("An estimate of what is fair for you on roll, for each point on the cube."), _(SIGNS)]
    if any(cell.strong for row in cells for cell in row):
        caption.append(_("Bold figures count a double before the shot."))
    return _grid(
        f"last-shot-{owner}",
        # Translators: {whose} is “your cube”, “a centred cube” or “your opponent’s cube”.
        _("The last shot, with {whose}", whose=owner_heading(owner).words),
        " ".join(caption),
        rules,
        _("Rolls that hit"),
        [
            Heading(str(rolls), words=ngettext("{n} roll that hits", "{n} rolls that hit", rolls), key=rolls)
            for rolls in hitters
        ],
        cells,
    )


def hit_and_miss_grid(owners: Sequence[Owner] = OWNERS, rules: HouseRules = NO_HOUSE_RULES) -> Grid:
    """For any count of hitters. Each column's key is the owner, and "hit" or "miss"."""
    # Translators: “hits” and “misses” are numbers of rolls. “Hit” and “miss” are the columns with those names.
    caption = _("An estimate for each point on the cube. Settle at (hits × hit + misses × miss) ÷ 36.")
    # Translators: {whose} is “your cube”, “a centred cube” or “your opponent’s cube”.
    after_hit, after_miss = N_("{whose}, after a hit"), N_("{whose}, after a miss")
    results = {"hit": (pgettext("narrow", "hit"), after_hit), "miss": (pgettext("narrow", "miss"), after_miss)}
    return _grid(
        "last-shot-hit-and-miss",
        _("The last shot: after a hit and after a miss"),
        f"{caption} {_(SIGNS)}",
        rules,
        _("The cube"),
        [
            Heading(
                owner_heading(owner).text,
                note,
                _(words, whose=owner_heading(owner).words),
                apart=result == "hit" and owner is not owners[0],
                key=(owner, result),
            )
            for owner in owners
            for result, (note, words) in results.items()
        ],
        [
            tuple(value_cell(value) for owner in owners for value in hit_and_miss(off, 1, owner, per_point(rules)))
            for off in CHECKERS_OFF
        ],
    )


def _grid(
    id: str,
    title: str,
    caption: str,
    rules: HouseRules,
    column_label: str,
    columns: list[Heading],
    cells: list[tuple[Cell, ...]],
) -> Grid:
    return Grid(
        id=id,
        title=title,
        caption=f"{caption} {house_rules_words(per_point(rules))}".strip(),
        row_label=_("Checkers off"),
        column_label=column_label,
        rows=tuple(
            Heading(str(off), words=ngettext("{n} checker off", "{n} checkers off", off), key=off)
            for off in CHECKERS_OFF
        ),
        columns=tuple(columns),
        cells=tuple(cells),
        legend=(Note("", _(ASSUMES), "assumes"), Note("", _(SECOND_BLOT), "two_blots")),
        says=_(PER_POINT_SAYS, **OPEN_GAPS),
    )
