"""The drills' facts for Anki: as a package, which brings its own deck and note type, and as text."""

import csv
import itertools
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing
from html import escape
from io import BytesIO, StringIO
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from cubecards.language import _
from cubecards.maths.cube.count import REACH
from cubecards.project.project import Project
from cubecards.render.jobs import Files, Job
from cubecards.views.drills import DRILLS, drill_named

_HEADER = "#separator:tab\n#html:true\n#notetype:Basic\n#deck:{}\n#guid column:1\n#tags column:4\n"
_DECK_ID, _NOTE_TYPE_ID = 1_640_648_101, 1_640_648_102
_EPOCH = 1_640_000_000
_STYLE = ".card { font: 20px/1.4 sans-serif; text-align: center; }"
_SQLITE_VERSION = slice(96, 100)


class AnkiDeck(NamedTuple):
    """Anki knows a deck and a note type again by their numbers, so those must never change."""

    number: int
    name: str
    type_number: int
    type_name: str
    style: str


class AnkiNote(NamedTuple):
    """The guid and the tag are the same in every language, so that another edition's deck updates this one."""

    guid: str
    front: str
    back: str
    tag: str


def anki_jobs(project: Project) -> list[Job]:
    def run(_built: Files) -> Files:
        # Translators: the name of the deck in Anki.
        name = " ".join(_("Backgammon cube").split())
        deck = AnkiDeck(_DECK_ID, name, _NOTE_TYPE_ID, "cubecards", _STYLE)
        notes = [note for _rank, note in sorted(_ranked_notes(project))]
        text = _text(name, notes)
        return {"anki/cubecards.txt": text, "anki/cubecards.apkg": package(deck, notes, zlib.crc32(text))}

    return [Job("anki", run)]


def _ranked_notes(project: Project) -> Iterator[tuple[float, AnkiNote]]:
    """Anki teaches new cards in order, so the drills are dealt together, each one's most useful first."""
    for name in DRILLS:
        drill = drill_named(name, project.table(), project.settings.house_rules)
        questions = [question for question in drill.questions if question.by_heart and question.reach <= REACH]
        for rank, question in enumerate(sorted(questions, key=lambda question: -question.weight)):
            more = question.steps if question.value is None else ()
            front = f"<b>{escape(question.asked)}</b><br>{escape(drill.fact or drill.instruction)}"
            back = "<br>".join((f"<b>{escape(question.answer)}</b>", *map(escape, more)))
            note = AnkiNote(f"cubecards-{name}-{question.key}", front, back, f"cubecards::{name}")
            yield rank / len(questions), note


def _text(deck: str, notes: list[AnkiNote]) -> bytes:
    out = StringIO()
    csv.writer(out, delimiter="\t", lineterminator="\n").writerows(notes)
    return (_HEADER.format(deck) + out.getvalue()).encode()


def package(given: AnkiDeck, notes: list[AnkiNote], checksum: int) -> bytes:
    import genanki

    card = {"name": "Card", "qfmt": "{{Front}}", "afmt": '{{FrontSide}}<hr id="answer">{{Back}}'}
    fields = [{"name": "Front"}, {"name": "Back"}]
    note_type = genanki.Model(given.type_number, given.type_name, fields, [card], given.style)
    deck = genanki.Deck(given.number, given.name)
    for due, note in enumerate(notes, 1):
        deck.add_note(genanki.Note(note_type, [note.front, note.back], tags=[note.tag], guid=note.guid, due=due))
    with closing(sqlite3.connect(":memory:")) as database:
        # Anki never updates a note whose time is unchanged, and a build may not read the clock.
        edited = _EPOCH + checksum % 10**8
        genanki.Package(deck).write_to_db(database.cursor(), edited, itertools.count(1000 * _EPOCH))
        database.commit()
        collection = bytearray(database.serialize())
    # The header notes which SQLite wrote it, and nothing needs to know.
    collection[_SQLITE_VERSION] = (3_000_000).to_bytes(4)
    out = BytesIO()
    with ZipFile(out, "w") as archive:
        for name, data in (("collection.anki2", bytes(collection)), ("media", b"{}")):
            entry = ZipInfo(name)
            entry.create_system = 0
            archive.writestr(entry, data, ZIP_DEFLATED)
    return out.getvalue()
