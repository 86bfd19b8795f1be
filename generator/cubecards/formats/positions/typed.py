"""Checkers, dice, stakes and chouette players as people type them."""

import re
from collections.abc import Sequence
from fractions import Fraction

from cubecards.errors import CubecardsError
from cubecards.formats.estimates import is_chance
from cubecards.formats.typed import currency_of, read_fraction, read_money
from cubecards.maths.cube import check_cube
from cubecards.maths.dice import ROLLS, Roll
from cubecards.maths.position import BAR, Checkers, arranged
from cubecards.maths.settling.chouette import FINISHED, Holder, Player

_HOLDERS = {
    **dict.fromkeys(("centre", "center", "centred", "centered"), Holder.CENTRE),
    **dict.fromkeys(("player", "team"), Holder.PLAYER),
    "box": Holder.BOX,
    **dict.fromkeys(("dropped", "drop", "passed", "pass"), Holder.DROPPED),
    "cashed": Holder.CASHED,
}


def read_checkers(text: str) -> Checkers:
    """The point of each checker: 5,2 or 5-2 or '5 2'. As in a move, 1(4) is four on the ace point."""
    points: list[int] = []
    for word in re.split(r"\s*[,;]\s*|(?<=[0-9)])[-–](?=[0-9])|\s+", text.strip().rstrip(",;")):
        found = re.fullmatch(r"([0-9]{1,2})(?:\(([1-9][0-9]?)\))?", word)
        if not found or not 1 <= int(found[1]) <= BAR:
            raise CubecardsError(
                f"{text[:40]!r} is not a list of checkers. Give the point of each one that is left, "
                "from 1 to 24, with commas between: 5,2 or 8,6,1,1."
            )
        points += [int(found[1])] * int(found[2] or 1)
    return arranged(points)


def read_dice(text: str) -> Roll:
    found = re.fullmatch(r"\s*([1-6])[\s,:–-]*([1-6])\s*", text)
    if not found:
        raise CubecardsError(f"{text[:40]!r} is not a roll. Give two dice from 1 to 6, as in 52 or 5-2.")
    return Roll.of(int(found[1]), int(found[2]))


def read_wins(text: str) -> int | str:
    """A count of rolls, as in 25 or 25/36, or else the text of a chance."""
    typed = text.strip()
    if found := re.fullmatch(r"\+?([0-9]{1,9})( ?/ ?36)?", typed):
        rolls = int(found[1])
        if rolls > ROLLS:
            cure = f" For a chance, write {rolls}%." if rolls <= 100 and not found[2] else ""
            raise CubecardsError(f"There cannot be {rolls} winning rolls: two dice have 36. Give 0 to 36.{cure}")
        return rolls
    if is_chance(typed):
        return typed
    raise CubecardsError(
        f"{text[:40]!r} is neither a count of rolls nor a chance. "
        "Write rolls as a whole number, as in 25, and a chance as in 70% or 0.7."
    )


def read_stake(text: str) -> tuple[Fraction, str]:
    """The stake, and the currency if one was typed with it."""
    stake = read_fraction(text) or read_money(text, "stake")
    if stake <= 0:
        raise CubecardsError(f"The stake cannot be {text.strip()}. Give what one point is worth, above 0.")
    return stake, currency_of(text)


def read_player(text: str, box: Sequence[str], usual: Holder | None = None) -> Player:
    """NAME, NAME:CUBE or NAME:CUBE:OWNER. The owner may be given by name, and may be left out if `usual`."""
    name, *rest = (" ".join(part.split()) for part in text.split(":"))
    if len(rest) == 1 and _HOLDERS.get(rest[0].casefold()) in FINISHED:
        rest.insert(0, "1")
    if not name or re.search("[,=]", name) or len(rest) > 2 or (rest and not re.fullmatch("[0-9]{1,6}", rest[0])):
        raise CubecardsError(f"{text[:60]!r} is not a player. Write NAME:CUBE:OWNER, as in Ann:2:box.")
    cube = int(rest[0]) if rest else 1
    try:
        check_cube(cube)
    except CubecardsError as error:
        raise CubecardsError(f"{name}: {error}") from None
    holders = {**dict.fromkeys(map(str.casefold, box), Holder.BOX), name.casefold(): Holder.PLAYER, **_HOLDERS}
    holder = holders.get(rest[1].casefold()) if rest[1:] else Holder.CENTRE if cube == 1 else usual
    if holder is None:
        raise CubecardsError(
            f"Say who owns {name}'s cube on {cube}: {name}:{cube}:player, {name}:{cube}:box or {name}:{cube}:centre. "
            f"For a game that is over, write {name}:{cube}:dropped or {name}:{cube}:cashed."
        )
    return Player(name, cube, holder)
