"""A formula as a player reads it. The words come from the expression, so they cannot go stale."""

import ast
from dataclasses import dataclass
from fractions import Fraction

from cubecards.maths.expression.evaluate import Step
from cubecards.maths.expression.operations import COMPARISONS, FUNCTIONS, OPERATORS
from cubecards.maths.formula import Example, Formula
from cubecards.maths.score import Score
from cubecards.sheets.figures import percent, short

LETTERS = {"lead": "D", "trailer_needs": "T", "leader_needs": "L"}
KEY = "D is the lead, T what the trailer needs, L what the leader needs."
RULE_LABELS = {"leader": "Leader", "crawford": "Crawford game", "post_crawford": "Post-Crawford"}

_CHOICE, _LOGIC, _TEST, _SUM, _PRODUCT, _SIGN, _POWER, _ATOM = range(8)
_BINDING = {ast.Add: _SUM, ast.Sub: _SUM, ast.Pow: _POWER}
_PHRASES = {
    "sum_first": "the first {0} of {1}",
    "above": "the part of {0} above {1}",
    "interpolate": "{2} at {0} = {1}, with straight lines between",
}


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
    """Its named parts, then the leader's percentage in each phase that it covers."""
    same = {"leader": "the same rule", "crawford": "the Crawford rule"}
    return (
        *(Rule(name, words(part)) for name, part in formula.parts.items()),
        *(Rule(RULE_LABELS[name], same.get(words(rule), words(rule))) for name, rule in formula.rules.items()),
    )


def worked(formula: Formula, score: Score, situation: str = "") -> WorkedExample:
    estimate = formula.estimate(score)
    lead = score.trailer_needs - score.leader_needs
    letters = f"D = {lead}, T = {score.trailer_needs}, L = {score.leader_needs}"
    situation = situation or str(score)
    if estimate.percent is None:
        return WorkedExample(situation, letters, (), estimate.remark)
    leader = percent(estimate.percent / 100, 1)
    trailer = percent(1 - estimate.percent / 100, 1)
    answer = "Level scores are 50% each." if score.level else f"Leader {leader}%, trailer {trailer}%."
    steps = tuple(_step(step) for step in estimate.steps if step.operation in FUNCTIONS or not _idle(step))
    return WorkedExample(situation, letters, steps, answer, estimate.remark)


def worked_example(formula: Formula, example: Example) -> WorkedExample:
    mine, theirs = example.points
    standing = "Leading" if mine > theirs else "Trailing" if mine < theirs else "Level at"
    phase = f", {example.score.phase}" if example.score.phase else ""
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
            return " ".join(words(item, _ATOM) for item in items), _ATOM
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
            otherwise = "" if words(orelse) == "0" else f", else {words(orelse)}"
            return f"{words(body, _PRODUCT)} if {words(test, _LOGIC)}{otherwise}", _CHOICE
        case ast.Call(ast.Name(id=name), arguments) if name in _PHRASES:
            return _PHRASES[name].format(*(words(given, _ATOM) for given in arguments)), _CHOICE
        case ast.Call(ast.Name(id=name), arguments):
            return f"{name}({', '.join(map(words, arguments))})", _ATOM
    raise AssertionError(f"parse() lets {node!r} through")


def _idle(step: Step) -> bool:
    """Adding or taking away nothing is not worth a line."""
    return step.operation in "+−×" and step.operands[1] == 0


def _step(step: Step) -> str:
    shown = [" ".join(map(short, given)) if isinstance(given, list) else short(given) for given in step.operands]
    if step.operation == "sum_first":
        work = " + ".join(shown[1].split()[: int(shown[0])]) or "0"
    elif step.operation == "interpolate":
        work = f"the number for {shown[0]}"
    elif step.operation in _PHRASES:
        work = _PHRASES[step.operation].format(*shown)
    elif step.operation in FUNCTIONS:
        work = f"{step.operation}({', '.join(shown)})"
    else:
        work = f" {step.operation} ".join(shown)
    result = short(step.result)
    return f"the first number = {result}" if work == result else f"{work} = {result}"
