import gc
import os
import shutil
import sys
from pathlib import Path
from typing import Any

import click

from cubecards.build import Built, engine
from cubecards.build.notices import notices
from cubecards.cli.output import say, warn
from cubecards.errors import CubecardsError
from cubecards.project.project import Project
from cubecards.views.figures import count, listed


class _Folder(click.Path):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Path:
        # A shell leaves the ~ alone in --out=~/site.
        return Path(os.path.expanduser(value))  # noqa: PTH111 (never raises)


FOLDER = _Folder(file_okay=False)
out_option = click.option(
    "--out", metavar="DIR", type=FOLDER, default="output", help="The output folder. Default: output."
)
no_cards_option = click.option("--no-cards", is_flag=True, help="Leave out the cards, which alone need Pango.")


@click.command()
@out_option
@no_cards_option
def build(out: Path, no_cards: bool) -> None:
    """Build the site and the cards.

    Only what has changed is made again. A build that fails changes nothing.

    \b
    Examples:
      cubecards build
      cubecards build --out public
    """
    # Most of what a build makes lives until it ends, so looking often for what is dead wastes a tenth of its time.
    gc.set_threshold(200_000)
    project = Project(with_cards=not no_cards)
    try:
        with ProgressLine() as progress:
            built = engine.build(project, out, progress)
    except CubecardsError:
        # A file that was read in the wrong encoding, or not at all, may be the cause.
        warn(*notices(project))
        raise
    warn(*built.warnings)
    sheets = [str(out / path) for path in ("cards/pocket-a4.pdf", "cards/pocket-letter.pdf") if path in built.files]
    printable = " or ".join(sheets) or f"from {out / 'cards'}"
    instead = "" if no_cards else f", or print {printable}"
    say(summary(built, out), f"Open {out / 'index.html'} in a browser{instead}.")


def summary(built: Built, out: Path) -> str:
    def kinds(paths: list[str]) -> str:
        pages, pdfs = (sum(path.endswith(suffix) for path in paths) for suffix in (".html", ".pdf"))
        data = sum(path.startswith("data/") for path in paths)
        counts = {"page": pages, "PDF": pdfs, "data file": data, "other file": len(paths) - pages - pdfs - data}
        return listed([count(number, noun) for noun, number in counts.items() if number] or ["nothing"])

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


class ProgressLine:
    """One line that rewrites itself, on a terminal only."""

    def __enter__(self) -> "ProgressLine":
        return self

    def __exit__(self, *error: object) -> None:
        self.clear()

    def __call__(self, done: int, total: int, name: str) -> None:
        self._show(f"[{'#' * (20 * done // total):-<20}] {name}")

    def clear(self) -> None:
        self._show("")

    def _show(self, line: str) -> None:
        if sys.stderr.isatty():
            width = shutil.get_terminal_size().columns - 1
            click.echo(f"\r{line[:width]:{width}}\r", nl=False, err=True)
