"""Our own form: TOML, with the percentages in aligned grids that a person can read and compare."""

from cubecards.formats.tables.draft import Draft, TypedFigure, check_length
from cubecards.formats.tables.warnings import checked
from cubecards.formats.toml import TomlTable, parse_toml
from cubecards.maths.met.table import EquityTable


def read(data: bytes, file: str) -> EquityTable:
    toml = parse_toml(data, file)
    toml.require("pre_crawford")
    facts = {key: toml.text(key) for key in ("title", "credit", "description", "notice")}
    unequal = toml.flag("unequal")
    grid = _grid(toml)
    mine, theirs = _post_crawford(toml, "post_crawford"), _post_crawford(toml, "post_crawford_theirs")
    toml.finish()
    draft = Draft(file, grid, mine or (), theirs, facts, certain=100)
    return checked(draft.table(), unequal)


def _block(toml: TomlTable, key: str) -> list[list[TypedFigure]] | None:
    """The rows under a line of headings. The headings are left in, first."""
    text = toml.text(key)
    if not text.strip():
        return None
    lines = enumerate(text.replace(" %", "%").split("\n"), toml.line(key) + 1)
    rows = [[TypedFigure(word, line) for word in words.split()] for line, words in lines if words.strip()]
    if [cell.text for cell in rows[0]] != [str(needs) for needs in range(1, len(rows[0]) + 1)]:
        toml.faults.add(f"'{key}' must start with the points needed, in order: 1 2 3 and on.", rows[0][0].line)
        return None
    check_length(len(rows[0]), rows[0][0].line)
    return rows


def _grid(toml: TomlTable) -> list[list[TypedFigure]]:
    if (block := _block(toml, "pre_crawford")) is None:
        return []
    headings, *rows = block
    if len(rows) != len(headings):
        toml.fault("pre_crawford", f"The grid has {len(rows)} rows and {len(headings)} columns. Make it square.")
    for needs, row in enumerate(rows[: len(headings)], 1):
        if row[0].text != str(needs) or len(row) != len(headings) + 1:
            toml.faults.add(
                f"Row {needs} should start with {needs}, and then have {len(headings)} percentages.",
                row[0].line,
            )
    return [row[1:] for row in rows]


def _post_crawford(toml: TomlTable, key: str) -> list[TypedFigure] | None:
    if (block := _block(toml, key)) is None:
        return None
    if [len(row) for row in block[1:]] != [len(block[0])]:
        toml.fault(key, f"'{key}' needs one row under its headings, with {len(block[0])} percentages.")
    return block[-1]
