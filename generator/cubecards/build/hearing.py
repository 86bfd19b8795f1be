"""Which messages each card and page says, found by making them and keeping nothing."""

import posixpath
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from io import BytesIO
from typing import NamedTuple

from cubecards.build.runner import Progress
from cubecards.errors import CubecardsError
from cubecards.formats.script_messages import script_messages
from cubecards.language import GAP, TAG, Key, Language, speaking
from cubecards.render.jobs import Job

_SCRIPT = re.compile(rb'<script[^>]* src="([^"?]+)')
POCKET_JOB = "cards/pocket"


class Heard(NamedTuple):
    by_job: dict[str, set[Key]]
    """A page's include those of the scripts that it loads."""
    gaps: dict[Key, Mapping[str, object]]
    """What each message was first filled with."""


def listen(jobs: list[Job], language: Language, progress: Progress) -> Heard:
    """A job that fails has been heard as far as it got."""
    heard, files, in_file = Heard({}, {}), dict[str, bytes](), dict[str, set[Key]]()
    for done, job in enumerate(jobs):
        progress(done, len(jobs), job.name)
        said: dict[Key, Mapping[str, object]] = {}
        made: Mapping[str, bytes] = {}
        # To the caches, each job's language is a new one, so they hide no message from it.
        with speaking(replace(language, heard=said)), suppress(CubecardsError, LookupError):
            made = job.run(files)
        files.update(made)
        heard.by_job[job.name] = _printed(set(said), made, language) if job.name == POCKET_JOB else set(said)
        heard.gaps.update({key: gaps for key, gaps in said.items() if key not in heard.gaps})
        for path in (path for path in made if path.endswith(".js")):
            in_file[path] = {each.key for each in script_messages(made[path].decode())} or set(said)
    for page in heard.by_job.keys() & files.keys():
        for script in _SCRIPT.findall(files[page]):
            path = posixpath.normpath(posixpath.join(posixpath.dirname(page), script.decode()))
            heard.by_job[page] |= in_file.get(path, set())
    return heard


def _printed(said: set[Key], made: Mapping[str, bytes], language: Language) -> set[Key]:
    """The pocket deck borrows the site's grids without their captions, which its translator can then skip."""
    from pypdf import PdfReader

    def letters(text: str) -> str:
        return "".join(filter(str.isalnum, text))

    # A sheet for Letter says what the one for A4 does.
    pdfs = [PdfReader(BytesIO(data)) for path, data in made.items() if path.endswith(("pocket.pdf", "-a4.pdf"))]
    texts = [text for pdf in pdfs for text in (str(pdf.metadata), *(page.extract_text() for page in pdf.pages))]
    printed = letters("".join(texts))

    def shows(english: str) -> bool:
        return all(letters(piece) in printed for piece in TAG.sub("", GAP.sub("|", english)).split("|"))

    return {key for key in said if not pdfs or key in language.translations or any(map(shows, key[1].split("\0")))}
