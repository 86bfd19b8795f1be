"""Text as a player types it, to a syntax tree that holds only what is allowed."""

import ast
import re
import warnings
from collections.abc import Collection

from cubecards.errors import CubecardsError, suggest
from cubecards.maths.expression.operations import COMPARISONS, FUNCTIONS, OPERATORS

MAX_CHARACTERS = 1000
MAX_DEPTH = 50

_SIGNS = str.maketrans(
    {"×": "*", "·": "*", "⋅": "*", "÷": "/", "−": "-", "–": "-", "^": "**", "²": "**2", "³": "**3"}
    | {"≤": "<=", "≥": ">=", "≠": "!="}
)
_PLAYERS_LETTERS = {"d": "lead", "t": "trailer_needs", "l": "leader_needs"}
_CURES = (
    (r"[\d)]\s*x\s*[\w(]|\w x [\w(]", "Write * or × to multiply, not x."),
    (
        r"\b(?!(?:if|else|and|or|not)\b)[\w.]+\s*(?<=[\d\s])(?!(?:if|else|and|or)\b)[a-z]|\)\s*\(",
        "Write * or × between things that are multiplied.",
    ),
    (r"(?<![<>=!])=(?!=)", "Leave out the = sign, or write == to compare."),
    (r"\b0\d", "Leave out the leading zero."),
    (r";", "Write one expression, with commas between a function's values."),
)


def parse(text: str, names: Collection[str]) -> ast.expr:
    """Every branch is checked, taken or not."""
    if len(text) > MAX_CHARACTERS:
        raise CubecardsError(f"The expression is over the limit of {MAX_CHARACTERS} characters. Shorten it.")
    source = " ".join(text.translate(_SIGNS).lower().split())
    _refuse_decimal_commas(source)
    # Python would read 50% + lead as a remainder.
    if re.search(r"%\s*($|[-+*/),])", source):
        raise CubecardsError("Leave out the % sign: the result is already a percentage.")
    if "#" in source:
        raise CubecardsError("An expression cannot hold a comment. Move the # outside the quotes.")
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source, mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise CubecardsError(f"The expression cannot be read. {_syntax_cure(source)}") from None
    faults: list[str] = []
    _check(tree, names, faults, 1)
    if faults:
        raise CubecardsError(*faults)
    return tree


def _refuse_decimal_commas(source: str) -> None:
    # [9,8,6] is plainly a list; [9, 8,5] and max(0,5 * lead) could each be meant two ways.
    unlisted = re.sub(r"\[[\d.,]*\]", "", source)
    if found := re.search(r"(?<![\w.])(\d+),(\d+)", unlisted):
        whole, part = found.groups()
        raise CubecardsError(
            f"'{found[0]}' could be one number or two. Write {whole}.{part} for a decimal, "
            "or put a space after the comma."
        )


def _syntax_cure(source: str) -> str:
    if source.count("(") != source.count(")") or source.count("[") != source.count("]"):
        return "Its brackets do not pair up."
    if source.count("(") + source.count("[") > MAX_DEPTH:
        return f"Nest brackets at most {MAX_DEPTH} deep."
    cures = (cure for pattern, cure in _CURES if re.search(pattern, source))
    return next(cures, "Write it like 50 + 85 * lead / (trailer_needs + 6).")


def _check(node: ast.expr, names: Collection[str], faults: list[str], depth: int) -> None:
    if depth > MAX_DEPTH:
        raise CubecardsError(f"The expression is nested over {MAX_DEPTH} deep. Name parts of it under [let].")
    parts: list[ast.expr] = []
    match node:
        case ast.Constant(value=int() | float() as value):
            if value > 1e15:
                faults.append("A number is too large. Keep numbers under 16 digits.")
        case ast.Name(id=name):
            if name in _PLAYERS_LETTERS and name not in names:
                faults.append(f"Unknown name '{name}'. Write '{_PLAYERS_LETTERS[name]}' for {name.upper()}.")
            elif name not in names:
                faults.append(f"Unknown name '{name}'. {suggest(name, names)}")
        case ast.BinOp(left, operator, right) if type(operator) in OPERATORS:
            parts = [left, right]
        case ast.UnaryOp(ast.USub() | ast.UAdd() | ast.Not(), operand):
            parts = [operand]
        case ast.Compare(left, operators, rights) if all(type(op) in COMPARISONS for op in operators):
            parts = [left, *rights]
        case ast.BoolOp(values=values):
            parts = values
        case ast.IfExp(test, body, orelse):
            parts = [test, body, orelse]
        case ast.Call(ast.Name(id=name), arguments, []) if name not in names:
            parts = _call_parts(name, arguments, faults)
        case ast.Call(ast.Name() | ast.Constant() | ast.BinOp(), _, []):
            faults.append("Write * or × before a bracket to multiply.")
        case ast.Attribute() | ast.Call(ast.Attribute()):
            faults.append("A dot after a name is not allowed. Use numbers, names and the listed functions.")
        case ast.Tuple():
            faults.append("A comma stands outside a function. Write a decimal with a point, such as 0.5.")
        case ast.List():
            faults.append("Square brackets hold the lists of sum_first and interpolate. Group with round ones.")
        case _:
            faults.append(
                "Only numbers, names, + - * / ^, comparisons, 'a if test else b' "
                f"and these functions are allowed: {', '.join(FUNCTIONS)}."
            )
    for part in parts:
        _check(part, names, faults, depth + 1)


def _call_parts(name: str, arguments: list[ast.expr], faults: list[str]) -> list[ast.expr]:
    if name not in FUNCTIONS:
        faults.append(f"Unknown function '{name}'. {suggest(name, FUNCTIONS)}")
        return []
    shape = "".join("L" if isinstance(given, ast.List) and given.elts else "n" for given in arguments)
    if not re.fullmatch(FUNCTIONS[name].shape, shape):
        faults.append(f"{name} is given the wrong values. Write it like {FUNCTIONS[name].example}.")
        return []
    return [part for given in arguments for part in (isinstance(given, ast.List) and given.elts) or [given]]
