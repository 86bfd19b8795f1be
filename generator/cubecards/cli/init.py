import os
import shlex
from pathlib import Path

import click

from cubecards.build.starter import WORKFLOW, installed_source, source_within, start_project
from cubecards.cli.build import FOLDER
from cubecards.cli.output import say


@click.command()
@click.argument("folder", metavar="DIR", type=FOLDER)
@click.option(
    "--source",
    metavar="SOURCE",
    help="Where the GitHub workflow installs cubecards from: a git address, or a wheel's address or path. "
    "Default: where this copy was fetched from, if that is on the web.",
)
def init(folder: Path, source: str | None) -> None:
    """Start a club's own edition in DIR.

    It writes settings, a GitHub workflow, and an example formula, scenario, page and set. It overwrites nothing.

    \b
    Example:
      cubecards init our-club
    """
    source = source or installed_source()
    written, kept = start_project(folder, source)
    say(f"Started a project in {folder}:", *(f"  {path}" for path in written))
    if kept:
        say("These were there already, and are left as they were:", *(f"  {path}" for path in kept))
    if WORKFLOW in written:
        source = source_within(folder, source)
        unset = f"Before you push to GitHub, set CUBECARDS_SOURCE in {WORKFLOW}."
        say("", f"On GitHub, the workflow will install cubecards from {source}" if source else unset)
        if source and ":" not in source and not os.path.lexists(folder / source):
            say("That file is not in the project yet. Put it there before you push.")
    moves = [] if folder.samefile(".") else [f"  cd {shlex.quote(str(folder))}"]
    say("", "Put your club's name in cubecards.toml. To see the site as you edit:", *moves, "  cubecards serve")
