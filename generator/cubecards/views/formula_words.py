"""A formula as a player reads it. The words come from the expression, so they cannot go stale."""

import ast
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import reduce

from cubecards.language import N_, _, content, current_language
from cubecards.maths.expression.evaluate import Step
from cubecards.maths.expression.operations import COMPARISONS, FUNCTIONS, OPERATORS
from cubecards.maths.met.formula import Example, Formula
from cubecards.maths.score import Score
from cubecards.views.figures import both_percents, listed, short
from cubecards.views.score_names import phase_name, score_name
from cubecards.views.table_words import translated

LETTERS = {"lead": "D", "trailer_needs": "T", "leader_needs": "L"}
KEY = N_("D is the lead, T what the trailer needs, L what the leader needs.")
_LABELS = {"leader": N_("Leader"), "crawford": N_("Crawford game"), "post_crawford": N_("Post-Crawford")}
_SAME_RULE = {"leader": N_("the same rule"), "crawford": N_("the Crawford rule")}

_CHOICE, _LOGIC, _TEST, _SUM, _PRODUCT, _SIGN, _POWER, _ATOM = range(8)
_BINDING = {ast.Add: _SUM, ast.Sub: _SUM, ast.Pow: _POWER}
_PHRASES = {
    "sum_first": (N_("the first {count} of {numbers}"), ("count", "numbers")),
    "above": (N_("the part of {value} above {limit}"), ("value", "limit")),
    "interpolate": (
        N_("{numbers} at {value} = {places}, with straight lines between"),
        ("value", "places", "numbers"),
    ),
}
"""Each with the gaps that its function's arguments fill."""
_ROUNDED = {"ceil": N_("{value}, rounded up"), "floor": N_("{value}, rounded down")}
_ROUNDING_STEPS = {"ceil": N_("{value} rounded up"), "floor": N_("{value} rounded down")}
_LIMITS = {"min": N_("{value}, at most {limit}"), "max": N_("{value}, at least {limit}")}
_LIMITS_AFTER = {
    "min": N_("{rule}, counting {letter} as at most {limit}"),
    "max": N_("{rule}, counting {letter} as at least {limit}"),
}
_EXTREMES = {"min": N_("the least of {values}"), "max": N_("the greatest of {values}")}
_SHARES: dict[object, str] = {0.25: "¼", 0.5: "½", 0.75: "¾"}


@dataclass(frozen=True)
class Rule:
    label: str
    words: str
    is_part: bool = False
    """A named part of a rule, which the label is set equal to."""


@dataclass(frozen=True)
class WorkedExample:
    situation: str
    letters: str
    steps: tuple[str, ...]
    answer: str
    remark: str = ""


def rules(formula: Formula) -> tuple[Rule, ...]:
    """The leader's percentage in each phase that it covers, each after the named parts that it needs."""
    found: dict[str, Rule] = {}
    for name, rule in formula.rules.items():
        found |= {part: Rule(content(part), _sentence(formula.parts[part]), True) for part in _parts_in(rule, formula)}
        same = _SAME_RULE.get(rule.id) if isinstance(rule, ast.Name) else None
        found[name] = Rule(_(_LABELS[name]), _(same) if same else _sentence(rule))
    return tuple(found.values())


def _parts_in(node: ast.expr, formula: Formula) -> list[str]:
    """Each one after those that it needs in turn."""
    found: dict[str, None] = {}

    def visit(node: ast.expr) -> None:
        for name in _names(node):
            if name in formula.parts and name not in found:
                visit(formula.parts[name])
                found[name] = None

    visit(node)
    return list(found)


def _names(node: ast.expr) -> list[str]:
    return [inner.id for inner in ast.walk(node) if isinstance(inner, ast.Name)]


def _sentence(node: ast.expr) -> str:
    """A limit on a letter that is used once reads better after the sum than inside it."""
    text, names = words(node), _names(node)
    for inner in ast.walk(node):
        match inner:
            case ast.Call(ast.Name(id="min" | "max" as kind), [ast.Name(id=name) as letter, ast.Constant() as limit]):
                if names.count(name) == 1 and (bracket := f"({words(inner)})") in text:
                    plain = text.replace(bracket, words(letter))
                    text = _(_LIMITS_AFTER[kind], rule=plain, letter=words(letter), limit=words(limit))
    return text


def worked(formula: Formula, score: Score, situation: str = "") -> WorkedExample:
    estimate = formula.estimate(score)
    lead = score.trailer_needs - score.leader_needs
    letters = f"D = {lead}, T = {score.trailer_needs}, L = {score.leader_needs}"
    situation = situation or score_name(score)
    if estimate.percent is None:
        return WorkedExample(situation, letters, (), translated(estimate.remark))
    leader, trailer = both_percents(estimate.percent / 100)
    answer = (
        _("Level scores are 50% each.")
        if score.level
        else _("Leader {leader}%, trailer {trailer}%.", leader=leader, trailer=trailer)
    )
    steps = tuple(_step(step) for step in estimate.steps if not _idle(step))
    return WorkedExample(situation, letters, steps, answer, translated(estimate.remark))


def worked_example(formula: Formula, example: Example) -> WorkedExample:
    mine, theirs = example.points
    gaps = {"mine": mine, "theirs": theirs, "length": example.length}
    if mine > theirs:
        standing = _("Leading {mine}–{theirs} in a match to {length}", **gaps)
    elif mine < theirs:
        standing = _("Trailing {mine}–{theirs} in a match to {length}", **gaps)
    else:
        standing = _("Level at {mine}–{theirs} in a match to {length}", **gaps)
    return worked(formula, example.score, ", ".join(filter(None, (standing, phase_name(example.score)))))


def words(node: ast.expr, within: int = _CHOICE) -> str:
    text, binding = _words(node)
    return f"({text})" if binding < within else text


def _words(node: ast.expr) -> tuple[str, int]:
    match node:
        case ast.Constant(value=int() | float() as value):
            return short(Fraction(repr(value)), 12), _ATOM
        case ast.Name(id=name):
            return LETTERS.get(name) or content(name), _ATOM
        case ast.List(elts=items):
            return _series([words(item, _SIGN) for item in items]), _ATOM
        case ast.BinOp(left, ast.Sub(), right) if taken := _taken_off(left, right):
            return _("{value}, less {deduction}", value=words(left, _SUM), deduction=taken), _CHOICE
        case ast.BinOp(left, operator, right):
            binding = _BINDING.get(type(operator), _PRODUCT)
            first = words(left, _ATOM if binding == _POWER else binding)
            return f"{first} {OPERATORS[type(operator)][0]} {words(right, binding + 1)}", binding
        case ast.UnaryOp(ast.Not(), operand):
            return _("not {test}", test=words(operand, _SUM)), _LOGIC
        case ast.UnaryOp(operator, operand):
            return ("−" if isinstance(operator, ast.USub) else "") + words(operand, _ATOM), _SIGN
        case ast.Compare(left, operators, rights):
            tests = (f"{COMPARISONS[type(op)][0]} {words(r, _SUM)}" for op, r in zip(operators, rights, strict=True))
            return " ".join((words(left, _SUM), *tests)), _TEST
        case ast.BoolOp(operator, values):
            pair = N_("{others} and {last}") if isinstance(operator, ast.And) else N_("{others} or {last}")
            tested = (words(value, _TEST) for value in values)
            return reduce(lambda others, last: _(pair, others=others, last=last), tested), _LOGIC
        case ast.IfExp(test, body, ast.Constant(value=0)):
            return _("{value} if {test}", value=words(body, _PRODUCT), test=words(test, _LOGIC)), _CHOICE
        case ast.IfExp(test, body, orelse):
            other = words(orelse, _CHOICE if isinstance(orelse, ast.IfExp) else _LOGIC)
            gaps = {"value": words(body, _PRODUCT), "test": words(test, _LOGIC), "other": other}
            return _("{value} if {test}, else {other}", **gaps), _CHOICE
        case ast.Call(ast.Name(id="min"), [ast.Call(ast.Name(id="max"), [value, ast.Constant() as low]), high]) if (
            isinstance(high, ast.Constant)
        ):
            gaps = {"value": words(value, _SUM), "low": words(low), "high": words(high)}
            return _("{value}, at least {low} and at most {high}", **gaps), _CHOICE
        case ast.Call(ast.Name(id=name), [value, ast.Constant() as limit]) if name in _LIMITS:
            return _(_LIMITS[name], value=words(value, _SUM), limit=words(limit)), _CHOICE
        case ast.Call(ast.Name(id=name), arguments) if name in _EXTREMES:
            return _(_EXTREMES[name], values=listed([words(given, _SUM) for given in arguments])), _CHOICE
        case ast.Call(ast.Name(id="ceil" | "floor" as name), [value]):
            return _(_ROUNDED[name], value=words(value, _SUM)), _CHOICE
        case ast.Call(ast.Name(id=name), arguments) if name in _PHRASES:
            return _phrase(name, [words(given, _ATOM) for given in arguments]), _CHOICE
        case ast.Call(ast.Name(id=name), arguments):
            return f"{name}({_series(list(map(words, arguments)))})", _ATOM
    raise AssertionError(f"parse() lets {node!r} through")


def _phrase(function: str, arguments: Sequence[str]) -> str:
    message, gaps = _PHRASES[function]
    return _(message, **dict(zip(gaps, arguments, strict=True)))


def _series(items: Sequence[str]) -> str:
    """Decimal commas call for semicolons between the numbers."""
    commas = current_language().decimal_sign == "," and any("," in item for item in items)
    return ("; " if commas else ", ").join(items)


def _taken_off(whole: ast.expr, part: ast.expr) -> str:
    """Words for a deduction that applies only sometimes; empty for any other."""
    match part:
        case ast.IfExp(orelse=ast.Constant(value=0)):
            return words(part)
        case ast.BinOp(ast.Constant() as share, ast.Mult(), ast.Call(ast.Name(id="above"), [value, limit])):
            fraction = _SHARES.get(share.value)
            gaps = {"share": fraction or words(share), "value": words(value, _ATOM), "limit": words(limit, _ATOM)}
            if ast.dump(value) == ast.dump(whole):
                if fraction:
                    return _("{share} of any part above {limit}", **gaps)
                return _("{share} × any part above {limit}", **gaps)
            if fraction:
                return _("{share} of any part of {value} above {limit}", **gaps)
            return _("{share} × any part of {value} above {limit}", **gaps)
    return ""


def _idle(step: Step) -> bool:
    """A step that changes nothing is not worth a line."""
    if step.operation == "above":
        return step.result == 0
    if step.operation in (*_LIMITS, *_ROUNDED):
        return step.result == step.operands[0]
    return step.operation in ("+", "−", "×") and step.operands[1] == 0


def _step(step: Step) -> str:
    shown = [" ".join(map(short, given)) if isinstance(given, list) else short(given) for given in step.operands]
    result = short(step.result)
    match step.operation, step.operands:
        case "sum_first", (Fraction() as count, list() as numbers):
            added = numbers[: int(count)]
            if len(added) < 2:
                return _("the first number = {result}", result=result)
            work = " + ".join(map(short, added))
        case "interpolate", _operands:
            work = _("the number for {value}", value=shown[0])
        case name, _operands if name in _EXTREMES:
            work = _(_EXTREMES[name], values=listed(shown))
        case name, _operands if name in _ROUNDING_STEPS:
            work = _(_ROUNDING_STEPS[name], value=shown[0])
        case name, _operands if name in _PHRASES:
            work = _phrase(name, shown)
        case name, _operands:
            work = f"{name}({_series(shown)})" if name in FUNCTIONS else f" {name} ".join(shown)
    return f"{work} = {result}"
