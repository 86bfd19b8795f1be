"""Scenario files: fracture points."""

import re
from collections import Counter
from contextlib import suppress
from fractions import Fraction

from cubecards.errors import CubecardsError
from cubecards.formats.toml import TomlTable, parse_toml
from cubecards.maths.cube import Cube, Owner
from cubecards.maths.dice import ALL_ROLLS, ROLLS, Roll, ways
from cubecards.maths.settling.fracture import Branch, Games, Scenario

_ROLLS_CURE = 'Give a count from 1 to 36, such as 11, or rolls in quotes, such as "42 32 66".'


def read_scenario(name: str, data: bytes, file: str) -> Scenario:
    root = parse_toml(data, file)
    sections = root.sections("branch")
    if not 1 <= len(sections) <= ROLLS:
        root.fault("branch", f"A scenario has 1 to {ROLLS} branches, each starting with the line [[branch]].")
        root.faults.raise_any()
    _check_quoted_counts(root, sections)
    branches = [_branch(section, number) for number, section in enumerate(sections, 1)]
    if all(branch.count for branch in branches):
        _check_cover(root, sections, branches)
    position = root.text("position").strip()
    if position:
        from cubecards.formats.positions import read_position

        with root.at("position"):
            read_position(position)
    scenario = Scenario(
        name,
        root.label("title") or name,
        _cube(root),
        tuple(branches),
        root.label("summary"),
        root.label("credit"),
        position,
    )
    root.finish()
    return scenario


def _check_quoted_counts(root: TomlTable, sections: list[TomlTable]) -> None:
    """In quotes, "16" is the roll 6-1. Every later fault would be misleading if sixteen rolls were meant."""
    as_rolls = as_counts = 0
    doubtful = []
    for section in sections:
        given, count = section.raw("rolls"), 0
        with suppress(CubecardsError):
            count = _rolls(given)[0]
        as_rolls, as_counts = as_rolls + count, as_counts + (_quoted_count(given) or count)
        if _quoted_count(given) not in (0, count):
            doubtful.append((section, _quoted_count(given)))
    if abs(as_counts - ROLLS) < abs(as_rolls - ROLLS):
        for section, count in doubtful:
            roll = "-".join(sorted(str(count), reverse=True))
            section.fault(
                "rolls", f'In quotes, "{count}" is the roll {roll}. For {count} rolls, write rolls = {count}.'
            )
        root.faults.raise_any()


def _quoted_count(given: object) -> int:
    """0 if it cannot be one."""
    return int(given) if isinstance(given, str) and given.strip() in map(str, range(1, ROLLS + 1)) else 0


def _cube(root: TomlTable) -> Cube:
    value, owner = root.whole("cube"), Owner.CENTRE if "owner" in root else None
    with root.at("owner"):
        if typed := root.text("owner"):
            owner = Owner.named(typed)
    with root.at("cube"):
        return Cube.stated(1 if value is None else value, owner)
    return Cube()


def _branch(section: TomlTable, number: int) -> Branch:
    section.require("rolls", "wins")
    count, rolls = 0, tuple[Roll, ...]()
    if (given := section.raw("rolls")) is not None:
        with section.at("rolls"):
            count, rolls = _rolls(given)
    held = _games(section, count, Games(Fraction(0)), redoubled=False)
    changes = section.section("if_doubled")
    redoubled = changes.flag("redoubled")
    doubled = _games(changes, count if list(changes) else 0, held, redoubled)
    return Branch(section.label("name") or f"Branch {number}", count, held, doubled, rolls)


def _rolls(given: object) -> tuple[int, tuple[Roll, ...]]:
    if type(given) is int and 1 <= given <= ROLLS:
        return given, ()
    if not isinstance(given, str | list):
        raise CubecardsError(f"These are not rolls. {_ROLLS_CURE}")
    text = given if isinstance(given, str) else " ".join(map(str, given))
    words = re.findall(r"[^\s,;]+", re.sub(r"(?<=\b\d)[-–:](?=\d\b)", "", text))
    wrong = [word for word in words if not re.fullmatch("[1-6][1-6]", word)]
    if wrong and _quoted_count(given):
        return _quoted_count(given), ()
    if wrong or not words:
        raise CubecardsError(f"{(wrong or [text])[0][:20]!r} is not a roll. {_ROLLS_CURE}")
    rolls = tuple(Roll.of(int(word[0]), int(word[1])) for word in words)
    if twice := [str(roll) for roll, times in Counter(rolls).items() if times > 1]:
        raise CubecardsError(f"{', '.join(twice)} is listed twice. List a roll once: 42 stands for 24 too.")
    return ways(rolls), rolls


def _games(section: TomlTable, count: int, unchanged: Games, redoubled: bool) -> Games:
    def number(key: str, default: Fraction, most: Fraction | int, *of: str) -> Fraction:
        value = section.number(key)
        value = default if value is None else value
        if count and most >= 0 and not 0 <= value <= most:
            section.fault(key, f"'{key}' must lie between 0 and the branch's {float(most):g} {of[most != 1]}.")
        return value

    wins = number("wins", unchanged.wins, count, "roll", "rolls")
    return Games(
        wins,
        number("gammon_wins", unchanged.gammon_wins, wins, "win", "wins"),
        number("gammon_losses", unchanged.gammon_losses, count - wins, "loss", "losses"),
        redoubled,
    )


def _check_cover(root: TomlTable, sections: list[TomlTable], branches: list[Branch]) -> None:
    owners: dict[Roll, Branch] = {}
    for section, branch in zip(sections, branches, strict=True):
        for roll in branch.rolls:
            if owners.setdefault(roll, branch) is not branch:
                section.fault("rolls", f"The roll {roll} is in '{owners[roll].name}' too. Keep it in one branch.")
    covered = sum(branch.count for branch in branches)
    if covered != ROLLS:
        counts = " + ".join(str(branch.count) for branch in branches)
        missing = [str(roll) for roll in ALL_ROLLS if roll not in owners]
        cure = "A double counts once, any other roll twice."
        if missing and all(branch.rolls for branch in branches):
            cure = f"Add {' '.join(missing)} to a branch."
        root.fault("branch", f"The branches cover {covered} rolls ({counts}), not {ROLLS}. {cure}")
