"""Cards for the tests. Those of the default project are printed once."""

from functools import cache, partial

from bundled import PROJECT, write
from cubecards.project.card_size import CardSize
from cubecards.project.project import Project
from cubecards.render.cards.rendering import render_card
from cubecards.render.cards.style import style_for
from cubecards.views.cards.bundled import card_named
from cubecards.views.cards.card import Card, Section, Table, panel
from cubecards.views.grid import Cell, Grid, Heading, Note
from machine import ROOT
from render.cards.reading import faces_of

NAMED = {"poker": (63.5, 88.9), "wallet": (85.6, 53.98), "a7": (74, 105), "index": (76.2, 127), "a6": (105, 148)}
MILLIMETRES = {**NAMED, "60x100mm": (60, 100)}


def print_card(project, name, size="poker", table=None):
    card = card_named(project, name, project.table(table))
    return render_card(project, card, style_for(project, CardSize.named(size))).pdf


def print_sample(project):
    """A card with a table of three rows of five, headings included, which is quick to print."""
    cells = tuple(tuple(Cell(f"{row}9.{column}", strong=column == 1) for column in range(4)) for row in range(3))
    headings = tuple(map(Heading, "1234"))
    grid = Grid(
        "", "", "", "You", "They", headings[:3], headings, cells, (Note("", "A note that is under the table."),)
    )
    sections = (Section("Sample", "Front", (panel("", Table(grid)),)), Section("Sample", "", (panel("Back"),)))
    return render_card(
        project, Card("Sample", "", sections, name="sample"), style_for(project, CardSize.named("poker"))
    ).pdf


def pdf(name, size="poker", table=None):
    return _printed(name, size, table)


def faces(name, size="poker", table=None):
    return _read(pdf(name, size, table))


_printed, _read = cache(partial(print_card, PROJECT)), cache(faces_of)


def titled(card, title):
    """The faces that have these words at their head."""
    return [face for face in card if face.text.startswith(title)]


def cells_titled(card, title):
    """By the bold headings of their row and column. None may come twice."""
    cells = [
        ((row, column), word)
        for face in titled(card, title)
        for table in face.tables
        for ((_, row), (_, column)), word in table.cells.items()
    ]
    assert len(dict(cells)) == len(cells)
    return dict(cells)


def figures_titled(card, title):
    return {place: word.text for place, word in cells_titled(card, title).items()}


def club(folder, settings="", css="", html=None):
    """A project with these settings, these rules after the bundled style sheet, and one (old, new) in the template."""
    write(folder, "cubecards.toml", settings)
    if css:
        write(folder, "templates/cards/card.css", (ROOT / "templates/cards/card.css").read_text("utf-8") + css)
    if html:
        template = (ROOT / "templates/cards/card.html").read_text("utf-8")
        assert html[0] in template
        write(folder, "templates/cards/card.html", template.replace(*html))
    return Project(folder)
