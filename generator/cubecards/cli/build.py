import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from os.path import expanduser
from pathlib import Path

import click

from cubecards.build import Built, engine
from cubecards.build.runner import Progress
from cubecards.cli.output import say, warn
from cubecards.project.project import Project
from cubecards.sheets.figures import count

out_option = click.option(
    "--out",
    metavar="DIR",
    type=click.Path(path_type=Path),
    callback=lambda context, option, path: Path(expanduser(path)),  # noqa: PTH111 (never raises)
    default="output",
    help="The output folder. Default: output.",
)


@click.command()
@out_option
def build(out: Path) -> None:
    """Build the site and the cards.

    Only what has changed is made again. A build that fails changes nothing.

    \b
    Examples:
      cubecards build
      cubecards build --out public
    """
    with progress_line() as progress:
        built = engine.build(Project(), out, progress)
    warn(*built.warnings)
    say(summary(built, out), f"Open {out / 'index.html'} in a browser, or print from {out / 'cards'}.")


def summary(built: Built, out: Path) -> str:
    def kinds(paths: list[str]) -> str:
        pages, pdfs = (sum(path.endswith(suffix) for path in paths) for suffix in (".html", ".pdf"))
        data = sum(path.startswith("data/") for path in paths)
        counts = {"page": pages, "PDF": pdfs, "data file": data, "other file": len(paths) - pages - pdfs - data}
        *first, last = [count(number, noun) for noun, number in counts.items() if number] or ["nothing"]
        return f"{', '.join(first)} and {last}" if first else last

    if not built.written and not built.removed:
        return f"{out} is up to date: {kinds(built.files)}."
    kept = len(built.files) - len(built.written)
    return " ".join(
        [
            f"Wrote {kinds(built.written)} to {out}.",
            *([f"Removed {count(len(built.removed), 'old file')}."] if built.removed else []),
            *([f"Left {count(kept, 'file')} unchanged."] if kept else []),
        ]
    )


@contextmanager
def progress_line() -> Iterator[Progress]:
    """One line that rewrites itself, on a terminal only."""
    if not sys.stderr.isatty():
        yield engine.silent
        return
    width = shutil.get_terminal_size().columns - 1

    def show(done: int, total: int, name: str) -> None:
        line = f"[{'#' * (20 * done // total):-<20}] {name}"
        click.echo(f"\r{line[:width]:{width}}\r", nl=False, err=True)

    try:
        yield show
    finally:
        click.echo(f"\r{'':{width}}\r", nl=False, err=True)
