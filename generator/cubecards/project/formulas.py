"""Formula files."""

import ast
import keyword
from decimal import Decimal

from cubecards.errors import CubecardsError
from cubecards.formats.toml import TomlTable, parse_toml
from cubecards.maths.expression.operations import FUNCTIONS
from cubecards.maths.expression.parse import parse
from cubecards.maths.met.formula import NAMES, RULES, Example, Formula
from cubecards.maths.rounding import rounded, rounded_units
from cubecards.maths.score import Score

MAX_PARTS = 10


def read_formula(name: str, data: bytes, file: str) -> Formula:
    """A formula that has worked at every score, and has given each of its own examples."""
    root = parse_toml(data, file)
    root.require("title", "leader")
    before = len(root.faults.found)
    known = list(NAMES)
    parts = _expressions(root.section("let"), None, known)
    rules = _expressions(root, RULES, known)
    sound = "leader" in rules and len(root.faults.found) == before
    formula = Formula(name, root.label("title", name), rules, parts, root.label("author"), root.label("summary"))
    for rule in rules if sound else ():
        with root.at(rule):
            _check_percentages(formula, rule)
    sound = sound and len(root.faults.found) == before
    examples = [_example(section, formula if sound else None) for section in root.sections("example")]
    root.finish()
    formula.examples.extend(filter(None, examples))
    return formula


def _check_percentages(formula: Formula, rule: str) -> None:
    given = [each.unheld for each in formula.estimates(rule).values() if each.unheld is not None]
    if given and all(0 < value <= 2 for value in given):
        raise CubecardsError(f"'{rule}' gives a chance out of 1. Make it a percentage: 50 for level, not 0.5.")


def _expressions(section: TomlTable, keys: tuple[str, ...] | None, known: list[str]) -> dict[str, ast.expr]:
    """Each may use the names before it, and adds its own to `known`."""
    found = {}
    for key in list(section) if keys is None else keys:
        given = section.raw(key)
        if given is None or (key == "leader" and not str(given).strip()):
            continue
        with section.at(key):
            if keys is None:
                _check_part_name(key, len(known) - len(NAMES))
            if isinstance(given, bool | list | dict):
                raise CubecardsError(f"'{key}' must be an expression in quotes, such as \"50 + 5 * lead\".")
            found[key] = parse(str(given), known)
        known.append(key)
    return found


def _check_part_name(name: str, earlier: int) -> None:
    if earlier >= MAX_PARTS:
        raise CubecardsError(f"[let] holds at most {MAX_PARTS} parts. Join some of them.")
    if name in (*NAMES, *RULES, *FUNCTIONS) or keyword.iskeyword(name) or not name.isidentifier():
        raise CubecardsError(f"{name!r} cannot name a part. Choose another word, of letters and _.")


def _example(section: TomlTable, formula: Formula | None) -> Example | None:
    section.require("length", "score", "percent")
    length, points, stated = section.whole("length"), section.raw("score"), section.decimal("percent")
    post_crawford = section.flag("post_crawford")
    if length is None or points is None or stated is None:
        return None
    if not isinstance(points, list) or [type(point) for point in points] != [int, int]:
        section.fault("score", "'score' must be the two players' points, yours first, such as [4, 5].")
        return None
    example = None
    with section.at("score"):
        example = Example(
            length, (points[0], points[1]), Score.from_points(points[0], points[1], length, post_crawford)
        )
    if example and formula:
        with section.at("percent"):
            places = max(0, -int(stated.as_tuple().exponent))
            given = formula.chance(example.score) * 100
            if rounded(given, places) != stated:
                shown = Decimal(rounded_units(given, places + 2)).scaleb(-places - 2)
                raise CubecardsError(
                    f"The example says {stated}% at {points[0]}-{points[1]} in a match to {length}, "
                    f"but the formula gives {shown}%. Correct the formula or the example."
                )
    return example
