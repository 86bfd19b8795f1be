"""The unit of a build."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

from cubecards.errors import Fault
from cubecards.language import ENGLISH, speaking

Files = Mapping[str, bytes]
"""Contents by path within the output, with forward slashes."""
_warnings = ContextVar[list[str]]("warnings")


@dataclass(frozen=True)
class Job:
    """Makes some of the output's files.

    A build runs a job again only if something that it used has changed. So `run` must get all of its
    content while it runs, from the Project or from the files of earlier jobs, which it is given. It may
    keep nothing from one job to the next, except in caches keyed by the content itself. Which jobs there
    are may depend only on the settings and the catalogue.
    """

    name: str
    """A build without cards leaves out those that start with cards/."""
    run: Callable[[Files], Files]


def warn_of(*faults: Fault) -> None:
    """What does not stop a job, but its owner should know. A build tells it again while the job's files are kept."""
    _warnings.get([]).extend(map(str, faults))


@contextmanager
def gathered_warnings() -> Iterator[list[str]]:
    found: list[str] = []
    before = _warnings.set(found)
    try:
        yield found
    finally:
        _warnings.reset(before)


def for_programs(job: Job) -> Job:
    """JSON and CSV that other programs read are the same in every language."""
    return Job(job.name, speaking(ENGLISH)(job.run))
