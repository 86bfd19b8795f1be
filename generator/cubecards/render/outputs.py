"""Everything that a build writes."""

from cubecards.project.project import Project
from cubecards.render.data import data_jobs
from cubecards.render.jobs import Job
from cubecards.render.site.assets import asset_jobs
from cubecards.render.site.front import front_jobs
from cubecards.render.site.matches import match_jobs

# In order: a job may read what those before it have made.
_SOURCES = (
    data_jobs,
    asset_jobs,
    match_jobs,
    front_jobs,
)


def jobs(project: Project) -> list[Job]:
    return [job for source in _SOURCES for job in source(project)]
