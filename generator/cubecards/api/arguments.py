"""An argument of the wrong kind is bad input, and is refused as any other is."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import wraps
from inspect import signature
from numbers import Integral
from os import PathLike, fspath
from reprlib import repr as short_repr
from typing import Any, ParamSpec, TypeVar, get_args

from cubecards.errors import CubecardsError

P = ParamSpec("P")
T = TypeVar("T")
_VAST = 1e300
_MAY_BE_FLOATS = {("settle", "wins"), ("settle_pips", "mine"), ("settle_pips", "theirs")}
"""Release 1.1 answered for these."""
_DENIALS = {"no", "n", "false", "off", "0"}
"""As text, these would count as true. Other text does, as in release 1.1."""


def checked(function: Callable[P, T]) -> Callable[P, T]:
    """What could mislead is refused at once. The rest is looked at only after a failure, so what works is let be."""
    names = list(signature(function).parameters)
    kinds = {name: get_args(function.__annotations__[name] | None) for name in names}
    whole = {name for name in names if int in kinds[name] and (function.__name__, name) not in _MAY_BE_FLOATS}

    def sound(name: str, value: Any) -> Any:
        # To a cache 2.0 is 2, so what a failed call left there would break later calls.
        not_whole = name in whole and not isinstance(value, Integral | None)
        worded = bool in kinds.get(name, ()) and isinstance(value, str) and value.strip().lower() in _DENIALS
        if not_whole or worded:
            raise CubecardsError(*_faults(function, {name: value}))
        return int(value) if name in whole and value is not None else value

    @wraps(function)
    def call(*arguments: P.args, **keywords: P.kwargs) -> T:
        placed: Any = (*map(sound, names, arguments), *arguments[len(names) :])
        try:
            return function(*placed, **{name: sound(name, value) for name, value in keywords.items()})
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
    return isinstance(value, int | float | Fraction) and not isinstance(value, bool) and -_VAST < value < _VAST
