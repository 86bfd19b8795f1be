"""What a formula costs a player, at scores where nobody is 1-away."""

import ast
from collections.abc import Iterator
from typing import NamedTuple

from cubecards.maths.expression.evaluate import Step
from cubecards.maths.met.formula import Formula


class Effort(NamedTuple):
    steps: int
    """The most operations at any score. Adding up n numbers from a list is n - 1 of them."""
    constants: int
    """Every number in the rule, each time it occurs, but for 0, 50 and a score's name, such as 2-away."""


def effort(formula: Formula) -> Effort:
    estimates = formula.estimates("leader").values()
    return Effort(
        max(sum(map(_operations, estimate.steps)) for estimate in estimates),
        sum(constant not in (0, 50) for constant in _constants(formula, formula.rules["leader"], set())),
    )


def _operations(step: Step) -> int:
    count, *rest = step.operands
    if step.operation == "sum_first" and not isinstance(count, list) and isinstance(rest[0], list):
        return max(min(int(count), len(rest[0])) - 1, 0)
    return 1


def _constants(formula: Formula, tree: ast.expr, seen: set[str]) -> Iterator[object]:
    scores = {node.comparators[0] for node in ast.walk(tree) if isinstance(node, ast.Compare) and _names_a_score(node)}
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and node not in scores:
            yield node.value
        elif isinstance(node, ast.Name) and node.id in formula.parts and node.id not in seen:
            seen.add(node.id)
            yield from _constants(formula, formula.parts[node.id], seen)


def _names_a_score(test: ast.Compare) -> bool:
    return ast.unparse(test.left) in ("leader_needs", "trailer_needs") and isinstance(test.ops[0], ast.Eq)
