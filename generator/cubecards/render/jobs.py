"""The unit of a build."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from cubecards.language import ENGLISH, speaking

Files = Mapping[str, bytes]
"""Contents by path within the output, with forward slashes."""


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


def for_programs(job: Job) -> Job:
    """JSON and CSV that other programs read are the same in every language."""
    return Job(job.name, speaking(ENGLISH)(job.run))
