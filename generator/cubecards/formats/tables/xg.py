"""eXtreme Gammon's .met files."""

import re

from cubecards.errors import CubecardsError, Faults
from cubecards.formats.tables import export
from cubecards.formats.tables.draft import Draft, TypedFigure, check_length, check_size, raise_first, refusal
from cubecards.formats.tables.spelling import decimal, one_line, quoted
from cubecards.formats.tables.warnings import checked
from cubecards.formats.text import decode
from cubecards.maths.met.table import EquityTable

_Section = dict[str, TypedFigure]


def read(data: bytes, file: str) -> EquityTable:
    faults = Faults(file)
    text = decode(data, file)
    check_size(text)
    sections, comments = _sections(text, faults)
    if "precrawford" not in sections:
        raise refusal("There is no [PreCrawford] section. Is this a whole eXtreme Gammon table?")
    grid, post = [], []
    with faults.gather():
        grid = _grid(sections["precrawford"], faults)
    if "postcrawford" in sections:
        with faults.gather():
            post = _post_crawford(sections["postcrawford"], len(grid))
    raise_first(faults)
    about = {key: cell.text for key, cell in sections.get("current", {}).items()}
    holder = about.get("copyright", "")
    if holder not in one_line(" ".join(comments)):
        comments.insert(0, holder)
    facts = export.credit_and_notice(comments)
    facts |= {"title": about.get("name", ""), "description": about.get("description", "")}
    facts["credit"] = facts["credit"] or ("" if holder == export.copyright_in(comments) else holder)
    return checked(Draft(file, grid, post, facts=facts).table())


def _sections(text: str, faults: Faults) -> tuple[dict[str, _Section], list[str]]:
    """Not configparser: it has no line numbers, and takes an indented row for part of the one above."""
    sections: dict[str, _Section] = {}
    comments = []
    name = ""
    for line, content in enumerate(map(str.strip, text.split("\n")), 1):
        key, equals, value = (part.strip() for part in content.partition("="))
        if content.startswith((";", "#")):
            comments.append(content[1:])
        elif content.startswith("[") and content.endswith("]"):
            name = re.sub(r"[\s_-]", "", content[1:-1].lower())
            sections.setdefault(name, {})
        elif equals:
            key = key.lower().lstrip("0") or key
            if key in sections.setdefault(name, {}):
                faults.add(f"{quoted(key)} is given twice in this section. Keep one.", line)
            sections[name][key] = TypedFigure(_unquoted(value), line)
        elif content and name in ("precrawford", "postcrawford"):
            faults.add(f"{quoted(content)} has no '='. Write each row on one line, as '2=0.32 0.5'.", line)
    return sections, comments


def _unquoted(value: str) -> str:
    """Some editors of INI files put numbers in quotes."""
    return value[1:-1].strip() if re.fullmatch(r"""(["'])[\d\s.,%eE+-]*\1""", value) else value


def _size(section: _Section, name: str) -> int:
    size = section.get("size", TypedFigure(""))
    if not re.fullmatch(r"[0-9]{1,9}", size.text):
        raise refusal(f"[{name}] needs the length of the table, as in 'Size=25'.", size.line)
    check_length(int(size.text), size.line)
    return int(size.text)


def _cells(row: TypedFigure) -> list[TypedFigure]:
    return [TypedFigure(text, row.line) for text in row.text.replace(" %", "%").split()]


def _grid(section: _Section, faults: Faults) -> list[list[TypedFigure]]:
    size = _size(section, "PreCrawford")
    keys = [str(needs) for needs in range(1, size + 1)]
    for key, row in section.items():
        if key in keys and (count := len(_cells(row))) != size:
            cure = f"Add the cell for {key}-away {count + 1}-away and on" if count < size else "Correct one"
            faults.add(f"Row {key} has {count} figures, but Size is {size}. {cure}.", row.line)
        elif key not in keys and key.isdecimal():
            faults.add(f"There is a row {quoted(key)}, but Size is {size}. Correct one.", row.line)
    if missing := [key for key in keys if key not in section]:
        faults.add(f"Size is {size}, but these rows are missing: {', '.join(missing)}. Was it cut short?")
    return [_cells(section[key]) for key in keys if key in section]


def _post_crawford(section: _Section, length: int) -> list[TypedFigure]:
    size, row = _size(section, "PostCrawford"), section.get("data", TypedFigure(""))
    cells = _cells(row)
    if not size - 1 <= len(cells) <= max(size, length):
        raise refusal(
            f"[PostCrawford] has {len(cells)} figures in 'Data', but Size is {size}. "
            f"Give the trailer's chance at each of 1-away to {size}-away.",
            row.line,
        )
    return cells


def write(table: EquityTable) -> bytes:
    if table.unequal or table.post_crawford_theirs is not None:
        raise CubecardsError(
            f"{table.title} is not the same for both players, and eXtreme Gammon's format has only one "
            "post-Crawford row, so figures would be lost. Choose the format gnubg, csv or json."
        )
    grid, post = export.full_rows(table, "eXtreme Gammon")
    lines = [
        "[Current]",
        f"Name={one_line(table.title)}",
        "Version=1.0",
        f"Description={export.description(table)}",
        f"Copyright={export.copyright_in(table.notice.splitlines()) or one_line(table.credit)}",
        "",
        *(f"; {line}".rstrip() for line in export.comment_lines(table)),
        "",
        "[PostCrawford]",
        f"Size={table.length}",
        f"Data={' '.join(map(decimal, post))}",
        "",
        "[PreCrawford]",
        f"Size={table.length}",
        *(f"{needs:2}={' '.join(map(decimal, row))}" for needs, row in enumerate(grid, 1)),
        "",
    ]
    text = "\r\n".join(lines)
    try:
        # The program's own files are in the Windows encoding.
        return text.encode("cp1252")
    except UnicodeEncodeError:
        return text.encode()
