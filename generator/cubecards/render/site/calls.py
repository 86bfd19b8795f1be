"""The slips that people make in asking for a figure on a page, each with its cure."""

from collections.abc import Callable
from inspect import signature

from jinja2 import StrictUndefined

from cubecards.errors import CubecardsError, suggest
from cubecards.render.site.vocabulary import Vocabulary

NAMES = [name for name in dir(Vocabulary) if not name.startswith("_")]


class Unknown(StrictUndefined):
    @property
    def _undefined_message(self) -> str:
        message = super()._undefined_message
        if not message.endswith("is undefined"):
            return message
        raise CubecardsError(f"A page has no {self._undefined_name!r}. {suggest(str(self._undefined_name), NAMES)}")


class Call:
    def __init__(self, name: str, function: Callable[..., object]) -> None:
        self._name, self._function = name, function

    def __call__(self, *values: object, **named: object) -> object:
        for value in (*values, *named.values()):
            if isinstance(value, Unknown):
                word = value._undefined_name
                raise CubecardsError(f'A page has no {word!r}. If it is a name, put it in quotes: "{word}".')
        try:
            signature(self._function).bind(*values, **named)
        except TypeError as error:
            raise CubecardsError(f"{self._name} cannot take these values ({error}). {self._cure}") from None
        return self._function(*values, **named)

    def __repr__(self) -> str:
        """Python's own words for a function must never be published."""
        raise CubecardsError(f"{self._name} needs brackets after it. {self._cure}")

    @property
    def _cure(self) -> str:
        wanted = signature(self._function).parameters.values()
        return f"Write {self._name}({', '.join(each.name for each in wanted if each.default is each.empty)})."
