"""The one error that users see: what is wrong, where, and what would be right."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from cubecards.language import in_english


@dataclass(frozen=True)
class Fault:
    """One thing wrong. The message names the cause and then the cure."""

    message: str
    file: str | None = None
    line: int | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "message", in_english(self.message))

    def __str__(self) -> str:
        if self.file is None:
            return self.message
        place = self.file if self.line is None else f"{self.file}:{self.line}"
        return f"{place}: {self.message}"


class CubecardsError(ValueError):
    """Bad input. Holds every fault that was found, each once."""

    def __init__(self, *faults: Fault | str) -> None:
        self.faults = tuple(dict.fromkeys(Fault(f) if isinstance(f, str) else f for f in faults))
        super().__init__("\n".join(map(str, self.faults)))


class Faults:
    """Gathers faults, so that all of them are reported together."""

    def __init__(self, file: str | None = None) -> None:
        self.file = file
        self.found: list[Fault] = []

    def add(self, message: str, line: int | None = None) -> None:
        self.found.append(Fault(message, self.file, line))

    @contextmanager
    def gather(self, line: Callable[[], int | None] = lambda: None) -> Iterator[None]:
        """Keep what the block raises and go on. A fault with no place is given this one."""
        try:
            yield
        except CubecardsError as error:
            self.found += [
                fault if fault.file else replace(fault, file=self.file, line=fault.line or line())
                for fault in error.faults
            ]

    def raise_any(self) -> None:
        if self.found:
            raise CubecardsError(*self.found)


def suggest(word: str, known: Iterable[str]) -> str:
    """The cure for an unknown name: the nearest known one, or else all of them."""
    from difflib import get_close_matches

    names = sorted(known)
    if nearest := get_close_matches(word.lower(), names, n=1):
        return f"Did you mean '{nearest[0]}'?"
    return f"Choose from: {', '.join(names)}."
