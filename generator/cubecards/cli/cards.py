import os
from contextlib import suppress
from pathlib import Path

import click

from cubecards.cli.options import Tables, model_options, table_option
from cubecards.cli.output import say
from cubecards.errors import CubecardsError, Fault
from cubecards.project.card_size import CardSize
from cubecards.views.figures import count


@click.command()
@click.option("--size", metavar="S", help="poker, wallet, a7, index, a6 or WxHmm. Default: the project's, or poker.")
@click.option("--length", type=int, metavar="N", help="Only the card for a match to N. Default: the whole deck.")
@table_option
@click.option(
    "--sheet",
    type=click.Choice(["a4", "letter"], case_sensitive=False),
    help="Lay the cards out for a home printer, with cut marks.",
)
@click.option("--bleed", is_flag=True, help="Add bleed and crop marks, for a print shop.")
@click.option("--out", required=True, metavar="FILE.pdf", help="The file to write.")
@model_options
def cards(
    size: str | None,
    length: int | None,
    table_name: str | None,
    sheet: str | None,
    bleed: bool,
    out: str,
    tables: Tables,
) -> None:
    """Make one PDF: the card for a match, or the whole deck.

    \b
    Examples:
      cubecards cards --length 7 --sheet a4 --out tonight.pdf
      cubecards cards --size wallet --table woolsey --length 11 --out woolsey.pdf
      cubecards cards --bleed --out deck.pdf
    """
    from cubecards.render.cards.printing import print_cards

    project, path = tables.project, Path(os.path.realpath(os.path.expanduser(out)))  # noqa: PTH111 (never raises)
    if not out.lower().endswith(".pdf") or os.path.isdir(path):  # noqa: PTH112 (never raises)
        raise CubecardsError(Fault("This is not the name of a PDF file. Give one such as cards.pdf.", out))
    card_size = project.settings.card_size if size is None else CardSize.named(size)
    printing = print_cards(project, card_size, tables.table(table_name), length, sheet, bleed)
    try:
        _write(path, printing.pdf)
    except OSError as error:
        raise CubecardsError(
            Fault(f"The file cannot be written ({error.strerror}). Choose another place.", out)
        ) from None
    say(f"Wrote {out}: {printing.title}, {count(printing.faces // 2, 'two-sided card')} of size {card_size.name}.")
    if sheet:
        say("Print it on both sides at 100%, and flip on the long edge.")


def _write(path: Path, data: bytes) -> None:
    """Whole or not at all, and with no new folder left behind by a failure."""
    new_folders = [folder for folder in path.parents if not os.path.lexists(folder)]
    partial = path.with_name(f".cubecards-{os.getpid()}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        partial.write_bytes(data)
        partial.replace(path)
    except BaseException:
        for remove in (partial.unlink, *(folder.rmdir for folder in new_folders)):
            with suppress(OSError):
                remove()
        raise
