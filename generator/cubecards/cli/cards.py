import os
import re
from contextlib import suppress

import click

from cubecards.build.notices import notices
from cubecards.cli.options import Tables, model_options, real_path, table_option
from cubecards.cli.output import say, warn
from cubecards.errors import CubecardsError, Fault, suggest
from cubecards.formats.typed import read_amount
from cubecards.language import speaking
from cubecards.maths.score import STANDARD_LENGTH
from cubecards.project.card_size import PAPERS, CardSize
from cubecards.project.cards import CARDS, card_name, match_length
from cubecards.project.project import Project
from cubecards.project.saving import write_whole
from cubecards.views.figures import count

_FURTHEST_MM = 10


@click.command()
@click.option("--card", "names", multiple=True, metavar="NAME", help="pocket, or any other card. May be repeated.")
@click.option("--length", "lengths", type=int, multiple=True, metavar="N", help="A match card. May be repeated.")
@click.option("--positions", "sets", multiple=True, metavar="SET", help="A set's flash cards. May be repeated.")
@click.option("--copies", type=int, default=1, metavar="N", help="How many of each card. Default: 1.")
@click.option("--event", metavar="TEXT", help="A line for the foot of each card. Default: the project's, if any.")
@click.option("--size", metavar="S", help="poker, wallet, a7, index, a6 or WxHmm. Default: the project's, or poker.")
@table_option
@click.option(
    "--sheet",
    type=click.Choice(list(PAPERS), case_sensitive=False),
    help="Lay the cards out for a home printer, with cut marks.",
)
@click.option("--back-offset", metavar="X,Y", help="Move a sheet's backs X mm right and Y mm down, as they are seen.")
@click.option("--fold", is_flag=True, help="Set each back beside its front, for a printer that prints one side.")
@click.option("--inkjet", is_flag=True, help="Keep clear of both ends of a sheet, though it then holds fewer cards.")
@click.option("--bleed", is_flag=True, help="Add bleed and crop marks, for a print shop.")
@click.option("--out", required=True, metavar="FILE.pdf", help="The file to write.")
@model_options
def cards(
    names: tuple[str, ...],
    lengths: tuple[int, ...],
    sets: tuple[str, ...],
    copies: int,
    event: str | None,
    size: str | None,
    table_name: str | None,
    sheet: str | None,
    back_offset: str | None,
    fold: bool,
    inkjet: bool,
    bleed: bool,
    out: str,
    tables: Tables,
) -> None:
    """Make one PDF: the cards that you choose, or else the whole deck.

    \b
    Examples:
      cubecards cards --card pocket --sheet a4 --out pocket.pdf
      cubecards cards --length 5 --length 7 --copies 9 --event "Spring Open" --sheet letter --out tonight.pdf
      cubecards cards --size wallet --table woolsey --length 11 --out woolsey.pdf
      cubecards cards --positions reference --sheet a4 --out positions.pdf
      cubecards cards --bleed --out deck.pdf
    """
    project = tables.project
    if not out.lower().endswith(".pdf") or os.path.isdir(real_path(out)):  # noqa: PTH112 (never raises)
        raise CubecardsError(Fault("This is not the name of a PDF file. Give one such as cards.pdf.", out))
    if sheet and bleed:
        raise CubecardsError("--sheet is for a home printer and --bleed for a print shop. Choose one of them.")
    if not sheet and (fold or inkjet or back_offset is not None):
        given = "--fold" if fold else "--inkjet" if inkjet else "--back-offset"
        raise CubecardsError(f"{given} is for a sheet. Add --sheet a4 or --sheet letter.")
    if fold and back_offset is not None:
        raise CubecardsError("--fold prints on one side, so there is no back to move. Leave out --back-offset.")
    if copies < 1:
        raise CubecardsError("--copies is how many of each card to print. Give 1 or more.")
    warn(*notices(project))
    # A club's card that is not read would be missed from the deck and the pocket deck, or taken for a bundled one.
    if unread := project.catalogue.faults_of("cards"):
        if names or not lengths:
            raise CubecardsError(*unread)
        warn(*unread)

    from cubecards.render.cards.printing import Order, print_cards

    order = Order(
        names=(*(_card(project, name) for name in names), *map(_match, lengths)),
        sets=tuple(dict.fromkeys(project.position_set(name).name for name in sets)),
        size=None if size is None else CardSize.named(size),
        table=tables.table(table_name),
        event=event and " ".join(event.split()),
        copies=copies,
        bleed=bleed,
        paper=PAPERS[sheet] if sheet else None,
        fold=fold,
        inkjet=inkjet,
        back_offset=(0, 0) if back_offset is None else _offset(back_offset),
    )
    with speaking(project.language):
        printing = print_cards(project, order)
    write_whole(real_path(out), printing.pdf, out)
    warn(*printing.warnings)
    title = printing.title if order.names or order.sets else "The deck"
    paper = f", on {count(printing.sheets, 'sheet')} of {order.paper.name}" if order.paper else ""
    say(f"Wrote {out}: {title}, {count(printing.cards, 'two-sided card')} of size {printing.size.name}{paper}.")
    if fold:
        say("Print it on one side at 100%. Cut along the marks, fold on the dashed line, and glue.")
    elif sheet:
        say("Print it on both sides at 100%, and flip on the long edge.")


def _card(project: Project, typed: str) -> str:
    name, known = card_name(typed), (*CARDS, *project.catalogue.cards)
    if (length := match_length(name)) is not None:
        return _match(length)
    if name not in known:
        raise CubecardsError(*project.catalogue.faults, f"There is no card {typed!r}. {suggest(name, known)}")
    return name


def _match(length: int) -> str:
    if not 1 <= length <= STANDARD_LENGTH:
        raise CubecardsError(f"There is no card for a match to {length}. Choose a length from 1 to {STANDARD_LENGTH}.")
    return f"match-{length}"


def _offset(typed: str) -> tuple[float, float]:
    """A semicolon or a space between the two leaves the comma free for decimals."""
    text = re.sub(r"(?i)\s*mm", "", typed).strip()
    for separator in (";", r"\s*,\s+|\s+,?\s*", ","):
        with suppress(ValueError):
            right, down = map(read_amount, re.split(separator, text))
            if max(abs(right), abs(down)) <= _FURTHEST_MM:
                return float(right), float(down)
    raise CubecardsError(
        f"--back-offset cannot be {typed!r}. Give the millimetres right and down, each within {_FURTHEST_MM}, "
        "as in 1.5,-2. The back of any sheet has a grid to measure them on."
    )
