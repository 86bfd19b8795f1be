"""The `computed` table: every score worked out, by recursion, from a model of one game."""

import math
from dataclasses import fields
from fractions import Fraction

from cubecards.errors import CubecardsError
from cubecards.language import N_
from cubecards.maths.met.computed_model import CubeGame, Model, post_crawford_game
from cubecards.maths.met.message import message
from cubecards.maths.met.table import EquityTable
from cubecards.maths.score import STANDARD_LENGTH

__all__ = ["FITTED", "LONGEST", "WIDEST_RATING_GAP", "Model", "computed_table", "skill_from_rating"]

LONGEST = 64

FITTED = Model()

WIDEST_RATING_GAP = 3990
"""The gap that takes `skill` to the end of its range."""


def skill_from_rating(points: float) -> float:
    """My chance in one cubeless game when I am rated so many points higher or, if negative, lower.

    FIBS gives me 1 / (1 + 10^(-points * sqrt(N) / 2000)) in a match to N, and a match to 1 is a cubeless game.
    """
    if not abs(points) <= WIDEST_RATING_GAP:
        raise CubecardsError(
            f"The rating difference cannot be {points}. Give your rating less your opponent’s, "
            f"from -{WIDEST_RATING_GAP} to {WIDEST_RATING_GAP}."
        )
    return 1 / (1 + math.pow(10, -points / 2000))


def computed_table(model: Model = FITTED, length: int = STANDARD_LENGTH) -> EquityTable:
    if not 1 <= length <= LONGEST:
        raise CubecardsError(
            f"The computed table has no match to {length}: it stops at {LONGEST}-away. "
            f"Choose a length from 1 to {LONGEST}."
        )
    unequal = model.skill != 0.5
    mine, theirs = (_post_crawford(model, chance, length) for chance in (model.skill, 1 - model.skill))
    return EquityTable(
        name="computed",
        title=_title(model),
        pre_crawford=_pre_crawford(model, (mine, theirs), length),
        post_crawford=tuple(map(Fraction, mine[1:])),
        post_crawford_theirs=tuple(map(Fraction, theirs[1:])) if unequal else None,
        kind="model",
        credit="Cubecards",
        description=_description(model),
        unequal=unequal,
    )


def _post_crawford(model: Model, chance: float, length: int) -> list[float]:
    """The trailer's chances, by what the trailer needs, from 0."""
    row = [1.0, chance]
    while len(row) <= length:
        row.append(post_crawford_game(model, [math.nan, *reversed(row)], chance))
    return row


def _pre_crawford(
    model: Model, post_crawford: tuple[list[float], list[float]], length: int
) -> tuple[tuple[Fraction, ...], ...]:
    skills = model.skill, 1 - model.skill
    needs = range(1, length + 1)
    # chances[player][what that player needs][what the other needs]
    chances = [[[1.0] * (length + 1)] + [[0.0] * (length + 1) for _ in needs] for _ in skills]

    def underdog(mine: int, theirs: int) -> tuple[int, float]:
        """Who is behind, and their chance. Floats keep a tiny chance, but would round its complement to 1."""
        if 1 in (mine, theirs):
            player, trailer_needs = (0, mine) if theirs == 1 else (1, theirs)
            after = post_crawford[player][trailer_needs::-1]
            return player, skills[player] * model.win(after, 1, model.gammon_rate)
        player = int(chances[0][mine - 1][theirs] + chances[0][mine][theirs - 1] > 1)
        table, (own, other) = chances[player], (theirs, mine) if player else (mine, theirs)
        game = CubeGame(model, [row[other] for row in table[own::-1]], table[own][other::-1])
        return player, game.value(skills[player], skills[1 - player])

    exact: dict[tuple[int, int], Fraction] = {}
    for mine in needs:
        for theirs in needs:
            if model.skill == 0.5 and mine >= theirs:
                chance = Fraction(1, 2) if mine == theirs else 1 - exact[theirs, mine]
                complement = 1 - chance
            else:
                player, behind = underdog(mine, theirs)
                pair = Fraction(behind), 1 - Fraction(behind)
                chance, complement = pair[player], pair[1 - player]
            exact[mine, theirs] = chance
            chances[0][mine][theirs], chances[1][theirs][mine] = float(chance), float(complement)
    return tuple(tuple(exact[mine, theirs] for theirs in needs) for mine in needs)


def _changed(model: Model) -> dict[str, float]:
    return {p.name: getattr(model, p.name) for p in fields(model) if getattr(model, p.name) != p.default}


def _title(model: Model) -> str:
    changed = _changed(model)
    named = {"skill": N_("skill {percent}%"), "gammon_rate": N_("gammon rate {percent}%")}
    notes = [
        message(english, percent=float(f"{100 * changed.pop(name):.4g}"))
        for name, english in named.items()
        if name in changed
    ]
    if changed:
        notes.append(message(N_("own settings")))
    # Translators: the name of the table that cubecards works out itself.
    return message(N_("Computed ({settings})") if notes else N_("Computed"), settings=tuple(notes))


def _description(model: Model) -> str:
    changes = tuple(
        message("{name} {value}", name=name.replace("_", " "), value=float(value))
        for name, value in _changed(model).items()
    )
    fitted = N_(
        "Worked out score by score from a model of one game with the cube. "
        "Its seven parameters were fitted to Kazaross-XG2."
    )
    changed = N_(
        "Worked out score by score from a model of one game with the cube. "
        "Its seven parameters were fitted to Kazaross-XG2, for equal players. Set differently here: {changes}."
    )
    return message(changed if changes else fitted, changes=changes)
