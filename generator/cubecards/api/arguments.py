"""An argument of the wrong kind is bad input, and is refused as any other is."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import wraps
from inspect import signature
from numbers import Integral
from os import PathLike, fspath
from reprlib import repr as short_repr
from typing import ParamSpec, TypeVar, get_args

from cubecards.errors import CubecardsError

P = ParamSpec("P")
T = TypeVar("T")
_VAST = 1e300


def checked(function: Callable[P, T]) -> Callable[P, T]:
    """It looks at the arguments only after a failure, so a call that works is neither slowed nor refused."""

    @wraps(function)
    def call(*arguments: P.args, **keywords: P.kwargs) -> T:
        try:
            return function(*arguments, **keywords)
        except CubecardsError:
            raise
        except (TypeError, ValueError, AttributeError, LookupError, ArithmeticError):
            given = signature(function).bind(*arguments, **keywords).arguments
            if faults := list(_faults(function, given)):
                raise CubecardsError(*faults) from None
            raise

    return call


def _faults(function: Callable[..., object], given: dict[str, object]) -> Iterator[str]:
    for name, value in given.items():
        annotation = function.__annotations__[name]
        kinds = get_args(annotation | None)
        if not (value is None and type(None) in get_args(annotation)) and (wanted := _lacking(value, kinds)):
            yield f"{function.__name__}() cannot take {name}={short_repr(value)}. Give {wanted}."


def _lacking(value: object, kinds: tuple[object, ...]) -> str:
    """What the value should be, if it is not."""
    if bool in kinds:
        return "" if isinstance(value, bool) else "True or False"
    if float in kinds:
        return "" if _is_number(value) else "a number, such as 0.7 for 70%, with no quotes"
    if int in kinds:
        return "" if isinstance(value, Integral) else "a whole number, with no decimal point and no quotes"
    if list[int] in kinds:
        sound = isinstance(value, list | tuple) and all(isinstance(each, Integral) for each in value)
        return "" if sound else "a list of whole numbers, such as [5, 2]"
    text = fspath(value) if isinstance(value, PathLike) and PathLike[str] in kinds else value
    return "" if isinstance(text, str) and "\0" not in text else "text, in quotes"


def _is_number(value: object) -> bool:
    return isinstance(value, int | float | Fraction) and -_VAST < value < _VAST
