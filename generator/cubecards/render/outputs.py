"""Everything that a build writes."""

from cubecards.project.project import Project
from cubecards.render.app.calculators import calculator_jobs
from cubecards.render.app.drills import drill_jobs
from cubecards.render.app.offline import offline_jobs
from cubecards.render.app.scripts import script_jobs
from cubecards.render.cards import card_jobs
from cubecards.render.data import data_jobs
from cubecards.render.jobs import Job
from cubecards.render.site.anki import anki_jobs
from cubecards.render.site.assets import asset_jobs
from cubecards.render.site.bearoffs import bearoff_jobs
from cubecards.render.site.front import front_jobs
from cubecards.render.site.gallery import gallery_jobs
from cubecards.render.site.hosting import hosting_jobs
from cubecards.render.site.learning import learning_jobs
from cubecards.render.site.left_out import is_card_path
from cubecards.render.site.lessons import lesson_jobs, link_jobs
from cubecards.render.site.matches import match_jobs
from cubecards.render.site.position_sets import set_jobs
from cubecards.render.site.settlements import settlement_jobs
from cubecards.render.site.tables import table_jobs
from cubecards.render.site.worksheet import worksheet_jobs

# In order: a job may read what those before it have made.
_SOURCES = (
    data_jobs,
    asset_jobs,
    match_jobs,
    table_jobs,
    settlement_jobs,
    bearoff_jobs,
    lesson_jobs,
    learning_jobs,
    worksheet_jobs,
    anki_jobs,
    script_jobs,
    calculator_jobs,
    drill_jobs,
    card_jobs,
    set_jobs,
    gallery_jobs,
    front_jobs,
    hosting_jobs,
    offline_jobs,
    link_jobs,
)


def jobs(project: Project) -> list[Job]:
    every = (job for source in _SOURCES for job in source(project))
    return [job for job in every if project.with_cards or not is_card_path(job.name)]
