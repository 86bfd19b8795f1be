"""The last shot, by the checkers that the other side has off. Each row's key is that number."""

from collections.abc import Sequence

from cubecards.language import _
from cubecards.maths.cube import NO_HOUSE_RULES, Cube, HouseRules, Owner
from cubecards.maths.dice import ROLLS
from cubecards.maths.settling.last_shot import CHECKERS_OFF, LastShot, hit_and_miss
from cubecards.views.figures import count
from cubecards.views.grid import OPEN_GAPS, Cell, Grid, Heading, Note
from cubecards.views.house_rules import house_rules_words, per_point
from cubecards.views.worth import OWNERS, PER_POINT_SAYS, SIGNS, owner_heading, value_cell
from cubecards.words.race import say

HITTERS = (11, 13, 15, 17, 20, 24)
COMMON_HITTERS = (11, 13, 17, 20)


def last_shot_grid(
    owner: Owner = Owner.ME, rules: HouseRules = NO_HOUSE_RULES, hitters: Sequence[int] = HITTERS
) -> Grid:
    """A column for each count of hitters, which is its key."""

    def cell(shot: LastShot) -> Cell:
        decision = shot.decision(Cube(1, owner), per_point(rules))
        return value_cell(decision.value, strong=decision.double_gains)

    cells = [tuple(cell(LastShot(rolls, off)) for rolls in hitters) for off in CHECKERS_OFF]
    doubles = " Bold figures count a double before the shot." * any(cell.strong for row in cells for cell in row)
    return _grid(
        f"last-shot-{owner}",
        f"The last shot, with {owner_heading(owner).words}",
        f"An estimate of what is fair for you on roll, for each point on the cube. {_(SIGNS)}{doubles}",
        rules,
        "Rolls that hit",
        [Heading(str(rolls), words=f"{rolls} rolls that hit", key=rolls) for rolls in hitters],
        cells,
    )


def hit_and_miss_grid(owners: Sequence[Owner] = OWNERS, rules: HouseRules = NO_HOUSE_RULES) -> Grid:
    """For any count of hitters. Each column's key is the owner, and "hit" or "miss"."""
    return _grid(
        "last-shot-hit-and-miss",
        "The last shot: after a hit and after a miss",
        f"An estimate for each point on the cube. Settle at (hits × hit + misses × miss) ÷ {ROLLS}. {_(SIGNS)}",
        rules,
        "The cube",
        [
            Heading(
                owner_heading(owner).text,
                result,
                f"{owner_heading(owner).words}, after a {result}",
                apart=result == "hit" and owner is not owners[0],
                key=(owner, result),
            )
            for owner in owners
            for result in ("hit", "miss")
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
        row_label="Checkers off",
        column_label=column_label,
        rows=tuple(Heading(str(off), words=f"{count(off, 'checker')} off", key=off) for off in CHECKERS_OFF),
        columns=tuple(columns),
        cells=tuple(cells),
        legend=(Note("", say("lastshot_assumes"), "assumes"), Note("", say("lastshot_two_blots"), "two_blots")),
        says=_(PER_POINT_SAYS, **OPEN_GAPS),
    )
