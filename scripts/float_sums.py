"""A lint rule, as a mypy plugin: the package may not add floats with `sum`.

From Python 3.12, `sum` rounds floats another way, which is enough to change a card's stamp.
"""

from collections.abc import Callable

from mypy.checker import TypeChecker
from mypy.plugin import FunctionSigContext, Plugin
from mypy.types import FunctionLike, Instance, flatten_nested_unions, get_proper_types


def refuse_floats(call: FunctionSigContext) -> FunctionLike:
    checker = call.api
    assert isinstance(checker, TypeChecker)
    if checker.tree.fullname.startswith("cubecards.") and call.args[0]:
        added = [checker.analyze_iterable_item_type(call.args[0][0])[1]]
        added += [checker.get_expression_type(start) for starts in call.args[1:] for start in starts]
        kinds = get_proper_types(flatten_nested_unions(added))
        if any(isinstance(kind, Instance) and kind.type.has_base("builtins.float") for kind in kinds):
            checker.fail("Add floats with math.fsum, since sum rounds differently from Python 3.12 on", call.context)
    return call.default_signature


class FloatSums(Plugin):
    def get_function_signature_hook(self, fullname: str) -> Callable[[FunctionSigContext], FunctionLike] | None:
        return refuse_floats if fullname == "builtins.sum" else None


def plugin(version: str) -> type[Plugin]:
    return FloatSums
