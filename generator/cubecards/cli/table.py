import os
from pathlib import PurePath
from typing import Literal

import click

from cubecards.cli.options import Tables, model_options, real_path, table_option
from cubecards.cli.output import plain, say, warn
from cubecards.errors import CubecardsError, Fault
from cubecards.formats.tables import write_table
from cubecards.formats.tables.export import with_post_crawford
from cubecards.project.catalogue import COMPUTED
from cubecards.project.saving import write_whole
from cubecards.render.terminal.text import grid_text
from cubecards.views.by_score import Layout
from cubecards.views.equities import equity_grid

Format = Literal["text", "csv", "json", "gnubg", "xg"]
_BY_SUFFIX: dict[str, Format] = {".txt": "text", ".csv": "csv", ".json": "json", ".xml": "gnubg", ".met": "xg"}


@click.command()
@click.argument("name", required=False, metavar="[TABLE]")
@click.option("--length", type=int, metavar="N", help="Only the corner for a match to N.")
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "csv", "json", "gnubg", "xg"], case_sensitive=False),
    help="Default: text. The others are unrounded; gnubg is GNU Backgammon's XML, xg eXtreme Gammon's .met.",
)
@click.option("--json", "as_json", is_flag=True, help="The same as --format json.")
@click.option("--out", metavar="FILE", help="Write this file. Its ending gives the format, unless --format does.")
@table_option
@model_options
def table(
    name: str | None,
    length: int | None,
    form: Format | None,
    as_json: bool,
    out: str | None,
    table_name: str | None,
    tables: Tables,
) -> None:
    """Print or convert a match equity table.

    \b
    Examples:
      cubecards table --length 7
      cubecards table my-table.xlsx --out my-table.xml
      cubecards table computed --skill 0.55 --length 11
    """
    if (name and table_name) or (as_json and form not in (None, "json")):
        raise CubecardsError("The table or the format is given twice. Give each once.")
    found = tables.table(name or table_name, length or 0)
    shown = found if length is None else found.corner(length)
    form = "json" if as_json else form or ("text" if out is None else _format_of(out))
    if out is not None and os.path.lexists(path := real_path(out)):
        if not path.is_file():
            raise CubecardsError(Fault("This is not a file. Give the name of one to write.", out))
        if path == real_path(name or table_name or "."):
            raise CubecardsError(Fault("This is the file that the table is read from. Give --out another.", out))
    if form == "text":
        lines = [*grid_text(equity_grid(shown, shown.length, Layout.POINTS_NEEDED)), ""]
        lines += [f"Credit: {shown.credit}"] if shown.credit else []
        data = plain(*lines, "").encode()
    else:
        if form in ("gnubg", "xg") and shown.length > 2 and not shown.unequal and not any(shown.post_crawford[1:]):
            shown = with_post_crawford(shown, tables.project.table(COMPUTED, shown.length))
            warn(f"{shown.title} has no post-Crawford figures, which this format needs. The computed table's are used.")
        data = write_table(shown, form)
    if out is None:
        click.echo(data.decode() if form == "text" else data, nl=False)
    else:
        write_whole(real_path(out), data, out)
        say(f"Wrote {out}: {shown.title}, to {shown.length}-away, as {form}.")


def _format_of(file: str) -> Format:
    if not (form := _BY_SUFFIX.get(PurePath(file).suffix.lower())):
        raise CubecardsError(
            Fault(f"This name gives no format. End it in {', '.join(_BY_SUFFIX)}, or add --format.", file)
        )
    return form
