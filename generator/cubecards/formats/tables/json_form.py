"""A table as JSON, for scripts."""

import json
import re
from collections.abc import Iterator
from typing import Any

from cubecards.errors import Faults
from cubecards.formats.tables.draft import FACTS, Draft, Entries, TypedFigure, check_length, raise_first, refusal
from cubecards.formats.tables.spelling import quoted
from cubecards.formats.tables.warnings import checked
from cubecards.formats.text import decode
from cubecards.maths.met.table import EquityTable, Row
from cubecards.maths.score import Score

FORMAT = 1


def _as_object(table: EquityTable) -> dict[str, Any]:
    theirs = table.post_crawford_theirs
    return {
        "format": FORMAT,
        "name": table.name,
        **{fact: getattr(table, fact) for fact in FACTS},
        "unequal": table.unequal,
        "length": table.length,
        "pre_crawford": [_floats(row) for row in table.pre_crawford],
        "post_crawford": _floats(table.post_crawford),
        **({} if theirs is None else {"post_crawford_theirs": _floats(theirs)}),
        "remarks": [
            {
                "mine": score.mine,
                "theirs": score.theirs,
                "post_crawford": score.post_crawford,
                "empty": table.find(score) is None,
                "reason": reason,
            }
            for score, reason in table.remarks.items()
        ],
        "warnings": list(table.warnings),
    }


def _floats(row: Row) -> list[float | None]:
    return [None if chance is None else float(chance) for chance in row]


def write(table: EquityTable) -> bytes:
    """One row or remark a line, so that two files can be compared."""

    def spelt(value: object) -> str:
        if isinstance(value, list) and value and isinstance(value[0], list | dict):
            return "[\n" + ",\n".join(f"    {json.dumps(item)}" for item in value) + "\n  ]"
        return json.dumps(value)

    lines = ",\n".join(f'  "{key}": {spelt(value)}' for key, value in _as_object(table).items())
    return f"{{\n{lines}\n}}\n".encode()


def read(data: bytes, file: str) -> EquityTable:
    text = decode(data, file)
    try:
        found = json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        cure = "Check its commas and quotes, remove any comments, and see that it was not cut short."
        raise refusal(f"This is not valid JSON ({error.msg}). {cure}", error.lineno) from None
    except _Repeated as error:
        raise refusal(f"The key {quoted(str(error))} is given twice. Keep one.") from None
    except (RecursionError, ValueError):
        raise refusal("This JSON is nested too deeply or has too long a number to be a table.") from None
    if isinstance(found, dict):
        _check_format(str(found.get("format", FORMAT)).strip())
    rows = found.get("pre_crawford") if isinstance(found, dict) else None
    if not isinstance(rows, list):
        raise refusal("There is no 'pre_crawford' list of rows. See 'cubecards table --format json'.")
    check_length(len(rows))
    faults = Faults(file)
    remarks = dict(_remarks(found.get("remarks", []), faults))
    for fact in FACTS:
        if not isinstance(found.get(fact) or "", str):
            faults.add(f"'{fact}' must be text. Put it in quotes.")
    for mine, row in enumerate(rows, 1):
        if not isinstance(row, list) or len(row) != len(rows):
            faults.add(f"Row {mine} of 'pre_crawford' must be a list of {len(rows)} chances.")
    for key in ("post_crawford", "post_crawford_theirs"):
        if not isinstance(found.get(key) or [], list):
            faults.add(f"'{key}' must be a list of the trailer's chances.")
    raise_first(faults)
    grid = [
        [None if v is None and Score(a, b) in remarks else _cell(v) for b, v in enumerate(row, 1)]
        for a, row in enumerate(rows, 1)
    ]
    theirs = found.get("post_crawford_theirs")
    draft = Draft(
        file,
        grid,
        _post_crawford(found.get("post_crawford")),
        None if theirs is None else _post_crawford(theirs),
        {fact: found.get(fact) or "" for fact in FACTS},
        remarks,
    )
    return checked(draft.table(), unequal=found.get("unequal") is True)


def _check_format(version: str) -> None:
    """Whether it is in quotes or has decimals is the doing of whatever saved the file."""
    whole = re.fullmatch(r"([0-9]{1,9})(\.0+)?", version)
    if not whole or int(whole[1]) < FORMAT:
        raise refusal(f'Format {quoted(version)} is unknown. Write "format": {FORMAT}, or leave it out.')
    if int(whole[1]) > FORMAT:
        raise refusal(
            f"This table is in format {quoted(version)}, and this cubecards reads format {FORMAT}. Upgrade cubecards."
        )


class _Repeated(Exception):
    pass


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = {}
    for key, value in pairs:
        if key in found:
            raise _Repeated(key)
        found[key] = value
    return found


def _cell(value: object) -> TypedFigure:
    return TypedFigure("" if value is None else "[...]" if isinstance(value, list | dict) else str(value).strip())


def _post_crawford(values: list[object] | None) -> Entries:
    return [None if value is None else _cell(value) for value in values or ()]


def _remarks(items: object, faults: Faults) -> Iterator[tuple[Score, str]]:
    for item in items if isinstance(items, list) else [items]:
        match item:
            case {"mine": int(mine), "theirs": int(theirs), "reason": str(reason), **rest}:
                with faults.gather():
                    yield Score(mine, theirs, rest.get("post_crawford") is True), reason
            case _:
                faults.add("'remarks' must be a list of objects with 'mine', 'theirs' and 'reason'.")
