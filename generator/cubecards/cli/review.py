import sys
from contextlib import nullcontext
from typing import Any

import click

from cubecards.ask import review as reviewing
from cubecards.ask.cores import cores
from cubecards.ask.keeping import USUAL_DECK, keep
from cubecards.cli.house_rules import changed_rules, house_rule_options
from cubecards.cli.options import Tables, json_option
from cubecards.cli.output import say, say_json, warn
from cubecards.cli.progress import progress_bar
from cubecards.errors import CubecardsError
from cubecards.formats.typed import read_amount
from cubecards.project.played_files import STANDARD_INPUT, read_material
from cubecards.project.project import Project
from cubecards.project.sets.writing import set_file
from cubecards.render.terminal.review import kept_text, review_json, review_text


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1)
@click.option("--player", "players", metavar="NAME", multiple=True, help="Only this player. Repeat it for other names.")
@click.option(
    "--min-loss",
    metavar="X",
    default="0.02",
    help="The least cost to list; 0.02 by default. 0 lists right doubles, takes and passes too.",
)
@click.option("--worst", metavar="N", type=click.IntRange(min=1), help="Keep only the N worst.")
@click.option(
    "--save", metavar="SET", help=f"Add them to content/positions/SET.toml: the worst {USUAL_DECK}, or --worst."
)
@house_rule_options
@click.option("--jobs", metavar="N", type=click.IntRange(min=1), help="Use N cores, not all.")
@json_option
def review(
    files: tuple[str, ...],
    players: tuple[str, ...],
    min_loss: str,
    worst: int | None,
    save: str | None,
    jobs: int | None,
    as_json: bool,
    **rules: Any,
) -> None:
    """The cube errors in matches, worst first, or the answers to a list of positions.

    FILE is a match as text (.mat or .txt), text copied from eXtreme Gammon, a list of IDs, a folder of those,
    or - for standard input.

    \b
    Examples:
      cubecards review matches/*.mat --player Ann --save autumn
      cubecards review matches --min-loss 0.08 --worst 10
      cubecards review tuesday.txt --save tuesday
    """
    if not files and (not sys.stdin or sys.stdin.isatty()):
        raise CubecardsError("Say what to review: a file, a folder, or - to paste text. See cubecards review --help")
    least, changes = float(read_amount(min_loss)), changed_rules(rules)
    if least < 0:
        raise CubecardsError("--min-loss is a cost, and cannot be negative. Give 0 or more, such as 0.08.")
    project, workers = Project(), jobs or cores()
    if save is not None:
        set_file(project, save)
    names = files or [STANDARD_INPUT]
    # A bar would draw over what is being pasted.
    with nullcontext() if STANDARD_INPUT in names else progress_bar("Reading"):
        material = read_material(names)
    warn(*material.warnings)
    with progress_bar("Reviewing") as progress:
        found = reviewing.review(Tables(project, {}), material, players, least, changes, workers, progress)
    warn(*found.warnings)
    found.warnings[:0] = material.warnings
    if not as_json:
        say(*review_text(project, found, least, worst))
    kept = None
    if save is not None:
        with progress_bar("Working out the score maps") as progress:
            kept = keep(project, save, found, worst, workers, progress)
    if as_json:
        warn(*kept_text(kept) if kept else (), label="Note")
        say_json(review_json(project, found, worst, kept))
    elif kept:
        say("", *kept_text(kept))
