"""TOML that people type: typed fields, each fault with its line, all faults together."""

import re
import tomllib
from collections.abc import Iterator
from contextlib import AbstractContextManager
from decimal import Decimal, InvalidOperation
from fractions import Fraction
from functools import lru_cache, partial
from typing import Any

from cubecards.errors import CubecardsError, Fault, Faults, suggest
from cubecards.formats.text import decode

FORMAT = 1
"""The version of the TOML files. A file without a `format` key is version 1."""

MAX_BYTES = 256_000
MAX_NESTING = 20

Place = tuple[str | int, ...]

_STRING_OR_COMMENT = re.compile(r'''"""[\s\S]*?"""|\'\'\'[\s\S]*?\'\'\'|"(?:\\.|[^"\\\n])*+"?|'[^'\n]*'|#.*''')
_HEADER = re.compile(r"\s*(\[\[?)\s*([\w.-]+)\s*\]\]?\s*$")
_KEY = re.compile(r"\s*([\w.-]+)\s*=")
_CURES = (
    (r"^\s*```", "Remove this line, and the one like it at the end."),
    (r'^[^#]*"[^"]*\\', "Write / in place of a backslash."),
    (r"[“”‘’]", 'Replace the curly quotes with straight ones (").'),
    (r"=\s*-?\d+,\d+\s*(#|}|$)", "Write a decimal with a point, such as 10.5."),
    (r"=\s*(?i:true|false|yes|no)\s*(#|}|$)", "Write true or false, in small letters."),
    (r"^\s*[\w-]+\s*:", "Write = after the key, not a colon."),
    (r"=\s*[^\s\"'\[{]", 'Put text in straight quotes, such as title = "My club".'),
    (r"^[^=\[]*$", "Write key = value, or start the line with # to make it a comment."),
)


class TomlTable:
    """One table of a TOML file. A getter notes a fault and returns its default; `finish` raises them all."""

    def __init__(self, values: dict[str, Any], place: Place, text: str, faults: Faults) -> None:
        self._place, self._text, self.faults = place, text, faults
        self._asked: set[str] = set()
        self._children: list[TomlTable] = []
        self._values: dict[str, Any] = {}
        for typed, value in values.items():
            if _plain(typed) in self._values:
                self.fault(_plain(typed), f"'{typed}' is given twice. Keep one of them.")
            self._values[_plain(typed)] = value

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def line(self, key: str | None = None) -> int:
        """The line of a key, or else of the nearest thing that holds it."""
        lines, place = _key_lines(self._text), self._place if key is None else (*self._place, key)
        while place and place not in lines:
            place = place[:-1]
        return lines.get(place, 1)

    def fault(self, key: str | None, message: str) -> None:
        self.faults.add(message, self.line(key))

    def at(self, key: str | None = None) -> AbstractContextManager[None]:
        """Notes what the block raises as faults of this key."""
        return self.faults.gather(partial(self.line, key))

    def require(self, *keys: str) -> None:
        for key in keys:
            if key not in self:
                self.fault(None, f"'{key}' is missing. Add a line that starts: {key} =")
            elif isinstance(self._values[key], str) and not self._values[key].strip():
                self.fault(key, f"'{key}' is empty. Give it a value.")

    def raw(self, key: str) -> Any:
        self._asked.add(key)
        return self._values.get(key)

    def text(self, key: str, default: str = "", control: str = r"[\x00-\x08\x0b-\x1f\x7f]") -> str:
        value: str = self._typed(key, str, "text in quotes", default)
        if re.search(control, value):
            self.fault(key, f"'{key}' has a backslash, which TOML takes for an escape. Write / or \\\\ in its place.")
            return default
        return value

    def label(self, key: str, default: str = "") -> str:
        """Text for one line, such as a title."""
        return " ".join(self.text(key, default).split())

    def path(self, key: str) -> str:
        """With forward slashes. Between double quotes, the \\t of "pictures\\team.png" has become a tab."""
        return self.text(key, control=r"[\x00-\x1f\x7f]").strip().replace("\\", "/")

    def flag(self, key: str, default: bool = False) -> bool:
        return bool(self._typed(key, bool, "true or false, without quotes", default))

    def whole(self, key: str) -> int | None:
        number = self.number(key)
        if number is not None and number.denominator != 1:
            self.fault(key, f"'{key}' must be a whole number.")
            return None
        return None if number is None else int(number)

    def decimal(self, key: str) -> Decimal | None:
        """A number with the digits that were typed."""
        value = self.raw(key)
        if value is None:
            return None
        if isinstance(value, str) and re.fullmatch(r"\s*[-+]?\d{1,9}([.,]\d{1,2}|\.\d{1,20})?\s*", value):
            value = Decimal(value.replace(",", "."))
        if type(value) in (int, Decimal):
            number = Decimal(value)
            if number.is_finite() and abs(number.adjusted()) < 30 and len(number.as_tuple().digits) < 40:
                return number
        self.fault(key, f"'{key}' must be a plain number, such as 2 or 10.5.")
        return None

    def number(self, key: str) -> Fraction | None:
        value = self.decimal(key)
        return None if value is None else Fraction(value)

    def section(self, key: str) -> "TomlTable":
        return self._child(self._typed(key, dict, f"a section, [{key}] or {{ ... }}", {}), key)

    def sections(self, key: str) -> list["TomlTable"]:
        value = self.raw(key)
        items = [value] if isinstance(value, dict) else [] if value is None else value
        if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
            self.fault(key, f"Each {key} must start with the line [[{key}]].")
            return []
        return [self._child(item, key, index) for index, item in enumerate(items)]

    def finish(self) -> None:
        """Raises every fault noted so far, and one for each key that nothing asked for."""
        self._note_unknown_keys(set())
        self.faults.found.sort(key=lambda fault: fault.line or 0)
        self.faults.raise_any()

    def _note_unknown_keys(self, outer: set[str]) -> None:
        for key in self._values:
            if key not in self._asked:
                self.fault(key, f"Unknown key {key!r}. {self._cure(key, outer)}")
        for child in self._children:
            child._note_unknown_keys(outer or self._asked)

    def _cure(self, key: str, outer: set[str]) -> str:
        home = next((child._place[-1] for child in self._children if key in child._asked), None)
        if isinstance(home, str):
            return f"Move it under [{home}]."
        return "Move it above the first [section]." if key in outer else suggest(key, self._asked)

    def _child(self, values: dict[str, Any], *place: str | int) -> "TomlTable":
        self._children.append(TomlTable(values, (*self._place, *place), self._text, self.faults))
        return self._children[-1]

    def _typed(self, key: str, kind: type, wanted: str, default: Any) -> Any:
        value = self.raw(key)
        if value is not None and not isinstance(value, kind):
            self.fault(key, f"'{key}' must be {wanted}.")
        return value if isinstance(value, kind) else default


def parse_toml(data: bytes, file: str, limit: int = MAX_BYTES) -> TomlTable:
    if len(data) > limit:
        raise CubecardsError(Fault(f"The file is over the limit of {limit // 1000:,} KB. Shorten it.", file))
    text = _with_plain_spaces(decode(data, file))
    _check_nesting(text, file)
    try:
        values = tomllib.loads(text, parse_float=Decimal)
    except tomllib.TOMLDecodeError as error:
        raise CubecardsError(_syntax_fault(str(error), text, file)) from None
    except (ValueError, InvalidOperation, RecursionError):
        raise CubecardsError(Fault("A value is too long or too deeply nested. Shorten it.", file)) from None
    root = TomlTable(values, (), text, Faults(file))
    version = root.whole("format")
    if version is not None and version != FORMAT:
        cause = "from a newer cubecards. Upgrade cubecards" if version > FORMAT else "unknown. Write format = 1"
        message = f"Format {version} is {cause}: this release reads format {FORMAT}."
        raise CubecardsError(Fault(message, file, root.line("format")))
    return root


def _plain(key: str) -> str:
    return key.lower().replace("-", "_")


def _with_plain_spaces(text: str) -> str:
    """Text pasted from a web page has no-break spaces, which TOML allows only inside strings."""
    return re.sub(f"({_STRING_OR_COMMENT.pattern})|\xa0", lambda found: found[1] or " ", text)


def bare_lines(text: str) -> list[str]:
    """The lines without their strings and comments."""
    return _STRING_OR_COMMENT.sub(lambda found: "\n" * found[0].count("\n"), text).split("\n")


def _check_nesting(text: str, file: str) -> None:
    depth = 0
    for number, line in enumerate(bare_lines(text), 1):
        deepest = max(part.count(".") for part in re.split("[,=]", line))
        for bracket in re.findall(r"[][{}]", line):
            depth += 1 if bracket in "[{" else -1
            deepest = max(deepest, depth)
        if deepest > MAX_NESTING:
            raise CubecardsError(Fault(f"This is nested over {MAX_NESTING} deep. Flatten it.", file, number))


def _syntax_fault(problem: str, text: str, file: str) -> Fault:
    lines = text.split("\n")
    found = re.search(r" \(at line (\d+), column \d+\)", problem)
    number = int(found[1]) if found else len(text.rstrip().split("\n"))
    cause = problem.partition(" (at ")[0]
    if "overwrite" in cause or "twice" in cause:
        return Fault("This key or section is given twice. Keep one of them.", file, number)
    cures = (cure for pattern, cure in _CURES if re.search(pattern, lines[number - 1][:500]))
    cure = next(cures, "Check its quotes and brackets.")
    return Fault(f"This line is not valid TOML ({cause[0].lower()}{cause[1:]}). {cure}", file, number)


@lru_cache(maxsize=8)
def _key_lines(text: str) -> dict[Place, int]:
    lines: dict[Place, int] = {}
    counts: dict[Place, int] = {}
    place: Place = ()
    for number, line in enumerate(bare_lines(text), 1):
        if header := _HEADER.match(line):
            *parents, name = _plain(header[2]).split(".")
            place = ()
            for parent in parents:
                place = (*place, parent)
                place = (*place, counts[place]) if place in counts else place
            place = (*place, name)
            lines.setdefault(place, number)
            if header[1] == "[[":
                counts[place] = counts.get(place, -1) + 1
                place = (*place, counts[place])
                lines[place] = number
        elif key := _KEY.match(line):
            lines.setdefault((*place, *_plain(key[1]).split(".")), number)
    return lines
