"""Each set's page, its data file and its Anki deck."""

import json
import zlib
from functools import partial
from html import escape

from markupsafe import Markup

from cubecards.ask.sets import solved_set
from cubecards.language import _, ngettext
from cubecards.project.card_size import PAPERS
from cubecards.project.cards import inkjet_sheets
from cubecards.project.project import Project
from cubecards.render.board_svg import board_svg
from cubecards.render.jobs import Files, Job, for_programs
from cubecards.render.position_json import position_json
from cubecards.render.site.anki import AnkiDeck, AnkiNote, package
from cubecards.render.site.page import Context, page_job, root_from
from cubecards.render.site.position_html import answer_html, set_path
from cubecards.render.templates import template_text
from cubecards.views.position_answer import question

# Anki knows the note type again by this, so it must never change.
_NOTE_TYPE_ID = 1_640_648_103


def set_jobs(project: Project) -> list[Job]:
    """These follow the cards, since a page links to those that were made."""
    return [
        job
        for name in project.set_names()
        for job in (
            for_programs(Job(f"data/positions-{name}.json", partial(_data, project, name))),
            Job(f"anki/positions-{name}.apkg", partial(_anki, project, name)),
            page_job(project, set_path(name), "positions.html", partial(_page, project, name)),
        )
    ]


def set_tiles(project: Project) -> list[tuple[str, str, str]]:
    """Each set's path, title and size, for the pages that lead to it."""
    return [
        (set_path(each.name), each.shown_title, _size_words(len(each.entries)))
        for each in map(project.position_set, project.set_names())
    ]


def _size_words(positions: int) -> str:
    return ngettext("{n} cube decision to study.", "{n} cube decisions to study.", positions)


def _data(project: Project, name: str, _built: Files) -> Files:
    found = solved_set(project, name)
    positions = [
        position_json(each.position, each.analysis, each.entry.played)
        | {key: text for key in ("title", "family", "note") if (text := getattr(each.entry, key))}
        for each in found.positions
    ]
    data = {"format": 1, "title": found.title, "positions": positions}
    return {f"data/positions-{name}.json": f"{json.dumps(data, indent=1)}\n".encode()}


def _page(project: Project, name: str, built: Files) -> Context:
    found, root, cards = solved_set(project, name), root_from(set_path(name)), f"cards/positions-{name}"

    def made(start: str) -> list[tuple[str, str]]:
        papers = ((f"{start}-{key}.pdf", paper.name) for key, paper in PAPERS.items())
        return [(path, paper) for path, paper in papers if path in built]

    return {
        "title": found.shown_title,
        "description": _size_words(len(found.positions)),
        "section": "learn",
        "name": name,
        "note": found.shown_note,
        "sheets": made(cards),
        "inkjet": inkjet_sheets(f"positions-{name}", built),
        "quizzes": made(f"{cards}-quiz"),
        "faces": f"{cards}.pdf" if f"{cards}.pdf" in built else "",
        "positions": [
            (each.number, question(each.position), Markup(board_svg(each.position)), answer_html(project, each, root))
            for each in found.positions
        ],
    }


def _anki(project: Project, name: str, _built: Files) -> Files:
    found = solved_set(project, name)
    notes = [
        AnkiNote(
            f"cubecards-positions-{name}-{each.entry.key}",
            f"{board_svg(each.position)}<p><b>{escape(question(each.position))}</b></p>",
            str(answer_html(project, each, project.settings.base_url or None)),
            f"cubecards::positions::{name}",
        )
        for each in found.positions
    ]
    # Anki reads two colons in a deck's name as a step down.
    title = "::".join((_("Backgammon positions"), found.shown_title.replace("::", ":")))
    style = "".join(template_text(project, f"site/{file}.css") for file in ("position-anki", "styles/positions"))
    deck = AnkiDeck(2**31 + zlib.crc32(name.encode()), title, _NOTE_TYPE_ID, "cubecards position", style)
    return {f"anki/positions-{name}.apkg": package(deck, notes, zlib.crc32(repr(notes).encode()))}
