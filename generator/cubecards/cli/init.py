import os
import shlex
from pathlib import Path

import click

from cubecards.build.starter import WORKFLOW, installed_source, source_within, start_project
from cubecards.cli.build import FOLDER
from cubecards.cli.output import say
from cubecards.language import ENGLISH, speaking
from cubecards.project.folders import Folders
from cubecards.project.languages import language_code, read_language


@click.command()
@click.argument("folder", metavar="DIR", type=FOLDER)
@click.option(
    "--source",
    metavar="SOURCE",
    help="Where the GitHub workflow installs cubecards from: a git address, or a wheel's address or path. "
    "Default: where this copy was fetched from, if that is on the web.",
)
@click.option("--language", default="en", metavar="CODE", help="Of all that players see, such as de. Default: en.")
def init(folder: Path, source: str | None, language: str) -> None:
    """Start a club's own edition in DIR.

    It writes settings, a GitHub workflow, and an example formula, scenario, page and set. It overwrites nothing.

    \b
    Example:
      cubecards init our-club
    """
    source = source or installed_source()
    edition = read_language(Folders(folder), language_code(language), with_own=False)
    with speaking(edition):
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
    if edition is not ENGLISH and not edition.translations and not edition.code.startswith("en-"):
        say("", "No translation is bundled for this language. To write one:", f"  cubecards translate {edition.code}")
