"""A formula as a player reads it. The words come from the expression, so they cannot go stale."""

import ast
from dataclasses import dataclass
from fractions import Fraction

from cubecards.maths.expression.evaluate import Step
from cubecards.maths.expression.operations import COMPARISONS, FUNCTIONS, OPERATORS
from cubecards.maths.met.formula import Example, Formula
from cubecards.maths.score import Score
from cubecards.views.equities import phase_words
from cubecards.views.figures import both_percents, listed, short

LETTERS = {"lead": "D", "trailer_needs": "T", "leader_needs": "L"}
KEY = "D is the lead, T what the trailer needs, L what the leader needs."
RULE_LABELS = {"leader": "Leader", "crawford": "Crawford game", "post_crawford": "Post-Crawford"}

_CHOICE, _LOGIC, _TEST, _SUM, _PRODUCT, _SIGN, _POWER, _ATOM = range(8)
_BINDING = {ast.Add: _SUM, ast.Sub: _SUM, ast.Pow: _POWER}
_PHRASES = {
    "sum_first": "the first {0} of {1}",
    "above": "the part of {0} above {1}",
    "interpolate": "{2} at {0} = {1}, with straight lines between",
    "ceil": "{0}, rounded up",
    "floor": "{0}, rounded down",
}
_LIMITS = {"min": "at most", "max": "at least"}
_EXTREMES = {"min": "the least of", "max": "the greatest of"}
_SHARES = {"0.25": "¼ of", "0.5": "½ of", "0.75": "¾ of"}


@dataclass(frozen=True)
class Rule:
    label: str
    words: str


@dataclass(frozen=True)
class WorkedExample:
    situation: str
    letters: str
    steps: tuple[str, ...]
    answer: str
    remark: str = ""


def rules(formula: Formula) -> tuple[Rule, ...]:
    """The leader's percentage in each phase that it covers, each after the named parts that it needs."""
    same = {"leader": "the same rule", "crawford": "the Crawford rule"}
    found: dict[str, Rule] = {}
    for name, rule in formula.rules.items():
        found |= {part: Rule(part, _sentence(formula.parts[part])) for part in _parts_in(rule, formula)}
        found[name] = Rule(RULE_LABELS[name], same.get(words(rule)) or _sentence(rule))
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
                    text = text.replace(bracket, words(letter))
                    text += f", counting {words(letter)} as {_LIMITS[kind]} {words(limit)}"
    return text


def worked(formula: Formula, score: Score, situation: str = "") -> WorkedExample:
    estimate = formula.estimate(score)
    lead = score.trailer_needs - score.leader_needs
    letters = f"D = {lead}, T = {score.trailer_needs}, L = {score.leader_needs}"
    situation = situation or str(score)
    if estimate.percent is None:
        return WorkedExample(situation, letters, (), estimate.remark)
    leader, trailer = both_percents(estimate.percent / 100)
    answer = "Level scores are 50% each." if score.level else f"Leader {leader}%, trailer {trailer}%."
    steps = tuple(_step(step) for step in estimate.steps if not _idle(step))
    return WorkedExample(situation, letters, steps, answer, estimate.remark)


def worked_example(formula: Formula, example: Example) -> WorkedExample:
    mine, theirs = example.points
    standing = "Leading" if mine > theirs else "Trailing" if mine < theirs else "Level at"
    phase = f", {phase_words(example.score)}" if example.score.phase else ""
    return worked(formula, example.score, f"{standing} {mine}–{theirs} in a match to {example.length}{phase}")


def words(node: ast.expr, within: int = _CHOICE) -> str:
    text, binding = _words(node)
    return f"({text})" if binding < within else text


def _words(node: ast.expr) -> tuple[str, int]:
    match node:
        case ast.Constant(value=int() | float() as value):
            return short(Fraction(repr(value)), 12), _ATOM
        case ast.Name(id=name):
            return LETTERS.get(name, name), _ATOM
        case ast.List(elts=items):
            return ", ".join(words(item, _SIGN) for item in items), _ATOM
        case ast.BinOp(left, ast.Sub(), right) if taken := _taken_off(left, right):
            return f"{words(left, _SUM)}, less {taken}", _CHOICE
        case ast.BinOp(left, operator, right):
            binding = _BINDING.get(type(operator), _PRODUCT)
            first = words(left, _ATOM if binding == _POWER else binding)
            return f"{first} {OPERATORS[type(operator)][0]} {words(right, binding + 1)}", binding
        case ast.UnaryOp(ast.Not(), operand):
            return f"not {words(operand, _SUM)}", _LOGIC
        case ast.UnaryOp(operator, operand):
            return ("−" if isinstance(operator, ast.USub) else "") + words(operand, _ATOM), _SIGN
        case ast.Compare(left, operators, rights):
            tests = (f"{COMPARISONS[type(op)][0]} {words(r, _SUM)}" for op, r in zip(operators, rights, strict=True))
            return " ".join((words(left, _SUM), *tests)), _TEST
        case ast.BoolOp(operator, values):
            joint = " and " if isinstance(operator, ast.And) else " or "
            return joint.join(words(value, _TEST) for value in values), _LOGIC
        case ast.IfExp(test, body, orelse):
            otherwise = words(orelse, _CHOICE if isinstance(orelse, ast.IfExp) else _LOGIC)
            otherwise = "" if otherwise == "0" else f", else {otherwise}"
            return f"{words(body, _PRODUCT)} if {words(test, _LOGIC)}{otherwise}", _CHOICE
        case ast.Call(ast.Name(id="min"), [ast.Call(ast.Name(id="max"), [value, ast.Constant() as low]), high]) if (
            isinstance(high, ast.Constant)
        ):
            return f"{words(value, _SUM)}, at least {words(low)} and at most {words(high)}", _CHOICE
        case ast.Call(ast.Name(id=name), [value, ast.Constant() as limit]) if name in _LIMITS:
            return f"{words(value, _SUM)}, {_LIMITS[name]} {words(limit)}", _CHOICE
        case ast.Call(ast.Name(id=name), arguments) if name in _EXTREMES:
            return f"{_EXTREMES[name]} {listed([words(given, _SUM) for given in arguments])}", _CHOICE
        case ast.Call(ast.Name(id="ceil" | "floor" as name), [value]):
            return _PHRASES[name].format(words(value, _SUM)), _CHOICE
        case ast.Call(ast.Name(id=name), arguments) if name in _PHRASES:
            return _PHRASES[name].format(*(words(given, _ATOM) for given in arguments)), _CHOICE
        case ast.Call(ast.Name(id=name), arguments):
            return f"{name}({', '.join(map(words, arguments))})", _ATOM
    raise AssertionError(f"parse() lets {node!r} through")


def _taken_off(whole: ast.expr, part: ast.expr) -> str:
    """Words for a deduction that applies only sometimes; empty for any other."""
    match part:
        case ast.IfExp(orelse=ast.Constant(value=0)):
            return words(part)
        case ast.BinOp(ast.Constant() as share, ast.Mult(), ast.Call(ast.Name(id="above"), [value, limit])):
            of = "" if words(value) == words(whole) else f" of {words(value, _ATOM)}"
            amount = _SHARES.get(words(share), f"{words(share)} ×")
            return f"{amount} any part{of} above {words(limit, _ATOM)}"
    return ""


def _idle(step: Step) -> bool:
    """A step that changes nothing is not worth a line."""
    if step.operation == "above":
        return step.result == 0
    if step.operation in (*_LIMITS, "ceil", "floor"):
        return step.result == step.operands[0]
    return step.operation in ("+", "−", "×") and step.operands[1] == 0


def _step(step: Step) -> str:
    shown = [" ".join(map(short, given)) if isinstance(given, list) else short(given) for given in step.operands]
    if step.operation == "sum_first":
        work = " + ".join(shown[1].split()[: int(shown[0])]) or "0"
    elif step.operation == "interpolate":
        work = f"the number for {shown[0]}"
    elif step.operation in _EXTREMES:
        work = f"{_EXTREMES[step.operation]} {listed(shown)}"
    elif step.operation in _PHRASES:
        work = _PHRASES[step.operation].format(*shown).replace(", rounded", " rounded")
    elif step.operation in FUNCTIONS:
        work = f"{step.operation}({', '.join(shown)})"
    else:
        work = f" {step.operation} ".join(shown)
    result = short(step.result)
    return f"the first number = {result}" if work == result else f"{work} = {result}"
