"""Which messages each card and page says, found by making them and keeping nothing."""

import posixpath
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from cubecards.build.runner import Progress
from cubecards.errors import CubecardsError
from cubecards.formats.script_messages import script_messages
from cubecards.language import Key, Language, speaking
from cubecards.render.jobs import Job

_SCRIPT = re.compile(rb'<script[^>]* src="([^"?]+)')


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
        heard.by_job[job.name] = set(said)
        heard.gaps.update({key: gaps for key, gaps in said.items() if key not in heard.gaps})
        for path in (path for path in made if path.endswith(".js")):
            in_file[path] = {each.key for each in script_messages(made[path].decode())} or set(said)
    for page in heard.by_job.keys() & files.keys():
        for script in _SCRIPT.findall(files[page]):
            path = posixpath.normpath(posixpath.join(posixpath.dirname(page), script.decode()))
            heard.by_job[page] |= in_file.get(path, set())
    return heard
