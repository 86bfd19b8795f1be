"""The file that a translator fills in: every message, with notes, and whatever has been translated so far."""

import re
from collections.abc import Iterator, Mapping
from io import BytesIO
from textwrap import shorten
from typing import NamedTuple

from babel.messages import Catalog, Message
from babel.messages.pofile import write_po
from markupsafe import Markup

from cubecards.build.extraction import Occurrences, all_messages
from cubecards.build.hearing import Heard, listen
from cubecards.build.pocket_messages import POCKET_JOB, pocket_messages
from cubecards.build.runner import Progress
from cubecards.formats.po import key_of, read_catalog
from cubecards.language import ENGLISH, GAP, TAG, Key, Translation
from cubecards.project.languages import locale_of, own_file, read_language
from cubecards.project.project import Project
from cubecards.render.jobs import Job

POCKET_MARK = "POCKET DECK"
_SHEET = "templates/cards/sheet.html"
_HEADER = f"""\
# cubecards in another language. What is left empty stays as it is bundled, or else English.
# The messages marked {POCKET_MARK} come first, and are all that the pocket deck needs.
# Keep each {{gap}} and <tag> as it is, and put it wherever the sentence needs it."""


class TranslatorsFile(NamedTuple):
    path: str
    data: bytes
    messages: int
    left: int
    pocket: int
    pocket_left: int


def translators_file(project: Project, code: str, jobs: list[Job], progress: Progress) -> TranslatorsFile:
    folders, locale = project.folders, locale_of(code)
    path = own_file(folders, code)
    exists = (folders.root / path).exists()
    catalog = read_catalog(folders.read(path), path) if exists else Catalog(locale)
    # In the project's own checkout, this file is the bundled one.
    is_bundled = exists and not folders.is_own(path)
    bundled = {} if is_bundled else read_language(folders, code, with_own=False).translations
    heard, template = listen(jobs, ENGLISH, progress), Catalog()
    messages, pocket = all_messages(), dict[Key, int]()
    if POCKET_JOB in heard.by_job:
        pocket = pocket_messages(project, ENGLISH, heard.by_job[POCKET_JOB] & messages.keys())
        heard.by_job[POCKET_JOB] = set(pocket)
    on_cards = {key for name, said in heard.by_job.items() if re.fullmatch(r"cards/[^/.]+", name) for key in said}
    # A sheet that the `cards` command prints says a little more than one from the site.
    on_sheets = dict.fromkeys((key for key, found in messages.items() if _SHEET in found.files), 0)
    pocket |= on_sheets if pocket.keys() & on_sheets else {}
    for key in (*pocket, *sorted((key for key in messages if key not in pocket), key=lambda key: key not in on_cards)):
        notes = [POCKET_MARK] if key in pocket else []
        notes += _notes(key, messages[key], heard, key in on_cards, pocket.get(key, 0), bundled.get(key))
        one, _, many = key[1].partition("\0")
        # A translator finds all of a lesson by searching for its file.
        places = [(file, 0) for at, file in enumerate(messages[key].files) if at < 2 or file.endswith(".md")]
        template.add((one, many) if many else one, locations=places, auto_comments=notes, context=key[0] or None)
    _bring_up_to_date(catalog, template)
    catalog.locale, catalog.charset, catalog.fuzzy = locale, "utf-8", False
    catalog.project, catalog.version = "cubecards", code
    # A translator's own lines there, such as a name, are kept.
    if not catalog.header_comment.strip() or "FIRST AUTHOR" in catalog.header_comment:
        catalog.header_comment = _HEADER
    out = BytesIO()
    write_po(out, catalog, width=0)
    left = {key_of(each) for each in catalog if each.id and (each.fuzzy or not _has_text(each))} - bundled.keys()
    return TranslatorsFile(
        path, _tidied(out.getvalue()), len(messages), len(left), len(pocket), len(left & set(pocket))
    )


def _bring_up_to_date(catalog: Catalog, template: Catalog) -> None:
    """A translation whose English has changed is kept, and marked for another look. So is one that nothing uses."""
    for message in [each for each in catalog if each.id and not _has_text(each) and not each.user_comments]:
        catalog.delete(message.id, message.context)
    for key, message in list(catalog.obsolete.items()):
        if template.get(message.id, message.context) and not catalog.get(message.id, message.context):
            catalog[message.id] = catalog.obsolete.pop(key)
    before = {key_of(each): each for each in catalog if each.id}
    catalog.update(template, no_fuzzy_matching=True, update_creation_date=False)
    _offer_near_misses(catalog, before)
    for message in (*catalog, *catalog.obsolete.values()):
        # Babel takes "75% of" for a gap, and Poedit would then refuse a translation without it.
        message.flags.discard("python-format")
        if message.id and GAP.search(key_of(message)[1]) and not message.pluralizable:
            message.flags.add("python-brace-format")


def _offer_near_misses(catalog: Catalog, before: dict[Key, Message]) -> None:
    """Babel's own search compares each message with every other, which takes minutes."""
    from difflib import get_close_matches

    now = {key_of(each): each for each in catalog if each.id}
    new = {key[1]: each for key, each in now.items() if key not in before}
    for key in sorted(before.keys() - now.keys()):
        old = before[key]
        for near in get_close_matches(key[1], new, n=1, cutoff=0.8):
            if _has_text(old) and old.pluralizable == new[near].pluralizable:
                message = new.pop(near)
                message.string = old.string
                message.flags.add("fuzzy")


def _notes(
    key: Key, source: Occurrences, heard: Heard, on_card: bool, face: int, bundled: Translation | None
) -> Iterator[str]:
    yield from source.notes
    if on_card:
        where = f"On face {face}" if face else "On a card"
        yield f"{where}, so space is short. The English has {len(key[1].partition(chr(0))[0])} characters."
    if gaps := list(dict.fromkeys(GAP.findall(key[1]))):
        yield f"Gaps: {'; '.join(_gap(name, heard.gaps.get(key, {})) for name in gaps)}."
    if TAG.search(key[1]):
        yield "Keep each pair of tags round the words that are to be bold, in italics or a link."
    if bundled:
        yield f"Bundled: {' / '.join(bundled.forms)}"


def _gap(name: str, filled_with: Mapping[str, object]) -> str:
    given = filled_with.get(name, "")
    example = given.striptags() if isinstance(given, Markup) else " ".join(str(given).split())
    return f"{{{name}}}, such as “{shorten(example, 60, placeholder='…')}”" if _filled_in(example) else f"{{{name}}}"


def _filled_in(example: str) -> bool:
    """A script fills some gaps, and they are still open here."""
    return bool(example) and not GAP.fullmatch(example)


def _has_text(message: Message) -> bool:
    return bool("".join(message.string or "").strip())


def _tidied(data: bytes) -> bytes:
    """Babel's header holds today's date and made-up addresses, which nobody would miss."""
    return re.sub(
        rb'(?m)^"(POT-Creation-Date|Report-Msgid-Bugs-To|Generated-By|.*(EMAIL@|LL@li|YEAR-MO)).*\n', b"", data
    )
