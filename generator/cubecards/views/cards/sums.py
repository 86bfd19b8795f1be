"""A formula with the figures of one score put in, such as 50 + 85 × 3 ÷ (9 + 6) = 67."""

import ast
from functools import reduce

from cubecards.maths.expression.evaluate import Evaluation
from cubecards.maths.met.formula import NAMES, Formula, rule_for
from cubecards.maths.rounding import rounded
from cubecards.maths.score import Score
from cubecards.views.figures import short
from cubecards.views.formula_words import words


def sums(formula: Formula, score: Score) -> list[str]:
    """One for each named part that has work in it, and last the leader's. None where the formula says nothing."""
    if score.level or formula.estimate(score).percent is None:
        return []
    working = formula.working(score)
    rule = rule_for(score)
    working.value(ast.Name(rule))
    found, last = [], None
    for name, value in list(working.known.items())[len(NAMES) :]:
        node = _filled(working.parts[name], working)
        if not isinstance(node, ast.Constant):
            found.append(f"{f'{name} = ' * (name in formula.parts)}{words(node)} = {short(value)}")
            last = rounded(value, 2)
        elif name == rule and rounded(value, 2) != last:
            found.append(short(value))
    return found


def _filled(node: ast.expr, working: Evaluation) -> ast.expr:
    """Without the branches not taken, the limits not reached and the terms that come to nothing."""
    match node:
        case ast.Constant():
            return node
        case ast.BinOp(left, ast.Add() | ast.Sub(), right) if working.value(right) == 0:
            return _filled(left, working)
        case ast.BinOp(left, operator, right):
            return ast.BinOp(_filled(left, working), operator, _filled(right, working))
        case ast.IfExp(test, body, orelse):
            return _filled(body if working.value(test) else orelse, working)
        case ast.Call(ast.Name(id="min" | "max"), given):
            return _filled(next(one for one in given if working.value(one) == working.value(node)), working)
        case ast.Call(ast.Name(id="sum_first"), [count, ast.List(elts=numbers)]) if working.value(count):
            first = (_filled(number, working) for number in numbers[: int(working.value(count))])
            return reduce(lambda total, number: ast.BinOp(total, ast.Add(), number), first)
        case ast.Call(ast.Name(id="abs" | "sqrt" | "round" | "ceil" | "floor") as function, given):
            return ast.Call(function, [_filled(one, working) for one in given], [])
    return ast.Constant(float(rounded(working.value(node), 2)))
