"""Works a checked expression out on fractions, keeping the steps that a player would take."""

import ast
from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise

from cubecards.errors import CubecardsError
from cubecards.maths.expression.operations import COMPARISONS, FUNCTIONS, MAX_DIGITS, OPERATORS, RanOut

_TOO_LARGE = 10**MAX_DIGITS


@dataclass(frozen=True)
class Step:
    operation: str
    """An operator's sign, or a function's name."""
    operands: tuple[Fraction | list[Fraction], ...]
    result: Fraction


@dataclass
class Evaluation:
    """One evaluation. A named part is worked out when it is first needed, and once."""

    known: dict[str, Fraction]
    parts: Mapping[str, ast.expr]
    steps: list[Step] = field(default_factory=list)
    ran_out: RanOut | None = None

    def value(self, node: ast.expr) -> Fraction:
        match node:
            case ast.Constant(value=number):
                return _exact(number)
            case ast.Name(id=name):
                if name not in self.known:
                    self.known[name] = self.value(self.parts[name])
                return self.known[name]
            case ast.BinOp(left, operator, right):
                sign, work = OPERATORS[type(operator)]
                operands = self.value(left), self.value(right)
                return self._step(sign, operands, work(*operands))
            case ast.UnaryOp(ast.Not(), operand):
                return Fraction(not self.value(operand))
            case ast.UnaryOp(operator, operand):
                return -self.value(operand) if isinstance(operator, ast.USub) else self.value(operand)
            case ast.Compare(left, operators, rights):
                pairs = zip(operators, pairwise(map(self.value, [left, *rights])), strict=True)
                return Fraction(all(COMPARISONS[type(operator)][1](*pair) for operator, pair in pairs))
            case ast.BoolOp(operator, values):
                return Fraction((all if isinstance(operator, ast.And) else any)(map(self.value, values)))
            case ast.IfExp(test, body, orelse):
                return self.value(body if self.value(test) else orelse)
            case ast.Call(ast.Name(id=name), arguments):
                given = tuple(
                    list(map(self.value, part.elts)) if isinstance(part, ast.List) else self.value(part)
                    for part in arguments
                )
                return self._step(name, given, FUNCTIONS[name].work(*given))
        raise AssertionError(f"parse() lets {node!r} through")

    def _step(
        self, operation: str, operands: tuple[Fraction | list[Fraction], ...], result: Fraction | RanOut
    ) -> Fraction:
        if isinstance(result, RanOut):
            self.ran_out, result = result, result.value
        if abs(result.numerator) > _TOO_LARGE or result.denominator > _TOO_LARGE:
            raise CubecardsError(f"A number grows past {MAX_DIGITS} digits. Use smaller numbers or powers.")
        self.steps.append(Step(operation, operands, result))
        return result


@lru_cache(maxsize=256)
def _exact(number: float) -> Fraction:
    """The decimal that was typed, not the binary float nearest to it."""
    return Fraction(repr(number))
