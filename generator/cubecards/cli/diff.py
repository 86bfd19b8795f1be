from pathlib import Path

import click

from cubecards.build import diff_report
from cubecards.build.diff import difference
from cubecards.cli.build import FOLDER
from cubecards.cli.options import json_option
from cubecards.cli.output import say, say_json
from cubecards.errors import CubecardsError


@click.command()
@click.argument("old", type=FOLDER)
@click.argument("new", type=FOLDER)
@click.option(
    "--format", "form", type=click.Choice(["text", "markdown", "json"], case_sensitive=False), help="Default: text."
)
@json_option
def diff(old: Path, new: Path, form: str | None, as_json: bool) -> None:
    """Which figures changed, and which cards to reprint.

    OLD and NEW are two folders that `cubecards build` wrote.

    \b
    Examples:
      cubecards diff printed output
      cubecards diff printed output --format markdown
    """
    if as_json and form not in (None, "json"):
        raise CubecardsError(f"--json and --format {form} ask for different things. Give one of them.")
    found = difference(old, new)
    if as_json or form == "json":
        say_json(diff_report.as_json(found))
    else:
        say(*(diff_report.as_markdown if form == "markdown" else diff_report.as_text)(found))
